"""All that a recap is made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from journal.model.dates import Date
from journal.model.events.base import PublicEvent
from projections.party import Food, Party
from projections.players import PlayersView
from projections.sessions import Session


@dataclass(frozen=True)
class Chapter:
    number: int
    before: PlayersView
    """What the players knew when the last session ended. Reading the chapter moves it on."""
    events: Sequence[PublicEvent]
    session: Session
    date: Callable[[int], Date]
    food: Callable[[Party], Food]
    hex_miles: Callable[[], int]
