"""The measurements. Runs are interleaved, so that a busy moment slows all of them alike."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import mean, median

from journal.campaign.campaign import Campaign
from journal.store.log import Log

ROUNDS = 7
BARE = [sys.executable, str(Path(__file__).with_name("bare.py")), "travel", "s"]
JOURNAL = str(Path(sys.executable).with_name("journal"))
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
AMEND = "amend {100 back} {1 more food} --yes"
# Each round ends by undoing what it played, so that all rounds do the same work.
COMMANDS = (
    *("travel s", "undo", "redo", "night", "status", "log", "hex 1010", "recap", "undo 2"),
    "recap --format html",
    *("status --at {early}", "map --at day 2", "log --at session 1", AMEND, "undo 1"),
)


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def process_seconds(command, script=b""):
    options = {"env": ENVIRONMENT, "input": script, "capture_output": True, "check": True}
    return seconds(subprocess.run, command, **options)


def blanks(path):
    """An early entry, and a day's food at least 100 entries back, to be made one more."""
    entries = (entry for _, entry in Campaign(Log.open(path)).entries_back())
    food = next(
        e
        for e in islice(entries, 100, None)
        if e.words[:2] in (("gain", "supply"), ("gain", "rations"))
    )
    more = f"gain {food.words[1]} {int(food.words[2]) + 1}"
    return {"{early}": str(food.number // 2), "{100 back}": str(food.number), "{1 more food}": more}


def processes(paths):
    """The bare program's seconds, and each command's ratio to the bare runs on either side."""
    fills, bare, times = {path: blanks(path) for path in paths}, [], defaultdict(list)
    for _ in range(ROUNDS):
        for command in COMMANDS:
            lines = [_filled(command, fills[path]) for path in paths]
            took = [
                process_seconds([JOURNAL, "-c", p, *line])
                for p, line in zip(paths, lines, strict=True)
            ]
            bare.append(process_seconds(BARE))
            for path, each in zip(paths, took, strict=True):
                times[command, path].append(each / mean(bare[-2:]))
    return median(bare), {c: [median(times[c, path]) for path in paths] for c in COMMANDS}


def _filled(command, fills):
    for blank, words in fills.items():
        command = command.replace(blank, words)
    return command.split()


def publishing(path, folder):
    """The sessions, seconds and bytes of a campaign's site."""
    took = process_seconds([JOURNAL, "-c", path, "publish", folder])
    sizes = [page.stat().st_size for page in folder.iterdir()]
    return len(list(folder.glob("session-*"))), took, sum(sizes)


def rebuild(path):
    def floor():
        with closing(sqlite3.connect(path)) as connection:
            for (state,) in connection.execute("SELECT state FROM stored_events"):
                json.loads(state)

    def fold():
        return Campaign(Log.open(path), snapshot_every=None).state

    pairs = [(seconds(fold), seconds(floor)) for _ in range(ROUNDS)]
    return median(ours / theirs for ours, theirs in pairs)


def script_line(path):
    """What one more line costs: a long script less an empty one, by the line."""
    command, lines = (
        [JOURNAL, "-c", path, "run", "-"],
        ["downtime 1", "travel n --force", "travel s --force", "night"] * 250,
    )
    empty = process_seconds(command)
    long = process_seconds(command, "\n".join(lines).encode())
    process_seconds([JOURNAL, "-c", path, "undo", "--script"])
    return (long - empty) / len(lines)


def megabytes(path):
    """Measured from a small parent, because a child starts out with its parent's peak."""
    parent = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], capture_output=True, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = subprocess.check_output(
        [sys.executable, "-c", parent, JOURNAL, "-c", path, "travel", "s"]
    )
    return int(peak) / (2**20 if sys.platform == "darwin" else 2**10)
