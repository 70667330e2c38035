"""A session's recap, as the values that the templates are given."""

from collections.abc import Iterator
from dataclasses import dataclass

from journal.model.wording import counted, listed, miles
from journal.publish.chart import Chart, about, players_chart
from journal.publish.chronicle import Chronicle
from journal.publish.days import DayTold, date_span, tell_days
from journal.publish.standing import Standing, standing


@dataclass(frozen=True)
class Recap:
    campaign: str
    number: int
    title: str
    summary: list[str]
    days: list[DayTold]
    standing: Standing


def write_recap(chronicle: Chronicle, with_rolls: bool = False) -> Recap:
    number, title = chronicle.chapter.number, chronicle.chapter.session.title
    days = list(tell_days(chronicle, with_rolls))
    return Recap(
        campaign=chronicle.view.name,
        number=number,
        title=f"Session {number}{': ' + title if title else ''}",
        summary=list(_summary(chronicle, days)),
        days=days,
        standing=standing(chronicle),
    )


def session_chart(chronicle: Chronicle) -> Chart | None:
    """The players' map, cropped to the session's route. None if the party is on no map."""
    view = chronicle.view
    if view.party.hex is None:
        return None
    hexes = [view.party.hex, *(hex for leg in chronicle.route for hex in leg[:2])]
    return players_chart(view, chronicle.chapter.hex_miles(), chronicle.route, about(hexes))


def _summary(chronicle: Chronicle, days: list[DayTold]) -> Iterator[str]:
    date, view = chronicle.chapter.date, chronicle.view
    last = max((day.last for day in days), default=view.calendar.day)
    yield date_span(date(days[0].first if days else last), date(last))
    if names := list(chronicle.took_part) or [each.name for each in view.party.present]:
        yield listed(names)
    if chronicle.miles:
        knew = chronicle.knew.items()
        new = sum(view.map[hex].at_least("visited") - was.at_least("visited") for hex, was in knew)
        yield miles(chronicle.miles) + (
            f", {counted(new, 'new hex', 'new hexes')}" if new > 0 else ""
        )
