"""A session's recap, as the values that the templates are given."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, groupby

from journal.model.dates import Date
from journal.model.events import public as e
from journal.model.wording import amount, capital, counted, listed, miles, resource_name
from journal.publish.chapter import Chapter
from journal.publish.chronicle import Beat, Chronicle, Day
from journal.publish.sentences import WRITERS, is_worth_telling
from journal.publish.text import Block, Phrase, hexes, joined, named, phrase, within
from journal.publish.voice import Voice
from projections.party import Character

_OPENS_PARAGRAPH = (e.EncounterTold, e.WayFound, e.DaysPassed)
_SENTENCES_A_PARAGRAPH = 5


@dataclass(frozen=True)
class DayTold:
    heading: str
    blocks: list[Block]


@dataclass(frozen=True)
class Recap:
    campaign: str
    title: str
    summary: list[str]
    days: list[DayTold]
    standing: str
    columns: list[str]
    rows: list[list[str]]
    discovered: Phrase
    heard_of: Phrase


def write_recap(chapter: Chapter) -> Recap:
    chronicle = Chronicle(chapter)
    view, title = chronicle.view, chapter.session.title
    voice = Voice(view.grid, chapter.number)
    days = [_told(chronicle, chronicle.days[number], voice) for number in sorted(chronicle.days)]
    told = [
        (number, day)
        for number, day in zip(sorted(chronicle.days), days, strict=True)
        if day.blocks
    ]
    columns, rows = _roster(chronicle)
    return Recap(
        campaign=view.name,
        title=f"Session {chapter.number}{': ' + title if title else ''}",
        summary=list(_summary(chronicle, [number for number, _ in told])),
        days=[day for _, day in told],
        standing=_standing(chronicle),
        columns=columns,
        rows=rows,
        discovered=_news(chronicle, in_person=True),
        heard_of=_news(chronicle, in_person=False),
    )


def _last_day(day: Day) -> int:
    passed = (beat.event.days for beat in day.beats if isinstance(beat.event, e.DaysPassed))
    return day.number + max(passed, default=1) - 1


def _told(chronicle: Chronicle, day: Day, voice: Voice) -> DayTold:
    voice.day = day.number
    beats = [beat for beat in day.beats if is_worth_telling(beat)]
    # Weather that changes before anything else has happened is simply the day's weather.
    beats = list(dropwhile(lambda b: isinstance(b.event, e.WeatherChanged) and b.watch == 1, beats))
    date, last = chronicle.chapter.date, _last_day(day)
    first = date(day.number)
    heading = f"Day {day.number}: {first.weekday}, {first.day} {first.month}"
    if last > day.number:
        heading = f"Days {day.number} to {last}: {_span(first, date(last))}"
    return DayTold(heading, list(_blocks(beats, voice)))


def _blocks(beats: list[Beat], voice: Voice) -> Iterator[Block]:
    weather = next((beat.weather for beat in beats if beat.weather), "")
    lived = any(beat.weather and not isinstance(beat.event, e.DaysPassed) for beat in beats)
    sentences = (
        [phrase(f"{capital(weather)} weather.")] if lived and weather != voice.weather else []
    )
    changes = [b.event.weather for b in beats if isinstance(b.event, e.WeatherChanged)]
    voice.weather = (changes or [weather])[-1] if lived else voice.weather
    opening = len(sentences)
    for writer, group in groupby(beats, lambda beat: WRITERS.get(type(beat.event))):
        run = list(group)
        breaks = (
            isinstance(run[0].event, _OPENS_PARAGRAPH) or len(sentences) >= _SENTENCES_A_PARAGRAPH
        )
        if len(sentences) > opening and (writer is None or breaks):
            yield _paragraph(sentences)
            sentences, opening = [], 0
        if writer:
            sentences += writer(run, voice)
        else:
            lines = (
                line
                for b in run
                if isinstance(b.event, e.Told)
                for line in b.event.text.split("\n")
            )
            yield from (Block("quote", phrase(line.strip())) for line in lines if line.strip())
    if sentences:
        yield _paragraph(sentences)


def _paragraph(sentences: list[Phrase]) -> Block:
    return Block("paragraph", [span for each in sentences for span in phrase(" ", each)][1:])


def _span(first: Date, last: Date) -> str:
    if first == last:
        return str(first)
    month = f" {first.month}" if first[1:3] != last[1:3] else ""
    return f"{first.day}{month}{f' {first.year}' if first.year != last.year else ''} to {last}"


def _summary(chronicle: Chronicle, numbers: list[int]) -> Iterator[str]:
    date, view = chronicle.chapter.date, chronicle.view
    last = max((_last_day(chronicle.days[n]) for n in numbers), default=view.calendar.day)
    yield _span(date(min(numbers, default=last)), date(last))
    if names := list(chronicle.took_part) or [each.name for each in view.party.present]:
        yield listed(names)
    if chronicle.miles:
        visited = (
            view.map[h].at_least("visited") - k.at_least("visited")
            for h, k in chronicle.knew.items()
        )
        new = sum(visited)
        yield miles(chronicle.miles) + (
            f", {counted(new, 'new hex', 'new hexes')}" if new > 0 else ""
        )


def _standing(chronicle: Chronicle) -> str:
    party, food = chronicle.view.party, chronicle.chapter.food(chronicle.view.party)
    where = f"{within(party.terrain)} ({party.hex})" if party.terrain else f"At {party.hex}"
    parts = [where] * bool(party.hex) + [f"in {chronicle.view.calendar.weather} weather"]
    stock = f"with {amount(food.held, food.what)}"
    if not food.held:
        stock = f"with no {resource_name(food.what)}"
    elif food.days is not None:
        stock += (
            f": enough for {counted(food.days, 'day')}" if food.days else ": not enough for a day"
        )
    goods = [amount(n, what) for what, n in party.counts.items() if n and what != food.what]
    also = f" They also have {listed(goods)}." if goods else ""
    return f"{capital(', '.join([*parts, stock]))}.{also}"


def _roster(chronicle: Chronicle) -> tuple[list[str], list[list[str]]]:
    members = chronicle.view.party.members
    # An attribute earns a column only while someone's is below its full score.
    counted_things = list(
        dict.fromkeys(
            what
            for each in members
            for what, held in each.counts.items()
            if what == "hp" or held != each.stats.get(what)
        )
    )
    counted_things.sort(key=lambda what: what != "hp")
    columns = [capital(resource_name(what)) for what in counted_things]
    rows = [
        [each.name, *(_count(chronicle, each, what) for what in counted_things)] for each in members
    ]
    if any(each.conditions for each in members):
        columns.append("Conditions")
        for row, each in zip(rows, members, strict=True):
            row.append(", ".join(each.conditions))
    return columns, rows


def _count(chronicle: Chronicle, character: Character, what: str) -> str:
    if what not in character.counts:
        return ""
    now = character.count(what)
    if what not in character.stats:
        return f"{now:,}"
    change = now - chronicle.had.get(character.name, {}).get(what, now)
    trend = f" ({'up' if change > 0 else 'down'} {abs(change)})" if change else ""
    return f"{now} of {character.stats[what]}{trend}"


def _news(chronicle: Chronicle, in_person: bool) -> Phrase:
    """Features new to the map. One that only moved to its true place is not new."""
    known = chronicle.view.map
    moved = {
        n
        for hex, knew in chronicle.knew.items()
        for n in knew.features
        if n not in known[hex].features
    }
    places = [
        phrase(named(name), hexes(hex))
        for hex, knew in chronicle.knew.items()
        for name in known[hex].features
        if name not in moved and (name in chronicle.met) == in_person
        if name not in knew.features or (in_person and not knew.at_least("visited"))
    ]
    return joined(places) if places else []
