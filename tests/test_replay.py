import pytest


@pytest.fixture
def past(table):
    """Two sessions. The party is lost from entry 10 on day 2 until entry 16 on day 5."""
    table.play(
        """
        feature 0605 Cairn
        travel n nav=20 hazard=5
        night hazard=5
        travel s nav=1 drift=1 hazard=5
        tell The ferryman waved.
        note The ferryman is a spy.
        session end
        downtime 3
        forage Bram check=8 yield=2
        reveal position
        """
    )
    return table


def numbers(table, words):
    return [entry["entry"] for entry in table.json(f"log {words}")]


@pytest.mark.parametrize(
    ("when", "day", "watch", "hex"),
    [
        ("8", 1, 2, "0504"),
        ("entry 9", 2, 1, "0504"),
        ("day 1", 1, 2, "0504"),
        ("day 2", 2, 2, "0604"),
        ("day5", 5, 2, "0604"),
        ("session 1", 2, 2, "0604"),
        ("last~2", 5, 1, "0604"),
    ],
)
def test_status_at_a_moment(past, when, day, watch, hex):
    status = past.json(f"status --at {when}")
    assert (status["day"], status["watch"], status["hex"]) == (day, watch, hex)


def test_every_view_can_be_taken_in_the_past_and_through_the_players_eyes(past):
    assert past.json("status --at 10 --players")["hex"] == "0505"
    assert set(past.json("map --at 8 --players")["hexes"]) == {"0504", "0505"}
    assert "players unknown" in past.said("hex 0604 --at 10")
    assert "visited" in past.said("hex 0604")
    assert len(past.json("calendar --at session 1")) == 2
    assert numbers(past, "--at 9")[-1] == 9
    for view in ("status", "map", "hex 0505", "hex 0605", "log --all", "calendar", "log spy"):
        shown = past.play(f"{view} --at 13 --players")
        assert not [
            word
            for word in ("truly", "Lost", "Cairn", "spy", "nav", "secret", "#")
            if word in shown
        ]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("Ferryman", [11, 12]),
        ("ferryman spy", [12]),
        ("--session 2", [14, 15, 16]),
        ("--day 1", [1, 2, 3, 4, 5, 6, 7, 8, 9]),
        ("--day 2", [10, 11, 12, 13, 14]),
        ("--day 3", []),
        ("--day 2 --session 2", [14]),
        ("--hex 0504", [8, 9, 10]),
        ("--who bram", [4, 15]),
        ("--kind travel", [8, 10]),
        ("--kind foraged", [15]),
        ("1 --kind travel", [10]),
    ],
)
def test_searching_the_log(past, words, found):
    assert numbers(past, words) == found


def test_the_audit_trail_shows_what_was_undone_and_corrected(past):
    past.play("gain coin 1 \n undo \n amend 15 yield=3 --yes")
    assert [(each["record"], each["fate"]) for each in past.json("log 6 --audit")] == [
        *[(14, "in effect"), (15, "corrected or struck"), (16, "corrected or struck")],
        *[(17, "undone"), (18, "done"), (19, "in effect")],
    ]
    assert "gain coin 1 [undone]" in past.said("log --audit")


def test_replay_gives_the_state_after_each_entry(past):
    said = past.said("replay 8 day 2")
    assert said.count("now Day") == 7
    assert said.index("#9 night") < said.index("Day 2, Dawn") < said.index("#10 travel")
    assert past.said("replay").count("now Day") == 3
    assert "0604" not in past.said("replay session 1 --players")


def test_replay_waits_on_a_terminal(past):
    replies = iter(["", "q"])
    past.desk.prompt = lambda question: next(replies)
    assert past.said("replay session 1").count("now Day") == 2


@pytest.mark.parametrize(
    "line",
    ["status --at 99", "map --at day 9", "log --session 3", "replay 12 9", "status --at soon"],
)
def test_a_moment_that_never_was(past, line):
    past.refused(line)
