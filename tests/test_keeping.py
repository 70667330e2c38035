"""Backups, export, restore, verify, and surviving the worst moment."""

import json
import random
import sqlite3
import subprocess
import sys
import time
import zlib
from contextlib import closing

import pytest

from journal.cli.desk import Desk
from tests.memory import whole
from tests.table import environment, process, sql

ROWS = "SELECT * FROM stored_events ORDER BY originator_version"
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and signals")


@pytest.fixture
def played(table, monkeypatch, tmp_path):
    """Twelve records, with a snapshot, an undo and a correction among them."""
    monkeypatch.chdir(tmp_path)
    table.play(
        'hex 0101..2020 hills \n travel s \n tell Zoë 🐺 "ran" \\ \n amend 6 gain supply 9 --yes'
    )
    table.play("night \n undo")
    return table


def test_a_restored_campaign_is_identical_with_its_undo_history(played, tmp_path):
    played.play("export game.jsonl \n restore game.jsonl again")
    assert sql("again.journal", ROWS) == sql(played.path, ROWS)
    lines = (tmp_path / "game.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line).get("position") for line in lines] == [None, *range(1, 13)]
    assert "redid #11 night" in process(tmp_path, "-c", "again", "redo").stdout


def test_an_export_that_was_saved_again_still_restores(played, tmp_path):
    played.play("export game.jsonl")
    lines = [
        json.dumps(json.loads(line)) for line in (tmp_path / "game.jsonl").read_bytes().splitlines()
    ]
    (tmp_path / "game.jsonl").write_bytes(("\ufeff" + "\r\n\r\n".join(lines)).encode())
    played.play("restore game.jsonl again")
    assert sql("again.journal", ROWS) == sql(played.path, ROWS)


@pytest.mark.parametrize(
    ("spoil", "message", "saved"),
    [
        (lambda text: text.replace(b'"change":20', b'"change":90'), "line 7, is damaged", 5),
        (lambda text: text[:-30], "line 13, is damaged", 11),
        (lambda text: b"".join(text.splitlines(True)[:-2]), "has 10 records", 10),
    ],
)
def test_a_damaged_export_is_refused_or_rescued(played, tmp_path, spoil, message, saved):
    played.play("export game.jsonl")
    (tmp_path / "game.jsonl").write_bytes(spoil((tmp_path / "game.jsonl").read_bytes()))
    assert message in played.refused("restore game.jsonl again")
    assert not (tmp_path / "again.journal").exists()
    assert f"Restored {saved} records" in played.said("restore game.jsonl again --rescue")


def test_nothing_overwrites_a_campaign_or_a_strangers_file(played, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    played.play("export game.jsonl \n export game.jsonl")
    for line in ("restore game.jsonl game", "export game.journal --force", "export notes.txt"):
        played.refused(line)
    played.refused("verify --rescue game")
    assert "not an export" in played.refused("restore notes.txt again")
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE stored_events SET state = CAST(replace(state, 'Bram', 'Brom') AS BLOB)",
        "DELETE FROM stored_events WHERE originator_version = 4",
    ],
)
def test_verify_names_the_first_damaged_record_and_rescues_the_rest(played, tmp_path, damage):
    assert "is sound: 12 records" in played.said("verify")
    sql(played.path, damage)
    before = played.path.read_bytes()
    assert "Record 4 " in process(tmp_path, "verify").stderr
    assert process(tmp_path, "verify", "--rescue", "saved").returncode == 0
    assert list(Desk("saved").campaign.state.players.party.characters) == ["Ada"]
    assert played.path.read_bytes() == before


def test_a_file_cut_short_is_a_plain_message(played, tmp_path):
    played.path.write_bytes(played.path.read_bytes()[:6000])
    for command in ("status", "verify"):
        done = process(tmp_path, command)
        assert done.returncode == 1 and "damaged" in done.stderr and "Traceback" not in done.stderr


def test_a_file_that_has_lost_its_end_is_rescued(played, tmp_path):
    played.play(f"note {'word ' * 3000}")
    played.path.write_bytes(played.path.read_bytes()[:-4096])
    assert process(tmp_path, "verify", "--rescue", "saved").returncode == 0
    assert Desk("saved").campaign.log.last >= 12


@pytest.mark.parametrize(
    "change", ["originator_id = 'x'", "originator_version = 'x'", "state = NULL"]
)
def test_a_last_row_that_has_come_adrift_is_noticed(played, tmp_path, change):
    sql(played.path, f"UPDATE stored_events SET {change} WHERE originator_version = 12")
    assert "damaged" in process(tmp_path, "verify").stderr
    assert "Traceback" not in process(tmp_path, "status").stderr


def test_a_damaged_campaign_does_not_push_out_good_backups(played, tmp_path):
    played.play("session end")
    sql(played.path, "UPDATE stored_events SET state = x'00' WHERE originator_version = 3")
    played.reopen()
    assert "Record 3" in played.said("session start \n session end \n" * 6)
    assert len(list(tmp_path.glob("game-backups/*"))) == 1


def test_a_shorter_copy_does_not_replace_a_fuller_export(played, tmp_path):
    played.play("verify --rescue copy \n note More. \n export game.jsonl")
    assert "not an earlier export" in process(tmp_path, "-c", "copy", "export", "game.jsonl").stderr


def test_verify_drops_a_snapshot_that_is_not_what_the_log_gives(played):
    true = whole(played.state)
    for key, value in sql(played.path, "SELECT * FROM cache WHERE key LIKE 'state/%'"):
        forged = zlib.compress(zlib.decompress(value).replace(b'"supply":9', b'"supply":1'))
        sql(played.path, "UPDATE cache SET value = ? WHERE key = ?", forged, key)
    assert "1 differed" in played.said("verify")
    played.reopen()
    assert whole(played.state) == true


def test_session_end_keeps_the_last_five_backups(table, tmp_path):
    folder = tmp_path / "game-backups"
    folder.mkdir()
    (folder / "mine.journal").write_text("mine")
    table.play("session start \n session end \n" * 7)
    kept = [f"session-{n}-record-{6 + 2 * n}.journal" for n in range(3, 8)]
    assert sorted(path.name for path in folder.iterdir()) == ["mine.journal", *kept]
    assert sql(folder / kept[-1], ROWS) == sql(table.path, ROWS)


def test_a_backup_that_fails_does_not_fail_the_command(table, tmp_path):
    (tmp_path / "game-backups").write_text("in the way")
    assert "no backup was made" in table.said("session start \n session end")
    table.has(session_open=False)


WRITER = """
import sys
from journal.cli.desk import Desk
from tests.memory import order
desk = Desk(sys.argv[1])
for _ in range(int(sys.argv[2])):
    desk.execute(order("gain torches 1", "oswr"))
    sys.stdout.flush()
"""


def writer(table, commands):
    command = [sys.executable, "-c", WRITER, table.path, str(commands)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, env=environment(), text=True)


def test_killing_a_writer_at_any_moment_loses_nothing_that_it_answered(table):
    chance, stored = random.Random(1), 0
    for _ in range(8):
        with writer(table, 10_000) as running:
            shown = running.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            running.kill()
            answered = (shown + running.stdout.read()).count("gain torches")
        table.reopen()
        assert answered <= table.status["goods"]["torches"] - stored <= answered + 1
        stored = table.status["goods"]["torches"]
    assert "is sound" in table.said("verify")


@POSIX
def test_a_process_that_dies_half_way_through_a_commit_leaves_no_trace(table, tmp_path):
    """The size limit kills it after the rollback journal and part of the file are written."""
    import resource

    (tmp_path / "long.play").write_text("note Words and words.\n" * 400)
    size, before = table.path.stat().st_size, sql(table.path, ROWS)
    program = "from signal import *; signal(SIGXFSZ, SIG_DFL); "
    program += "import journal.__main__ as m; m.main()"
    done = subprocess.run(
        [sys.executable, "-B", "-c", program, "run", "long.play"],
        cwd=tmp_path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size + 20_000,) * 2),
    )
    assert done.returncode < 0 and (tmp_path / "game.journal-journal").exists()
    assert process(tmp_path, "status").returncode == 0
    assert sql(table.path, ROWS) == before and not (tmp_path / "game.journal-journal").exists()


def test_racing_writers_land_every_command_once(table):
    writers = [writer(table, 40) for _ in range(3)]
    assert [each.communicate()[0].count("gain torches") for each in writers] == [40] * 3
    table.has(goods={"torches": 120})
    assert "is sound: 126 records" in table.said("verify")


@pytest.mark.parametrize(
    ("pragma", "message"),
    [("query_only = ON", "cannot be written to"), ("max_page_count = 1", "disk is full")],
)
def test_a_full_disk_or_a_read_only_file_gets_a_plain_message(table, pragma, message):
    with table.desk.campaign.log._datastore.get_connection(commit=True) as connection:
        connection.cursor().execute(f"PRAGMA {pragma}")
    assert message in table.refused(f"note {'word ' * 3000}")


def test_someone_elses_database_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.journal")) as other:
        other.execute("CREATE TABLE stored_events (x)")
    before = (tmp_path / "other.journal").read_bytes()
    for command in (["status"], ["gain", "coin", "1"], ["verify"]):
        assert "not a campaign" in process(tmp_path, *command).stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
