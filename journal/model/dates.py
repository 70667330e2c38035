"""Gregorian dates, counted as days from 1 January of year 1."""

import datetime
import re
from typing import NamedTuple

from journal.model.refusal import Refusal, suggest

WATCHES = 6
"""Watches in a day, which starts at 6am."""
DAYLIGHT = 3
"""The first so many are the day, and the rest the night."""

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SEASONS = ("spring", "summer", "autumn", "winter")
DEFAULT_START = datetime.date(1000, 5, 1).toordinal()

# The calendar, weekdays included, repeats every 400 years, which frees it from datetime's range.
_CYCLE_DAYS = 146_097

_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>[^\W\d]+)\.?"
_YEAR = r"(?P<year>\d{1,6})"
_FORMS = (
    rf"{_DAY}[ -](?:of )?{_MONTH}[ -]{_YEAR}",
    rf"{_MONTH} {_DAY} {_YEAR}",
    r"(?P<year>\d{3,6})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})",
)
_EXAMPLE = 'Name the month, as in "15 March 1496".'


class Date(NamedTuple):
    day: int
    month: str
    year: int
    weekday: str

    @property
    def season(self) -> str:
        """By whole months, in the north: winter is December to February."""
        return SEASONS[(MONTHS.index(self.month) - 2) // 3]

    def __str__(self) -> str:
        return f"{self.day} {self.month} {self.year}"


def date_of(ordinal: int) -> Date:
    cycles, rest = divmod(ordinal - 1, _CYCLE_DAYS)
    date = datetime.date.fromordinal(rest + 1)
    year = date.year + 400 * cycles
    return Date(date.day, MONTHS[date.month - 1], year, WEEKDAYS[date.weekday()])


def parse_date(text: str) -> int:
    """The ordinal of a typed date. 01/02/1496 is refused, because it could mean two days."""
    plain = " ".join(text.replace(",", " ").split())
    match = next(filter(None, (re.fullmatch(form, plain, re.I) for form in _FORMS)), None)
    if not match:
        raise Refusal(f"'{text}' does not say clearly which day, month and year.", _EXAMPLE)
    cycles, year = divmod(int(match["year"]) - 1, 400)
    try:
        date = datetime.date(year + 1, _month(match["month"]), int(match["day"]))
    except ValueError:
        raise Refusal(f"There is no such date as '{text}'.", "Check the day and month.") from None
    return date.toordinal() + cycles * _CYCLE_DAYS


def _month(word: str) -> int:
    if word.isdecimal():
        return int(word)
    for number, name in enumerate(MONTHS, start=1):
        if len(word) >= 3 and name.lower().startswith(word.lower()):
            return number
    raise Refusal(f"There is no month called '{word}'.", suggest(word, MONTHS))
