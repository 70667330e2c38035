"""The free roll."""

from typing import Annotated, Any

from journal.model.commands import Argument, Option
from journal.model.events.public import RollShown
from journal.model.events.secret import ResultHeld, RollHidden
from journal.model.notation import parse_dice
from journal.rules.inputs import DICE
from journal.rules.names import checked_name
from journal.rules.turn import Play, Turn


class FreeRoll(Play):
    expression: Annotated[list[str], Argument("EXPRESSION", "The dice")]
    public: Annotated[bool, Option("Put it in the players' recap")] = False
    why: Annotated[str | None, Option("What it is for", "TEXT")] = None

    def decide(self, turn: Turn[Any]) -> None:
        dice = parse_dice(" ".join(self.expression)).text
        result = turn.dice.roll(DICE, dice)
        purpose = checked_name(self.why, "purpose") if self.why else ""
        turn.emit(
            (RollShown if self.public else RollHidden)(
                expression=dice,
                working=result.working,
                total=result.total,
                faces=result.faces,
                success=result.success,
                purpose=purpose,
            )
        )
        if not self.public:
            turn.emit(ResultHeld(text=f"{purpose or 'The roll'}, {dice}: {result.working}"))
