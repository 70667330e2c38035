"""Spending a Boost Die after seeing the roll."""

from collections.abc import Sequence
from typing import Annotated

from journal.model.commands import Argument
from journal.model.events.base import Check, Event
from journal.model.events.secret import Answered, DiceRolled
from journal.model.refusal import Refusal, find
from journal.rules.names import character_named
from journal.rules.oswr.checks import OswrTurn
from journal.rules.oswr.inputs import BOOST, INPUTS
from journal.rules.tray import Recall
from journal.rules.turn import SecondThought, recall_of


class Boost(SecondThought):
    """Add a Boost Die to a check in the last entry.

    It goes to the first check that failed, or else the first made, and the entry is played out
    again with its other dice unchanged. One `undo` takes the boost back.
    """

    examples = ("boost", "boost boost=4", "boost Bram march")

    which: Annotated[list[str] | None, Argument("PC ROLL", "Whose check, or which, or both")] = None

    def reconsider(self, turn: OswrTurn, events: Sequence[Event]) -> Recall:
        recall = recall_of(events)
        check = self._chosen(turn, events)
        key, occurrence, day = f"{check.key}.boost", check.occurrence, turn.calendar.day
        earlier = recall.get((key, occurrence))
        faces = earlier.faces if isinstance(earlier, DiceRolled) else ()
        recall[f"{key}.count", occurrence] = Answered(key=key, day=day, answer=str(len(faces) + 1))
        if turn.given.peek(BOOST.name):
            faces += turn.dice.roll(BOOST).faces
            recall[key, occurrence] = DiceRolled(
                key=key, day=day, expression=f"{len(faces)}d6", faces=faces, typed=True
            )
        return recall

    def _chosen(self, turn: OswrTurn, events: Sequence[Event]) -> Check:
        checks = [
            each for each in events if isinstance(each, Check) and each.working != "by ruling"
        ]
        for word in self.which or ():
            if roll := find(word, [each.name for each in INPUTS]):
                checks = [each for each in checks if each.key.partition(".")[0] == roll]
            else:
                who = character_named(turn.party, word).name
                checks = [each for each in checks if each.who == who]
        if not checks:
            raise Refusal(
                f"The last entry has no {'such ' * bool(self.which)}rolled check to boost.",
                "Use `boost` straight after the command that rolled it.",
            )
        return min(checks, key=lambda each: each.passed)
