"""The one exit for players' data: a session's public events, and what was public before it."""

from journal.campaign.campaign import Campaign
from journal.campaign.loading import Folded
from journal.campaign.moments import between, session_span
from journal.history.records import Point
from journal.model.events.base import PublicEvent
from journal.publish.chapter import Chapter
from journal.publish.recap import write_recap
from journal.rules.in_force import rules_in_force
from journal.rules.registry import system_named


def chapter(campaign: Campaign, number: int | None = None, now: Folded | None = None) -> Chapter:
    """A session, by default the latest. It runs from the end of the one before to its own."""
    now = now or campaign.folded
    players = now.state.players
    number = number or players.sessions.latest
    start, end = session_span(campaign, number, now)
    entries = (entry for _, entry in between(campaign, start, end))
    ended_under = now.state if end == now.point else campaign.loader.load(end).state
    system, rules = system_named(players.system), rules_in_force(ended_under)
    return Chapter(
        number=number,
        before=campaign.loader.load(start).state.players,
        events=[e for entry in entries for e in entry.events if isinstance(e, PublicEvent)],
        session=players.sessions.each[number],
        date=players.calendar.date,
        food=lambda party: system.food(party, rules),
    )


def changed_recaps(campaign: Campaign, was: Folded, base: Point) -> list[int]:
    """The sessions whose recaps differ now from before a correction that began after `base`."""
    old, new = was.state.players, campaign.state.players
    ended = campaign.loader.load(base).state.players.sessions.ended

    def differs(number: int) -> bool:
        if number > min(old.sessions.latest, new.sessions.latest):
            return True
        # One that had ended by then can change only by its title, its dates or late words.
        same_dates = old.calendar.date(1) == new.calendar.date(1)
        if (
            number <= ended
            and same_dates
            and old.sessions.each[number] == new.sessions.each[number]
        ):
            return False
        return write_recap(chapter(campaign, number, was)) != write_recap(chapter(campaign, number))

    return list(filter(differs, range(1, max(old.sessions.latest, new.sessions.latest) + 1)))
