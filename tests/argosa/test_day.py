import re

import pytest

from tests.table import process

QUIET = "event=no night=no weather=5"


def test_the_day_goes_in_its_order(table):
    table.play("role Fen forager \n role Eorl quartermaster \n spend hp 1 Dara")
    said = table.said("night forage.Fen=14 event=1,1,1,1 camp=10 night=1,1,1,1 weather=6")
    steps = [
        "Forage,",
        "a travel event",
        "Camp,",
        "(meal)",
        "a night encounter",
        "(sleep)",
        "Weather:",
    ]
    assert re.search(".*".join(map(re.escape, steps)), said)


def test_the_clock_reaching_evening_is_not_dusk(table):
    table.play("wait 3")
    assert table.rolled() == []
    table.play("dusk event=1,1,1,1")
    table.refused("dusk")
    table.play("night night=1,1,1,1 weather=5")
    assert table.rolled() == ["night", "weather"]


def test_the_event_can_be_rolled_early_and_makes_a_night_encounter_unlikely(table):
    table.play("event event=2,1,1,1 incident=9")
    assert "A wonder" in table.status["untold"][0]["text"]
    assert "Hammer rerolled to 3, No" in table.said("night night=2,1,1,1,3 weather=5")
    assert "event" not in table.rolled()


def test_which_travel_events_are_encounters(table):
    def is_encounter(face):
        table.play(f"event event=yes incident={face}")
        met = {"reaction", "activity"} <= set(table.rolled())
        table.play("undo")
        return met

    assert [face for face in range(1, 21) if is_encounter(face)] == [3, 7, 11, 15, 19]


def test_fortune_and_misfortune_come_with_the_event(table):
    assert "found gear" in table.said("event event=1,1,1,4 fortune=4")
    assert "slow going" in table.said("event event=1,1,1,3 fortune=1")


def test_reaction_and_activity(table):
    def result(total):
        table.play(f"reaction reaction={total} activity=3")
        return [each["result"] for each in table.last("ResultRolled")]

    wanted = (
        ["hostile"] * 2 + ["unfriendly"] * 2 + ["neutral"] * 3 + ["friendly"] * 2 + ["affable"] * 2
    )
    assert [result(total) for total in range(2, 13)] == [[each, "eating"] for each in wanted]


def test_an_encounter_recalls_the_roles_that_the_referee_plays(table):
    said = table.said("role Dara scout \n role Eorl rearguard \n meet rounds=2")
    assert "2 rounds to get back" in said
    assert all(role in said for role in ("Look Out (Fen)", "Scout (Dara)", "Rearguard (Eorl)"))


def test_a_night_encounter_has_a_sentry_and_uses_the_tables_upper_rows(table):
    rows = "".join(f"| {n} | Beast {n} |\n" for n in range(1, 21))
    table.play(
        table.imports("beasts.md", f"| d20 | Beasts |\n|-|-|\n{rows}") + "\n table bind Beasts"
    )
    assert "Sentry: 3, Fen" in table.said("night event=no night=yes sentry=3 table=4")
    table.has(day=1, watch=6)
    assert table.status["untold"][0]["text"] == "Beast 12"


def test_a_forager_needs_wilderness_lore_unless_forced(table):
    assert "wilderness-lore" in table.refused("role Eorl forager")
    table.play("role Eorl forager --force")
    assert table.each("role") == ["guide", "forager", "lookout"]


def test_poison_lasts_until_the_end_of_the_next_day_and_sweating_spoils_rest(table):
    table.play(
        f"role Fen forager \n spend hp 5 Fen \n night {QUIET} forage.Fen=19 luck.Fen=12 toxin.Fen=1"
    )
    assert (table.each("conditions")[2], table.each("hp")[2]) == (["sweating"], 4)
    table.play(f"night {QUIET} forage.Fen=pass")
    assert (table.each("conditions")[2], table.each("hp")[2]) == ([], 4)


def test_one_with_no_rations_takes_from_whoever_has_most(table):
    table.play(f"spend rations 4 Dara \n gain rations 1 Fen \n night {QUIET}")
    assert table.each("rations") == [0, 3, 3]


def test_starving_costs_str_and_con_each_day_and_stops_healing(table):
    table.play(
        f"spend rations 4 \n gain rations 1 Fen \n spend hp 2 \n night {QUIET} \n night {QUIET}"
    )
    assert table.each("str") == [8, 12, 9] and table.each("con") == [9, 10, 9]
    assert table.each("hp") == [8, 12, 8]
    table.play(f"gain rations 1 \n night {QUIET}")
    assert table.each("conditions") == [[], [], []]


def test_no_sleep_is_no_healing_and_disadvantage_until_slept(table):
    table.play(f"spend hp 2 Dara \n wait 5 {QUIET} \n rest weather=5 \n check Dara int")
    assert table.rolled() == ["check", "check.disadvantage"]
    assert table.each("hp")[0] == 8
    table.play(f"night {QUIET} \n check Dara int")
    assert table.rolled() == ["check"]


@pytest.mark.parametrize(("face", "hp"), [(4, 6), (5, 5)])
def test_a_patient_tended_with_a_great_success_heals_two(table, face, hp):
    table.refused("role Eorl support --tend Dara")
    table.play(f"spend hp 6 Dara \n role Fen support --tend Dara \n night {QUIET} tend={face}")
    assert table.each("hp")[0] == hp


def test_an_ideal_camp_makes_the_night_quieter_by_default(table):
    assert "(unlikely), a night" in table.said("role Eorl quartermaster \n night event=no camp=6")


def test_an_ideal_camp_restores_a_reroll_once_a_journey(table):
    ideal = f"night {QUIET} camp=6 benefit=reroll"
    table.play(f"role Eorl quartermaster \n spend rerolls 2 Dara \n {ideal}")
    assert table.each("rerolls") == [1, 2, 2]
    table.refused(ideal)
    table.play(f"journey end \n {ideal}")
    assert table.each("rerolls") == [2, 2, 2]


def test_discord_comes_whatever_the_cha_and_fatigued_lasts_until_sleep(table):
    table.play(f"pc edit Eorl cha=18 \n role Eorl quartermaster \n night {QUIET} camp=18 con=fail")
    assert table.each("conditions") == [["fatigued"]] * 3
    table.play(f"night {QUIET} camp=skip")
    assert (table.each("conditions"), table.each("con")) == ([[]] * 3, [10, 11, 9])


def test_with_two_quartermasters_the_best_counts(table):
    table.play(f"role Eorl quartermaster \n role Fen quartermaster \n night {QUIET} camp=19,15")
    assert table.last("CampMade") == []


def test_the_weather_is_a_running_description(table):
    table.has(weather="mostly fine")
    table.play("weather weather=1")
    table.has(weather="hot")
    table.play("weather weather=10 \n weather weather=5")
    table.has(weather="warm, grey")
    table.play("weather weather=10 --modifier 2")
    table.has(weather="warm, rainy")
    assert "much hotter" in table.said("weather --advantage weather=9,1")


def test_the_weathers_effects_are_the_referees_and_last_the_day(table):
    table.play("spend hp 1 Dara \n weather sleet --watches 1 --rations 1 --no-healing")
    table.play("travel s guide=10")
    table.has(watch=3, weather="sleet")
    table.play(f"night {QUIET} \n travel guide=10")
    assert (table.status["watch"], table.each("rations")[0], table.each("hp")[0]) == (2, 2, 9)


def test_downtime_heals_each_night(table):
    table.play("spend hp 5 Dara \n downtime 3 --eat")
    assert (table.each("hp")[0], table.each("rations")) == (8, [1, 1, 1])


def test_the_other_systems_commands_are_not_offered(table):
    assert "rules have no `hunt`" in table.refused("hunt Dara")


def test_the_sample_campaign_plays_and_spoils_nothing(tmp_path):
    assert process(tmp_path, "demo", "--rules", "argosa").returncode == 0
    recaps = [path.read_text("utf-8") for path in sorted(tmp_path.glob("demo/*.md"))]
    assert "been lost" not in recaps[1] and "they had been lost" in recaps[2]
    assert not re.search("eel king|Guide|Bones", "".join(recaps))


def test_an_event_at_dusk_is_of_the_day(table):
    table.play(table.imports("a.md", "# A\n|d6|Day|Night|\n|-|-|-|\n|1-6|elk|ghouls|"))
    table.play("table bind A \n dusk event=yes incident=3")
    assert table.status["untold"][0]["text"] == "elk"


def test_six_hours_sleep_ends_fatigued_at_once_and_the_con_stays_lost(table):
    table.play("condition add Eorl fatigued \n rest 2")
    assert (table.each("conditions")[1], table.each("con")[1]) == ([], 11)


def test_coin_is_not_taken_for_con(table):
    table.play("gain coin 5")
    table.has(goods={"coin": 5})
