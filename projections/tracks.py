"""Where the party believes that it has been, and where it has yet to go."""

from dataclasses import dataclass, field
from typing import NamedTuple

from journal.model.events import public as e
from journal.model.hexes import Hex
from projections.fold import Fold
from projections.paged import ByHex


class Track(NamedTuple):
    came_from: tuple[Hex, ...] = ()
    camped: bool = False


class TrackMap(ByHex[Track]):
    blank = Track()


@dataclass
class Tracks:
    """Kept by hex and not by session, so that a map reads only the part that it shows."""

    map: TrackMap = field(default_factory=TrackMap)
    last: Hex | None = None
    heard_of: list[Hex] = field(default_factory=list)
    """The hexes of which the party has had a rumour."""


fold = Fold[Tracks]()


@fold.on(e.HexEntered)
def _entered(tracks: Tracks, event: e.HexEntered) -> None:
    came_from, camped = tracks.map[event.hex]
    if tracks.last and tracks.last not in came_from:
        tracks.map[event.hex] = Track((*came_from, tracks.last), camped)
    tracks.last = event.hex


@fold.on(e.PartyPlaced)
def _placed(tracks: Tracks, event: e.PartyPlaced) -> None:
    tracks.last = event.hex


@fold.on(e.WayFound)
def _way_found(tracks: Tracks, event: e.WayFound) -> None:
    tracks.last = event.hex
    for hex, knowledge in event.corrected.items():
        if not knowledge.at_least("visited"):
            tracks.map[hex] = Track()


@fold.on(e.DayDawned)
def _camped(tracks: Tracks, event: e.DayDawned) -> None:
    if tracks.last:
        tracks.map[tracks.last] = Track(tracks.map[tracks.last].came_from, camped=True)


@fold.on(e.HexRevealed)
def _heard(tracks: Tracks, event: e.HexRevealed) -> None:
    if event.news.features and not event.news.terrain and event.hex not in tracks.heard_of:
        tracks.heard_of.append(event.hex)
