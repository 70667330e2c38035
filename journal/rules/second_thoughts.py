"""Giving a check in the last entry one more die, after seeing how it fell."""

from collections.abc import Sequence
from typing import Annotated, Any

from journal.model.commands import Argument
from journal.model.events.base import BY_RULING, Check, Event
from journal.model.events.secret import Answered, DiceRolled
from journal.model.refusal import Refusal, find
from journal.rules.names import character_named
from journal.rules.system import Die
from journal.rules.tray import Key, Recall, recall_of
from journal.rules.turn import SecondThought, Turn


class ExtraDie(SecondThought):
    which: Annotated[list[str] | None, Argument("PC ROLL", "Whose check, or which, or both")] = None

    def chosen(self, turn: Turn[Any], events: Sequence[Event], verb: str) -> Check:
        """The first that failed, or else the first made, of the party's checks that were named."""
        checks = [each for each in events if isinstance(each, Check) and each.working != BY_RULING]
        checks = [each for each in checks if each.who in turn.party.characters]
        for word in self.which or ():
            if roll := find(word, [each.name for each in turn.system.inputs]):
                checks = [each for each in checks if each.key.partition(".")[0] == roll]
            else:
                who = character_named(turn.party, word).name
                checks = [each for each in checks if each.who == who]
        if not checks:
            raise Refusal(
                f"The last entry has no {'such ' * bool(self.which)}rolled check to {verb}.",
                f"Use `{verb}` straight after the command that rolled it.",
            )
        return min(checks, key=lambda each: each.passed)

    def with_die(self, turn: Turn[Any], events: Sequence[Event], check: Check, die: Die) -> Recall:
        """The entry's dice, as if the extra one had been typed with it."""
        recall = recall_of(events)
        key = Key(check.phase, f"{check.key}.{die.name}", check.occurrence)
        earlier = recall.get(key)
        faces = earlier.faces if isinstance(earlier, DiceRolled) else ()
        recall[key._replace(key=f"{key.key}.count")] = Answered(
            key=key.key, answer=str(len(faces) + 1)
        )
        if turn.given.peek(die.name):
            faces += turn.dice.roll(die).faces
            dice = f"{len(faces)}{die.dice.removeprefix('1')}"
            recall[key] = DiceRolled(key=key.key, expression=dice, faces=faces, typed=True)
        return recall
