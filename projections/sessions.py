"""The game sessions, and what was told about each after it ended."""

from dataclasses import dataclass, field
from typing import NamedTuple

from journal.model.events import public as e
from projections.fold import Fold
from projections.paged import ByNumber


class Session(NamedTuple):
    title: str = ""
    first_day: int = 1
    afterthoughts: tuple[e.Told | e.EncounterTold | e.SignTold, ...] = ()


class SessionList(ByNumber[Session]):
    blank = Session()


@dataclass
class Sessions:
    started: int = 0
    ended: int = 0
    each: SessionList = field(default_factory=SessionList)

    @property
    def is_open(self) -> bool:
        return self.started > self.ended

    @property
    def latest(self) -> int:
        """The open session, else the last one, else the first that is still to come."""
        return max(self.started, 1)

    def covering(self, day: int) -> int:
        """The latest session that had begun by a day."""
        return next((n for n in range(self.latest, 1, -1) if self.each[n].first_day <= day), 1)


fold = Fold[Sessions]()


@fold.on(e.SessionStarted)
def _started(sessions: Sessions, event: e.SessionStarted) -> None:
    sessions.started = event.number
    sessions.each[event.number] = Session(event.title, event.day)


@fold.on(e.SessionTitled)
def _titled(sessions: Sessions, event: e.SessionTitled) -> None:
    sessions.each[event.number] = sessions.each[event.number]._replace(title=event.title)


@fold.on(e.SessionEnded)
def _ended(sessions: Sessions, event: e.SessionEnded) -> None:
    sessions.ended = event.number


@fold.on(e.Told, e.EncounterTold, e.SignTold)
def _told(sessions: Sessions, event: e.Told | e.EncounterTold | e.SignTold) -> None:
    if event.session <= sessions.ended:
        session = sessions.each[event.session]
        told = (*session.afterthoughts, event)
        sessions.each[event.session] = session._replace(afterthoughts=told)
