"""Who leads the party."""

from typing import Annotated

from journal.model.commands import Argument
from journal.model.events.public import RoleTaken
from journal.model.refusal import find
from journal.rules.names import character_named
from journal.rules.oswr.checks import OswrTurn
from journal.rules.turn import Play


class Navigator(Play):
    """Name who navigates from now on. Otherwise the best WIS does."""

    examples = ("navigator Bram", "navigator best")

    who: Annotated[str, Argument("PC", "A character, or `best`")]

    def decide(self, turn: OswrTurn) -> None:
        best = find(self.who, ["best"]) and not find(self.who, turn.party.characters)
        chosen = None if best else character_named(turn.party, self.who)
        for character in turn.party.characters.values():
            role = "navigator" if character is chosen else None
            if character.role != role:
                turn.emit(RoleTaken(who=character.name, role=role))
