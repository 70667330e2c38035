"""Reading a text file that the referee names."""

import os
import sys
from pathlib import Path

from journal.model.refusal import Refusal

MAX_BYTES = 20_000_000


def local_path(name: str | Path) -> Path:
    """Unlike pathlib's, this expansion of ~ leaves an unknown user's name as it is."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def name_of(file: str) -> str:
    return "standard input" if file == "-" else Path(file).name


def read_text(file: str, most: int = MAX_BYTES) -> str:
    """A UTF-8 file, or standard input for `-`."""
    if file == "-":
        data = sys.stdin.buffer.read(most + 1)
    else:
        with local_path(file).open("rb") as stream:
            data = stream.read(most + 1)
    if len(data) > most:
        raise Refusal(
            f"{name_of(file)} is over {most // 10**6} MB.", "Split it into several files."
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(
            f"{name_of(file)}, line {line}, is not UTF-8 text.", "Save it as UTF-8."
        ) from error
