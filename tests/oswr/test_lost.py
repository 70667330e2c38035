import pytest

FOUND = "nav=20 hazard=skip"


def stray(drift):
    return f"travel s nav=1 drift={drift} hazard=skip"


@pytest.mark.parametrize(
    ("drift", "hex"), [(1, "0605"), (2, "0605"), (3, "0405"), (4, "0405"), (5, "0505"), (6, "0505")]
)
def test_drift(table, drift, hex):
    table.play(stray(drift))
    table.has(hex=hex, believed_hex="0506", lost=True)


def test_progress_swings_with_the_drift_and_they_are_lost_while_the_hexes_agree(table):
    table.play(f"hex 0101..0930 forest \n {stray(1)}")
    table.has(hex="0505", believed_hex="0505", lost=True, progress="1/2")
    table.play(stray(3))
    table.has(hex="0405", believed_hex="0506", progress="0")


def test_each_position_has_its_own_progress(table):
    table.play(f"hex 0101..0930 forest \n {stray(5)} \n {stray(1)}")
    table.has(hex="0505", believed_hex="0506", progress="1/2")
    table.play(f"travel {FOUND}")
    table.has(hex="0506", believed_hex="0506", progress="0", lost=False)


def test_what_they_see_is_filed_where_they_think_they_are_until_they_find_the_way(table):
    table.play(f"hex 0605 hills \n feature 0605 Cairn \n feature 0605 Cave --hidden \n {stray(1)}")
    table.play("investigate")
    misfiled = table.hex("0506")["players"]
    assert (misfiled["terrain"], misfiled["knowledge"]) == ("hills", "explored")
    assert misfiled["features"] == [{"name": "Cairn"}, {"name": "Cave"}]
    assert table.hex("0605")["knowledge"] == "unknown"
    table.play("reveal position")
    assert table.hex("0605")["players"] == misfiled
    assert table.hex("0506")["knowledge"] == "unknown"
    table.has(believed_hex="0605", lost=False)


def test_misfiling_erases_nothing_and_a_contradiction_is_put_to_the_referee(table):
    table.play("hex 0605 hills \n feature 0506 Well \n reveal 0506")
    known = table.hex("0506")["players"]
    assert "They expect plains and see hills. Do they realise" in table.said(stray(1))
    table.has(lost=True)
    assert table.hex("0506")["players"]["terrain"] == "plains"
    table.play("reveal position")
    assert table.hex("0506")["players"] == known


def test_they_may_realise_at_a_contradiction(table):
    table.play(f"hex 0605 hills \n reveal 0506 \n {stray(1)} realise=yes")
    table.has(believed_hex="0605", lost=False)


def test_a_landmark_in_the_wrong_place_is_a_contradiction(table):
    table.play("feature 0605 Cairn \n reveal 0605")
    assert "They see Cairn, which their map puts in 0605" in table.said(stray(1))


def test_what_is_revealed_while_lost_survives_the_correction(table):
    table.play(
        f"feature 0506 Shrine --secret \n {stray(1)} \n reveal 0506 Shrine \n reveal position"
    )
    assert table.hex("0506")["players"]["features"] == [{"name": "Shrine"}]
    assert table.hex("0506")["knowledge"] == "rumoured"


def test_what_is_revealed_about_them_does_not_give_the_place_away(table):
    table.play(
        f"feature 0605 Oak --secret \n hex 0606 swamp \n {stray(1)} \n reveal Oak \n reveal s"
    )
    assert table.hex("0506")["players"]["features"] == [{"name": "Oak"}]
    assert table.hex("0507")["players"]["terrain"] == "swamp"
    assert "0605" not in table.play("recap") and "0606" not in table.play("recap")


def test_following_a_road_ends_it(table):
    table.play(f"road 0605 s s \n {stray(1)} \n travel s hazard=skip")
    table.has(hex="0606", believed_hex="0606", lost=False)


def test_steps_start_from_the_believed_hex(table):
    table.play(f"{stray(1)} \n travel 0507 --landmarks hazard=skip")
    table.has(hex="0606", believed_hex="0507", lost=True)


def test_on_finding_the_way_they_may_change_course(table):
    table.play(f"{stray(1)} \n travel s {FOUND} course=0506")
    table.has(hex="0506", lost=False)


@pytest.mark.parametrize("setup", ["place 0905", "hex 1005 sea \n place 0905"])
def test_straying_off_the_map_or_into_the_sea_makes_no_progress(table, setup):
    table.play(f"{setup} \n {stray(1)}")
    table.has(hex="0905", believed_hex="0906", progress="0", lost=True)


def test_the_hazard_die_follows_the_true_position(table):
    table.play("travel s nav=1 drift=5")
    assert "hazard" not in table.rolled()
    table.play("travel s nav=1 drift=1 hazard=5")
    assert "hazard" in table.rolled()


def test_a_navigation_roll_cannot_be_revealed(table):
    table.play(stray(5))
    table.refused("reveal result")


def test_placing_the_party_mends_its_map(table):
    table.play(f"{stray(1)} \n place 0101")
    table.has(hex="0101", lost=False)
    assert [table.hex(hex)["knowledge"] for hex in ("0506", "0605")] == ["unknown", "visited"]


def test_placing_them_where_they_believe_rules_that_they_got_there(table):
    table.play(f"{stray(1)} \n place 0506")
    table.has(hex="0506", lost=False)
    assert "lost" not in table.play("recap")


def test_finding_the_sea_ahead_costs_no_watch(table):
    table.play(f"hex 0606 sea \n {stray(1)} \n travel s nav=20")
    table.has(hex="0605", lost=False, watch=2)


def test_steps_planned_from_the_wrong_hex_are_dropped(table):
    table.play("travel 0506 0507 0607 nav=1 drift=1 hazard=5 \n reveal position")
    table.has(route=[])


def test_an_old_secret_roll_is_not_revealed_by_mistake(table):
    table.play("roll d20 \n wait 3")
    table.refused("reveal result")
