"""Keeps the dice of a day's upkeep with that day, when a correction moves it to another entry."""

from collections.abc import Iterable

from journal.history.records import Entry
from journal.model.events.secret import Answered, DiceRolled
from journal.rules.tray import Recall, recall_of, split_phase

_Group = tuple[int, str]
"""A day, and a part of its routine such as the upkeep."""


def _group(entry: Entry, phase: str) -> _Group:
    part, days_in = split_phase(phase)
    return entry.day + days_in, part


class Routine:
    """An entry keeps its own dice. One that has none for a part of the day takes that day's."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._waiting: dict[_Group, list[DiceRolled | Answered]] = {}
        for entry in entries:
            for event in recall_of(entry.events).values():
                if event.phase:
                    self._waiting.setdefault(_group(entry, event.phase), []).append(event)

    def own(self, entry: Entry) -> Recall:
        """An entry's dice, less any that an earlier entry has taken over."""
        recall = recall_of(entry.events)
        return {
            k: e
            for k, e in recall.items()
            if not e.phase or _group(entry, e.phase) in self._waiting
        }

    def adopt(self, day: int, part: str) -> list[DiceRolled | Answered]:
        return self._waiting.pop((day, part), [])

    def settle(self, entry: Entry, own: Recall, again: Entry) -> None:
        """Those that an entry used again are no longer there for another to take."""
        for key in own.keys() & recall_of(again.events).keys():
            if key.phase:
                self._waiting.pop(_group(entry, key.phase), None)
