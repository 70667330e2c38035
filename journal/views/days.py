"""The calendar, a day to a paragraph."""

from collections.abc import Iterator
from typing import Any

from journal.views.lines import Line, public
from projections.calendar import Calendar


def day_lines(calendar: Calendar, numbers: range) -> Iterator[Line]:
    for number in numbers:
        day, date = calendar.days[number], calendar.date(number)
        weather = ", then ".join(day.weather)
        yield Line(f"{date.weekday}, {date}: {weather}", "heading", f"day {number}")
        yield from map(public, day.happenings)


def day_json(calendar: Calendar, number: int) -> dict[str, Any]:
    day, date = calendar.days[number], calendar.date(number)
    return {
        "day": number,
        "date": date._asdict(),
        "weather": day.weather,
        "happenings": day.happenings,
    }
