import pytest


@pytest.mark.parametrize(
    ("dice", "found"),
    [("check=5", 0), ("check=6 yield=4", 4), ("check=8 yield=1", 1), ("check=9 yield=4,3", 7)],
)
def test_forage_finds_a_die_and_another_for_beating_the_dc_by_three(table, dice, found):
    table.play(f"forage Ada {dice}")
    table.has(supply=20 + found, watch=2)


def test_forage_never_finds_more_than_two_dice(table):
    assert "more numbers than were rolled" in table.refused("forage Ada check=20 yield=1,1,1")


@pytest.mark.parametrize(("face", "dice"), [(6, "1d6"), (8, "1d6"), (9, "2d6"), (20, "5d6")])
def test_prey_is_a_die_and_another_for_every_three(table, face, dice):
    table.play(f"hunt Ada check={face}")
    assert table.last("DiceRolled")[1]["expression"] == dice


def test_a_hunt_takes_two_watches_even_if_nothing_is_found(table):
    table.play("hunt Ada check=1")
    table.has(supply=20, watch=3)
    table.refused("hunt --retry")


def test_the_kill_is_an_attack_that_fatigue_does_not_spoil(table):
    table.play("gain fatigue 2 Ada")
    said = table.said("hunt Ada check=8 prey=5 kill=9")
    assert "8 + 2 - 2 = 8 vs 8" in said and "9 + 3 = 12 vs 12" in said
    table.has(supply=25)


def test_a_retry_is_one_watch_and_moving_on_loses_the_prey(table):
    table.play("hunt Ada check=6 prey=5 kill=1 \n hunt --retry kill=1")
    table.has(supply=20, watch=4)
    table.play("hunt Bram --retry kill=8")
    table.has(supply=25)
    table.play("undo \n travel s nav=20 hazard=5")
    table.refused("hunt --retry")


def test_on_a_road_the_hexs_own_terrain_is_hunted(table):
    assert "vs 16" in table.said("hex 0505 desert \n road 0505 s \n hunt Ada check=1")


def test_investigating_finds_hidden_features_and_not_secret_ones(table):
    table.play("feature 0505 Lair --hidden \n feature 0505 Gate --secret \n investigate")
    assert [each["known"] for each in table.hex("0505")["features"]] == [True, False]
    assert table.hex("0505")["knowledge"] == "explored"
    table.has(watch=2)


def test_making_camp_takes_no_watch_and_is_tried_once_a_day(table):
    table.play("camp Ada check=9")
    table.has(watch=1)
    table.refused("camp Bram")
    table.play("night hazard=5 \n camp Bram")


@pytest.mark.parametrize(
    ("setup", "edge"),
    [
        ("camp Ada check=10", True),
        ("camp Ada check=10 \n night hazard=1", True),
        ("camp Ada check=9", False),
        ("camp Ada check=10 \n night hazard=5", False),
        ("camp Ada check=10 \n travel s nav=20 hazard=5", False),
    ],
)
def test_a_defensible_camp_gives_edge_to_the_lookout_that_night(table, setup, edge):
    table.play(f"{setup} \n lookout Bram")
    assert ("check.edge" in table.rolled()) == edge


@pytest.mark.parametrize(
    ("words", "working"),
    [
        ("check=9 check.edge=3", "9 + 2 + 3 = 14 vs 12"),
        ("check=9 check.setback=3", "9 + 2 - 3 = 8 vs 12"),
        ("check=9 --edge --edge check.edge=3,4", "9 + 2 + 3 + 4 = 18 vs 12"),
        ("check=9 --edge --setback", "9 + 2 = 11 vs 12"),
        ("check=9 check.edge=3,4 check.setback=1", "9 + 2 + 3 = 14 vs 12"),
        ("check.total=17", "17 vs 12, passed"),
        ("check=9 check.dc=10", "9 + 2 = 11 vs 10"),
        ("check=fail", "by ruling, failed"),
    ],
)
def test_edge_and_setback_stack_and_cancel(table, words, working):
    assert working in table.said(f"check Ada wis {words}")


def test_a_boost_die_is_spent_after_the_roll_and_one_undo_takes_it_back(table):
    table.play("gain boost 1 Ada \n forage Ada check=4 \n boost boost=5 yield=2,3")
    table.has(supply=25, watch=2)
    assert table.status["characters"]["Ada"]["boost"] == 0
    assert "no Boost Die left" in table.refused("boost")
    table.play("undo")
    table.has(supply=20, watch=2)
    assert table.status["characters"]["Ada"]["boost"] == 1


def test_a_boost_can_save_the_navigator(table):
    table.play("travel s nav=8 drift=1 hazard=5 \n boost boost=2")
    table.has(hex="0506", lost=False, watch=2)


def test_a_boost_goes_to_the_first_failure_and_later_saves_are_decided_again(table):
    table.play("travel s --landmarks hazard=5\n" * 3)
    table.play("travel --landmarks hazard=5 march.Ada=15,11,12,12 march.Bram=pass")
    assert table.each("fatigue") == [3, 0]
    table.play("boost Ada boost=1")
    assert table.each("fatigue") == [0, 0]


def test_two_boosts_add_two_dice(table):
    table.play("check Ada wis check=1 \n boost boost=3")
    assert "1 + 2 + 3 + 6 = 12" in table.said("boost boost=6")


def test_there_must_be_a_check_to_boost(table):
    table.refused("boost")


@pytest.mark.parametrize(
    ("total", "reaction"),
    [
        (2, "hostile"),
        (3, "unfriendly"),
        (5, "unfriendly"),
        (6, "uncertain"),
        (8, "uncertain"),
        (9, "friendly"),
        (11, "friendly"),
        (12, "helpful"),
    ],
)
def test_reactions(table, total, reaction):
    table.play(f"reaction reaction={total}")
    assert table.last("ResultRolled")[0]["result"] == reaction


def test_a_boost_keeps_a_typed_total_and_uses_dice_that_were_not_needed_before(table):
    table.play("hunt Ada check=10 prey=12 kill=20 \n boost check boost=2")
    assert 13 <= table.last("PreyTracked")[0]["size"] <= 18
    table.play("undo 2 \n hunt Ada check=5 prey=6 kill=9 \n boost boost=1")
    table.has(supply=26)


def test_a_setback_cancels_the_weathers_edge_even_if_that_die_was_typed(table):
    assert "8 + 2 = 10 vs 12" in table.said(
        "weather perfect \n travel s nav=8 nav.edge=3 --setback"
    )
