"""How the party travels."""

from typing import Annotated, Any

from journal.model.commands import Argument
from journal.model.events.public import TransportChanged
from journal.model.refusal import Refusal, pick
from journal.rules.turn import Play, Turn


class Transport(Play):
    """Say how the party travels.

    COUNT is how many mounts they keep. Without it, `mounts` keeps those that they have
    or gives them one each, and any other kind leaves the mounts behind.
    """

    examples = ("transport mounts 4", "transport foot", "transport foot 2")

    kind: Annotated[str, Argument("KIND", "foot, mounts, wagon, riverboat or ship")]
    count: Annotated[int | None, Argument("COUNT", "How many mounts", min=0, max=10_000)] = None

    def decide(self, turn: Turn[Any]) -> None:
        usable, party = turn.rules.transports(), turn.party
        kind = pick(self.kind, usable, "transport")
        if not usable[kind]:
            raise Refusal(
                f"These rules give a {kind} no speed.",
                "Give it one in a house rule: `journal rules` shows the form.",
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
        if kind == "mounts" and mounts < len(party.present):
            turn.advise(
                "There are fewer mounts than riders. `transport foot N` leads them instead."
            )
