"""From records to the history in effect. Projections never see an undo or a correction."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from journal.history.records import Entry, Move, Record, Step

Read: TypeAlias = Callable[[int], Step]


class Cursor(NamedTuple):
    head: int
    tip: int


class Point(NamedTuple):
    """The moment just after an entry, given by its step and how many of that step's it follows."""

    position: int
    taken: int


START = Point(0, 0)


def cursor_after(position: int, record: Record) -> Cursor:
    """The last record gives the whole cursor."""
    return (
        Cursor(record.head, record.tip) if isinstance(record, Move) else Cursor(position, position)
    )


def steps_back(read: Read, position: int) -> Iterator[tuple[int, Step]]:
    """A step and its ancestors, latest first."""
    while position:
        step = read(position)
        yield position, step
        position = step.parent


def entries_back(
    read: Read, position: int, taken: int | None = None
) -> Iterator[tuple[Point, Entry]]:
    """The entries in effect after a step, or at a point within it, latest first."""
    replaced = 0 if taken is None or not position else len(read(position).entries) - taken
    for at, step in steps_back(read, position):
        kept = len(step.entries) - replaced
        for index in reversed(range(kept)):
            yield Point(at, index + 1), step.entries[index]
        replaced = max(-kept, 0) + step.replaces


def redoable(read: Read, cursor: Cursor) -> list[tuple[int, Step]]:
    """The steps that were undone and can be redone, earliest first."""
    undone = takewhile(lambda each: each[0] != cursor.head, steps_back(read, cursor.tip))
    return list(undone)[::-1]
