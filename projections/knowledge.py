"""The players' map."""

from functools import cache

from journal.model.events import public as e
from journal.model.knowledge import UNKNOWN, Knowledge
from projections.fold import Fold
from projections.paged import ByHex


class KnownMap(ByHex[Knowledge]):
    blank = UNKNOWN


fold = Fold[KnownMap]()


@cache
def _first_visit(terrain: str | None) -> Knowledge:
    return Knowledge("visited", terrain)


@fold.on(e.HexEntered, e.PartyPlaced)
def _entered(known: KnownMap, event: e.HexEntered | e.PartyPlaced) -> None:
    # They may be lost, so what they see does not replace a terrain that they knew.
    before = known[event.hex]
    if before is UNKNOWN:
        known[event.hex] = _first_visit(event.terrain)
    elif not (before.terrain and before.at_least("visited")):
        known[event.hex] = before.plus(Knowledge("visited", before.terrain or event.terrain))


@fold.on(e.ScenerySeen, e.HexSearched, e.HexRevealed)
def _learnt(known: KnownMap, event: e.Learning) -> None:
    known[event.hex] = known[event.hex].plus(event.news)


@fold.on(e.WayFound)
def _way_found(known: KnownMap, event: e.WayFound) -> None:
    for hex, knowledge in event.corrected.items():
        known[hex] = knowledge
