"""How the party travels, and who leads it."""

from typing import Annotated

from journal.model.commands import Argument
from journal.model.events.public import RoleTaken, TransportChanged
from journal.model.refusal import Refusal, find, pick
from journal.rules.names import character_named
from journal.rules.oswr.checks import OswrTurn
from journal.rules.turn import Play


class Transport(Play):
    """Say how the party travels.

    COUNT is how many mounts they keep and feed. Without it, `mounts` keeps those that they have
    or gives them one each, and `foot` leaves the mounts behind.
    """

    examples = ("transport mounts 4", "transport foot", "transport foot 2")

    kind: Annotated[str, Argument("KIND", "foot, mounts, wagon, riverboat or ship")]
    count: Annotated[int | None, Argument("COUNT", "How many mounts", min=0, max=10_000)] = None

    def decide(self, turn: OswrTurn) -> None:
        vehicles, party = turn.rules.vehicles, turn.party
        kind = pick(self.kind, ("foot", "mounts", *vehicles), "transport")
        if kind in vehicles and vehicles[kind].speed is None:
            raise Refusal(
                f"These rules give a {kind} no speed.",
                "Rule on each watch with `travel --speed normal`.",
            )
        mounts = self.count
        if mounts is None:
            mounts = (party.count("mounts") or len(party.present)) if kind == "mounts" else 0
        if kind == "mounts" and not mounts:
            raise Refusal(
                "There are no mounts to ride.", "Give their number: `transport mounts 4`."
            )
        turn.emit(TransportChanged(transport=kind))
        turn.change("mounts", mounts - party.count("mounts"), reason="transport")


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
