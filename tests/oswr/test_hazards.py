import pytest


@pytest.mark.parametrize(
    ("face", "result"),
    list(enumerate(["encounter", "sign", "weather", "fatigue", "clear", "clear"], 1)),
)
def test_the_hazard_table(table, face, result):
    table.play(f"hazard hazard={face}")
    assert table.last("HazardRolled")[0]["result"] == result


@pytest.mark.parametrize(
    ("total", "weather"),
    list(enumerate(["severe", *["poor"] * 2, *["fair"] * 5, *["good"] * 2, "perfect"], 2)),
)
def test_the_weather_table(table, total, weather):
    table.play(f"weather weather={total}")
    table.has(weather=weather)


def test_it_is_rolled_on_first_entering_a_hex_and_not_again(table):
    table.play("travel s --landmarks hazard=5")
    assert table.rolled() == ["hazard"]
    table.play("travel n --landmarks \n travel s --landmarks")
    assert table.rolled() == []


def test_it_is_rolled_once_a_night_in_night_one(table):
    table.play("rest 4")
    assert table.rolled() == []
    table.play("rest hazard=5")
    assert table.rolled() == ["hazard"]
    table.play("rest")
    assert table.rolled() == []


def test_it_can_be_skipped_or_held_for_later(table):
    table.play("travel s --landmarks hazard=skip")
    table.has(reminders=[])
    assert "1 hazard die held" in table.said("travel --landmarks hazard=hold")
    table.play("hazard hazard=5")
    table.has(reminders=[])


def test_an_encounter_stops_travel_and_is_owed_until_it_is_told(table):
    table.play("road 0505 s s \n travel s hazard=1")
    table.has(hex="0506", progress="0", watch=2)
    assert "encounter of day 1, Dawn" in table.status["owed"][0]
    table.play("encounter Bandits")
    table.has(owed=[])


def test_an_encounter_stops_a_wait_and_a_hunt(table):
    table.play("wait 12 hazard=1")
    table.has(day=1, watch=6)
    table.play("undo \n wait 4 \n hunt Ada check=6 prey=3 hazard=1")
    table.has(day=1, watch=6, supply=20)


def test_a_sign_does_not_stop_the_night_and_can_be_dismissed(table):
    table.play("night hazard=2")
    table.has(day=2)
    table.play("sign --dismiss")
    table.has(owed=[])


def test_fatigue_is_a_save_unless_they_pay(table):
    table.play("hazard hazard=4 wear.Ada=11 wear.Bram=10")
    assert (table.each("fatigue"), table.status["supply"]) == ([1, 0], 20)
    table.play("hazard hazard=4 pay=ada,bram")
    assert (table.each("fatigue"), table.status["supply"]) == ([1, 0], 18)
    table.play("spend supply 17")
    table.refused("hazard hazard=4 pay=all")


def test_new_weather_counts_from_the_next_watch(table):
    table.play("road 0505 s s \n travel s hazard=3 weather=2")
    table.has(progress="1/2", weather="severe")


def test_weather_lasts_but_severe_is_rolled_again_each_dawn(table):
    table.play("weather poor \n night hazard=5")
    table.has(weather="poor")
    table.play("weather severe \n night hazard=5 weather=5,5")
    table.has(weather="good")
