"""Times the journal against a bare Typer program, on a short campaign and a long one.

python -m tests.benchmarks [SEED]
"""

import os
import platform
import random
import sys
import tempfile
from pathlib import Path

from journal.rules.registry import SYSTEMS
from tests.benchmarks import measure
from tests.benchmarks.generate import generate

SIZES = (1_000, 100_000)


def report(system, seed, folder):
    paths = [Path(folder, f"{system}-{size}.journal") for size in SIZES]
    for size, path in zip(SIZES, paths, strict=True):
        generate(path, system, size, seed)
    bare, times = measure.processes(paths)
    print(f"\n{system}: a bare Typer program took {bare * 1000:.0f} ms.\n")
    print(f"| Command | {SIZES[0]:,} events ÷ bare | {SIZES[1]:,} events ÷ bare | Long ÷ short |")
    print("|---|---|---|---|")
    for command, (short, long) in times.items():
        print(f"| `{command}` | {short:.2f} | {long:.2f} | {long / short:.2f} |")
    print(f"\n| At {SIZES[1]:,} events | |\n|---|---|")
    print(f"| Full rebuild ÷ `sqlite3` and `json` | {measure.rebuild(paths[1]):.2f} |")
    print(f"| A line of a script ÷ bare | {measure.script_line(paths[1]) / bare:.4f} |")
    print(f"| Peak memory of `travel` | {measure.megabytes(paths[1]):.0f} MB |")
    tenth = Path(folder, f"{system}-tenth.journal")
    generate(tenth, system, SIZES[1] // 10, seed)
    few, many = (measure.publishing(path, path.with_suffix("")) for path in (tenth, paths[1]))
    growth = ", ".join(f"{large / small:.1f}" for small, large in zip(few, many, strict=True))
    print(f"| `publish`'s sessions, time and bytes ÷ those at a tenth of the events | {growth} |")
    print(f"| `publish` of {many[0]} sessions ÷ bare | {many[1] / bare:.0f} |")


seed = int(sys.argv[1]) if sys.argv[1:] else random.randrange(10**6)
print(f"Seed {seed}, Python {platform.python_version()}, {os.cpu_count()} cores.")
with tempfile.TemporaryDirectory() as scratch:
    for name in SYSTEMS:
        report(name, seed, scratch)
