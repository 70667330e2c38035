"""Keeps the dice of a day's upkeep with that day, when a correction moves it to another entry."""

from collections.abc import Iterable

from journal.history.records import Entry
from journal.model.events.public import DayDawned
from journal.model.events.secret import Answered, DiceRolled
from journal.rules.tray import Recall, recall_of, split_phase

_Group = tuple[int, str]
"""A day, and a part of its routine such as the upkeep."""


def _group(entry: Entry, phase: str) -> _Group:
    part, days_in = split_phase(phase)
    return entry.day + days_in, part


def _ends_a_day(entry: Entry) -> bool:
    return any(type(event) is DayDawned for event in entry.events)


class Routine:
    """An entry keeps its own dice. One that has none for a part of the day takes that day's.

    One `night` never takes another's, though. Otherwise adding or striking a night would slide
    every later night's dice, and the encounters played from them, along by a day.
    """

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._waiting: dict[_Group, tuple[Entry, list[DiceRolled | Answered]]] = {}
        for entry in entries:
            for event in recall_of(entry.events).values():
                if event.phase:
                    self._waiting.setdefault(_group(entry, event.phase), (entry, []))[1].append(
                        event
                    )

    def own(self, entry: Entry) -> Recall:
        """An entry's dice, less any that an earlier entry has taken over."""
        recall = recall_of(entry.events).items()
        return {k: e for k, e in recall if not k.phase or _group(entry, k.phase) in self._waiting}

    def adopt(
        self, taker: Entry | None, command: str, day: int, part: str
    ) -> list[DiceRolled | Answered]:
        """The dice of a part of a day, for an entry, or a new one, that now plays it."""
        if (day, part) not in self._waiting:
            return []
        owner, _ = self._waiting[day, part]
        if command == owner.words[0] and _ends_a_day(owner) and (not taker or _ends_a_day(taker)):
            return []
        return self._waiting.pop((day, part))[1]

    def settle(self, entry: Entry, own: Recall, again: Entry) -> None:
        """Those that an entry used again are no longer there for another to take."""
        for key in own.keys() & recall_of(again.events).keys():
            if key.phase:
                self._waiting.pop(_group(entry, key.phase), None)
