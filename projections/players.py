"""All that the players know, folded from public events alone."""

from dataclasses import dataclass, field

from journal.model.events.base import PublicEvent
from journal.model.events.public import CampaignStarted
from journal.model.hexes import Grid
from projections import calendar, knowledge, party, sessions
from projections.calendar import Calendar
from projections.knowledge import KnownMap
from projections.party import Party
from projections.sessions import Sessions


@dataclass
class PlayersView:
    name: str = ""
    system: str = ""
    grid: Grid = field(default_factory=Grid)
    party: Party = field(default_factory=Party)
    map: KnownMap = field(default_factory=KnownMap)
    calendar: Calendar = field(default_factory=Calendar)
    sessions: Sessions = field(default_factory=Sessions)

    def apply(self, event: PublicEvent) -> None:
        if type(event) is CampaignStarted:
            self.name, self.system, self.grid = event.name, event.system, event.grid
        party.fold(self.party, event)
        knowledge.fold(self.map, event)
        calendar.fold(self.calendar, event)
        sessions.fold(self.sessions, event)
