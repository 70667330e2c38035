"""The one exit for players' data: a session's public events, and what was public before it."""

from itertools import takewhile

from journal.campaign.campaign import Campaign
from journal.history.effective import Point, entries_back
from journal.model.events.base import PublicEvent
from journal.model.refusal import Refusal
from journal.publish.chapter import Chapter
from journal.rules.in_force import rules_in_force
from journal.rules.registry import system_named


def chapter(campaign: Campaign, number: int | None = None) -> Chapter:
    """A session, by default the latest. It runs from the end of the one before to its own."""
    state = campaign.state
    sessions = state.players.sessions
    number = number or sessions.latest
    if number > sessions.latest:
        raise Refusal(f"There is no session {number}.", f"The latest is {sessions.latest}.")
    start = Point(*state.session_ends[number - 1])
    end = Point(*state.session_ends[number]) if number <= sessions.ended else campaign.folded.point
    within = takewhile(lambda each: each[0] != start, entries_back(campaign.log.step, *end))
    entries = [entry for _, entry in within][::-1]
    system = system_named(state.players.system)
    rules = rules_in_force(
        state if end == campaign.folded.point else campaign.loader.load(*end).state
    )
    return Chapter(
        number=number,
        before=campaign.loader.load(*start).state.players,
        events=[e for entry in entries for e in entry.events if isinstance(e, PublicEvent)],
        session=sessions.each[number],
        date=state.players.calendar.date,
        food=lambda party: system.food(party, rules),
    )
