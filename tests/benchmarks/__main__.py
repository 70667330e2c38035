"""Times whole processes against a bare Typer program, on a short campaign and a long one.

python -m tests.benchmarks [SEED]
"""

import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from journal.rules.registry import SYSTEMS
from tests.benchmarks.generate import generate

SIZES = (1_000, 100_000)
ROUNDS = 11
BARE = [sys.executable, str(Path(__file__).with_name("bare.py")), "travel", "s"]
# Each round ends by undoing what it played, so that all rounds do the same work.
COMMANDS = ("travel s", "undo", "redo", "night", "status", "log", "hex 1010", "recap", "undo 2")


def seconds(command):
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, check=True
    )
    return time.perf_counter() - start


def measure(paths):
    """Medians. The runs are interleaved, so that a busy moment slows them all alike."""
    journal = str(Path(sys.executable).with_name("journal"))
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for command in COMMANDS:
            times["bare"].append(seconds(BARE))
            for size, path in paths.items():
                times[command, size].append(seconds([journal, "-c", path, *command.split()]))
    return {key: median(values) for key, values in times.items()}


def report(system, seed):
    with tempfile.TemporaryDirectory() as folder:
        paths = {size: Path(folder, f"{size}.journal") for size in SIZES}
        for size, path in paths.items():
            generate(path, system, size, seed)
        times = measure(paths)
    small, large = SIZES
    print(f"\n{system}: a bare Typer program took {times['bare'] * 1000:.0f} ms.\n")
    print(f"| Command | {small:,} events ÷ bare | {large:,} events ÷ bare | Long ÷ short |")
    print("|---|---|---|---|")
    for command in COMMANDS:
        short, long = (times[command, size] / times["bare"] for size in SIZES)
        print(f"| `{command}` | {short:.2f} | {long:.2f} | {long / short:.2f} |")


seed = int(sys.argv[1]) if sys.argv[1:] else random.randrange(10**6)
print(f"Seed {seed}, Python {platform.python_version()}, {os.cpu_count()} cores.")
for system in SYSTEMS:
    report(system, seed)
