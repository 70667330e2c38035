"""Rebuilds the state at any point in the history. It never rolls and never runs a rule."""

from dataclasses import dataclass

from journal.campaign.snapshots import Snapshots
from journal.history.effective import START, Point, entries_back
from journal.history.records import Entry
from journal.store.log import Log
from projections.referee import State

SNAPSHOT_EVERY = 300
"""Events folded, or hexes and days written, between one snapshot and the next."""


@dataclass
class Folded:
    state: State
    point: Point = START
    unsaved: int = 0
    """Events folded since the last snapshot."""


class Loader:
    def __init__(self, log: Log, snapshot_every: int | None = SNAPSHOT_EVERY) -> None:
        self._log, self._every = log, snapshot_every
        self._snapshots = Snapshots(log, lambda point: Loader(log, None).load(*point).state)

    def load(self, position: int, taken: int | None = None) -> Folded:
        snapshot_at = self._snapshots.finder() if self._every else lambda point: None
        folded, later = Folded(State()), []
        for point, entry in entries_back(self._log.step, position, taken):
            if state := snapshot_at(point):
                folded = Folded(state, point)
                break
            later.append((point, entry))
        for point, entry in reversed(later):
            for event in entry.events:
                folded.state.apply(event)
            self.reached(folded, point, entry)
        return folded

    def reached(self, folded: Folded, point: Point, entry: Entry) -> None:
        """Note that an entry's events have been folded in."""
        state = folded.state
        ended = state.players.sessions.ended
        if ended and state.session_ends[ended] == START:
            state.session_ends[ended] = point
        folded.point = point
        folded.unsaved += len(entry.events)
        if self._every and folded.unsaved + sum(p.writes for p in state.paged()) >= self._every:
            self._snapshots.save(point, state)
            folded.unsaved = 0
