"""Spending a Boost Die after seeing the roll."""

from collections.abc import Sequence

from journal.model.events.base import Event
from journal.rules.oswr.checks import OswrTurn
from journal.rules.oswr.inputs import BOOST
from journal.rules.second_thoughts import ExtraDie
from journal.rules.tray import Recall


class Boost(ExtraDie):
    """Add a Boost Die to a check in the last entry.

    It goes to the first check that failed, or else the first made, and the entry is played out
    again with its other dice unchanged. One `undo` takes the boost back.
    """

    examples = ("boost", "boost boost=4", "boost Bram march")

    def reconsider(self, turn: OswrTurn, events: Sequence[Event]) -> Recall:
        return self.with_die(turn, events, self.chosen(turn, events, "boost"), BOOST)
