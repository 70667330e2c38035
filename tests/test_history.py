import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from journal.campaign.campaign import Campaign
from journal.model.refusal import Refusal
from journal.store.log import Log
from tests.memory import played, whole
from tests.table import PARTY, Table

WORLD = PARTY + "hex 0606..0809 forest \n road 0505 n n ne \n feature 0506 Cairn"
COMMANDS = st.sampled_from(
    [
        *("travel s", "travel se", "travel n", "travel", "travel sw nav=1", "forage Ada"),
        *("hunt Bram", "hunt --retry", "investigate", "camp Ada", "night", "wait 2", "downtime 40"),
        *("spend supply 7", "gain fatigue 2", "weather", "roll 3d6", "tell Rain.", "note Hm."),
        *("encounter Bats", "reveal around", "reveal position", "session start", "session end"),
        *("pc add Cyr hp=4", "pc absent Bram", "condition add Ada cursed", "hex 0101..2020 hills"),
    ]
)
MOVES = st.tuples(st.sampled_from(["undo", "redo"]), st.integers(1, 4))


@pytest.mark.parametrize("snapshot_every", [None, 7], ids=["no snapshots", "snapshots"])
@settings(max_examples=40)
@given(actions=st.lists(st.one_of(COMMANDS, COMMANDS, MOVES), min_size=10, max_size=40))
def test_any_mix_of_commands_undo_and_redo_matches_a_list(
    tmp_path_factory, snapshot_every, actions
):
    table = Table(tmp_path_factory.mktemp("game"))
    done, undone = [], []
    for action in [*filter(None, map(str.strip, WORLD.splitlines())), *actions]:
        table.desk.campaign = Campaign(Log.open(table.path), snapshot_every)
        if isinstance(action, tuple):
            verb, count = action
            source, target = (done, undone) if verb == "undo" else (undone, done)
            if count > len(source):
                table.refused(f"{verb} {count}")
                continue
            table.play(f"{verb} {count}")
            target += [source.pop() for _ in range(count)]
        else:
            try:
                played("\n".join([*done, action]))
            except Refusal:
                table.refused(action)
                continue
            table.play(action)
            done, undone[:] = [*done, action], []
        assert whole(table.state) == whole(played("\n".join(done))[0])
    assert [entry["command"] for entry in table.json("log")[1:]] == done


def test_undo_and_redo_say_what_they_did_and_delete_nothing(table):
    table.play("session start \n forage Ada check=6 yield=2 \n session end \n session start")
    records = table.desk.campaign.log.last
    assert "undid #8 forage Ada check=6 yield=2" in table.said("undo 3")
    table.reopen()
    table.has(supply=20, session=1, session_open=True)
    assert "redid #8 forage Ada" in table.said("redo")
    assert table.desk.campaign.log.last == records + 2


def test_the_campaigns_beginning_cannot_be_undone(table):
    assert "only 5 commands to undo" in table.refused("undo 6")
    table.play("undo 5")
    assert "nothing to undo" in table.refused("undo")


def test_a_script_is_stored_whole_or_not_at_all(table, tmp_path):
    script = tmp_path / "day.play"
    script.write_text("gain coin 5\n\n# a comment\nspend coin 6\n")
    assert "day.play, line 4: The party has 5 coin" in table.refused(f'run "{script}"')


def test_each_line_of_a_script_is_an_entry_and_the_whole_can_be_undone(table, tmp_path):
    script = tmp_path / "day.play"
    script.write_bytes(
        "\ufeffgain supply 1\r\nJOURNAL gain supply 2\r\n\tgain supply 4\r\n".encode()
    )
    table.play(f'run "{script}" \n undo')
    table.has(supply=23)
    table.play("undo --script")
    table.has(supply=20)
    table.refused("undo --script")
