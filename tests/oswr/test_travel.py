import pytest

GOOD = "nav=20 hazard=skip"


@pytest.mark.parametrize(
    ("terrain", "hexes", "navigation", "hunt", "forage"),
    [
        ("coast", "1", 8, 12, 8),
        ("grassland", "1", 12, 8, 8),
        ("plains", "1", 12, 8, 8),
        ("hills", "1", 12, 12, 12),
        ("forest", "1/2", 16, 8, 8),
        ("mountains", "1/2", 12, 16, 16),
        ("swamp", "1/2", 16, 12, 12),
        ("desert", "1/2", 12, 16, 16),
        ("arctic", "1/2", 12, 16, 16),
    ],
)
def test_the_terrain_table(table, terrain, hexes, navigation, hunt, forage):
    table.play(f"hex 0101..0930 {terrain}")
    assert f"vs {hunt} " in table.said("hunt Ada check=1")
    assert f"vs {forage} " in table.said("forage Ada check=1")
    assert f"20 + 2 = 22 vs {navigation} " in table.said(f"travel s {GOOD}")
    assert [leg["share"] for leg in table.last("Travelled")] == [hexes]


def test_six_watches_make_a_day(table):
    names = [table.said("wait hazard=5 sleep=pass").split("now ")[1] for _ in range(6)]
    assert [name.split(" (")[0] for name in names] == [
        *("Day 1, Midday", "Day 1, Afternoon", "Day 1, Evening"),
        *("Day 1, Night 1", "Day 1, Night 2", "Day 2, Dawn"),
    ]


def test_a_road_is_fast_needs_no_navigation_and_is_followed_round_bends(table):
    table.play("hex 0101..0930 swamp \n road 0505 s se ne")
    table.play("travel s hazard=5")
    table.has(hex="0506", progress="1/2", heading="SE")
    assert table.rolled() == ["hazard"]
    table.play("travel hazard=5,5")
    table.has(hex="0706", progress="0")


def test_a_road_counts_only_when_it_is_followed(table):
    table.play(f"hex 0506 forest \n road 0406 0506 0606 \n travel s {GOOD}")
    table.has(hex="0505", progress="1/2")


def test_leaving_a_road_in_mid_watch_needs_navigation(table):
    table.play("road 0505 0506 \n hex 0507 forest")
    assert "vs 16" in table.said(f"travel s {GOOD}")
    table.has(hex="0506", progress="1/6")


def test_the_referee_can_stop_with_time_to_spare(table):
    table.play("road 0505 s s \n travel s --stop hazard=5")
    table.has(hex="0506", progress="0", watch=2)


def test_steps_left_over_wait_for_the_next_watch(table):
    table.play(f"travel s se {GOOD} \n travel {GOOD}")
    table.has(hex="0606", route=[])


def test_a_step_must_neighbour_the_one_before(table):
    assert "0508 is not next to 0506" in table.refused("travel 0506 0508")
    assert "no heading" in table.refused("travel")


@pytest.mark.parametrize(
    ("setup", "hex", "progress"),
    [
        ("transport mounts", "0506", "1/2"),
        ("transport mounts \n road 0505 s s", "0506", "1/2"),
        ("transport mounts \n road 0505 s s \n weather poor", "0506", "1/2"),
        ("transport mounts \n hex 0506 hills", "0506", "0"),
        ("transport mounts \n hex 0506 forest", "0505", "1/2"),
        ("transport foot 2", "0506", "0"),
        ("road 0505 s s \n weather poor", "0506", "0"),
        ("weather poor", "0505", "1/2"),
        ("weather poor \n hex 0506 swamp", "0505", "1/4"),
        ("weather good", "0506", "0"),
        ("gain fatigue 2 Bram", "0506", "0"),
        ("gain fatigue 3 Bram", "0505", "1/2"),
        ("gain fatigue 4 Bram \n road 0505 s s", "0505", "1/2"),
        ("gain fatigue 3 Bram \n weather poor", "0505", "1/4"),
        ("gain fatigue 3 Bram \n transport mounts", "0506", "1/2"),
        ("gain fatigue 3 Bram \n pc absent Bram", "0506", "0"),
        ("condition add Bram slow", "0505", "1/2"),
    ],
)
def test_what_changes_the_pace(table, setup, hex, progress):
    table.play(f"{setup} \n travel s {GOOD}")
    table.has(hex=hex, progress=progress)


def test_mounts_are_no_help_on_the_day_after_going_unfed(table):
    table.play(f"transport mounts 2 \n spend supply 17 \n night hazard=5 \n travel s {GOOD}")
    table.has(supply=0, hex="0506", progress="0")
    table.play(f"gain supply 4 \n night hazard=5 \n travel s {GOOD}")
    table.has(supply=0, hex="0507", progress="1/2")


def test_wagons_and_boats_have_no_speed(table):
    assert "no speed" in table.refused("transport wagon")


def test_nobody_travels_at_five_fatigue_unless_forced(table):
    table.play("gain fatigue 9 Bram")
    assert "Bram cannot go on" in table.refused("travel s")
    table.play(f"travel s --force {GOOD}")
    table.has(progress="1/2")


def test_pushing_on_in_severe_weather_is_slow_and_asks_a_save_that_gear_helps(table):
    table.play("weather severe")
    table.refused("travel s")
    table.play(f"travel s --force {GOOD} storm.Ada=11 storm.Bram=10")
    table.has(progress="1/2")
    assert table.each("fatigue") == [1, 0]
    said = table.said(f"travel --force {GOOD} shelter=yes storm.Ada=11 storm.Ada.edge=2")
    assert "11 + 0 - 1 + 2 = 12 vs 12" in said
    assert "storm.Bram.edge" in table.rolled()


def test_the_fourth_watch_of_travel_is_a_forced_march(table):
    table.play(f"travel s {GOOD} \n travel {GOOD} \n travel {GOOD}")
    assert table.rolled() == ["nav"]
    table.play(f"travel {GOOD} march.Ada=11,12,13,15 march.Bram=pass")
    table.has(hex="0509")
    assert table.each("fatigue") == [3, 0]


def test_travelling_late_is_not_a_forced_march(table):
    table.play(f"wait 3 \n travel s {GOOD}")
    assert table.rolled() == ["nav"]


def test_the_best_wis_navigates_unless_someone_is_named(table):
    assert "Navigation, Ada" in table.said(f"travel s {GOOD}")
    assert "Navigation, Bram" in table.said(f"travel {GOOD} --navigator bram")
    assert "Navigation, Bram" in table.said(f"navigator Bram \n travel {GOOD}")


def test_landmarks_need_no_navigation(table):
    assert "nav=1 was not needed" in table.said("travel s --landmarks nav=1 hazard=5")
    table.has(hex="0506", lost=False)


def test_perfect_weather_gives_edge_on_navigation(table):
    assert "7 + 2 + 3 = 12 vs 12" in table.said("weather perfect \n travel s nav=7 nav.edge=3")
    table.play("travel nav=20 hazard=skip")
    assert table.rolled() == ["nav", "nav.edge"]


def test_the_referee_can_override_speed_and_dc(table):
    table.play("hex 0506 swamp \n travel s --speed normal --dc 5 nav=3 hazard=5")
    table.has(hex="0506", lost=False)


def test_the_sea_is_refused_and_stops_spare_time(table):
    table.play("hex 0504 sea \n hex 0507 sea")
    assert "0504, to the N, is sea" in table.refused("travel n")
    table.play(f"transport mounts \n travel s {GOOD}")
    table.has(hex="0506", progress="0")


def test_a_map_can_be_made_up_in_play(table):
    table.play(f"place 0930 \n travel s terrain=hills {GOOD}")
    assert table.hex("0931")["terrain"] == "hills"
    assert "terrain=hills by default" in table.said(f"travel {GOOD}")
    table.has(hex="0932")
