"""The end of a recap: where things stand, what changed, and what is still to be looked into."""

from collections.abc import Iterator
from dataclasses import dataclass

from journal.model.wording import amount, capital, counted, listed, resource_name
from journal.publish.chronicle import Chronicle
from journal.publish.text import Phrase, hexes, joined, named, phrase, within
from projections.party import Character


@dataclass(frozen=True)
class Standing:
    text: str
    columns: list[str]
    rows: list[list[str]]
    """A character's name, then a cell for each column."""
    lists: list[tuple[str, Phrase]]
    """What changed, what was discovered and what rumours are open, each if there is any."""


def standing(chronicle: Chronicle) -> Standing:
    lists = {
        "Changed": list(_changes(chronicle)),
        "Discovered": list(_news(chronicle, in_person=True)),
        "Learnt of": list(_news(chronicle, in_person=False)),
        "Rumours still open": list(_rumours(chronicle)),
    }
    filled = [(title, joined(items)) for title, items in lists.items() if items]
    return Standing(_situation(chronicle), *_roster(chronicle), filled)


def _situation(chronicle: Chronicle) -> str:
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
    shown = (
        w for c in members for w, held in c.counts.items() if w == "hp" or held != c.stats.get(w)
    )
    things = sorted(dict.fromkeys(shown), key=lambda what: what != "hp")
    columns = [capital(resource_name(what)) for what in things]
    rows = [[each.name, *(_count(chronicle, each, what) for what in things)] for each in members]
    if any(each.conditions for each in members):
        columns.append("Conditions")
        for row, each in zip(rows, members, strict=True):
            row.append(", ".join(each.conditions))
    return columns, rows


def _trend(change: int) -> str:
    return f"{'up' if change > 0 else 'down'} {abs(change):,}"


def _count(chronicle: Chronicle, character: Character, what: str) -> str:
    if what not in character.counts:
        return ""
    now = character.count(what)
    if what not in character.stats:
        return f"{now:,}"
    change = now - chronicle.had.get(character.name, {}).get(what, now)
    return f"{now} of {character.stats[what]}{f' ({_trend(change)})' if change else ''}"


def _changes(chronicle: Chronicle) -> Iterator[Phrase]:
    for what, change in chronicle.stock_changes.items():
        if change:
            yield phrase(f"{resource_name(what)} {_trend(change)}")
    yield from map(phrase, chronicle.comings_and_goings)


def _news(chronicle: Chronicle, in_person: bool) -> Iterator[Phrase]:
    """Features new to the map. One that only moved to its true place is not new."""
    known, heard = chronicle.view.map, chronicle.view.tracks.heard_of
    moved = {n for hex, knew in chronicle.knew.items() for n in knew.less(known[hex]).features}
    for hex, knew in chronicle.knew.items():
        for name in known[hex].features:
            new = name not in knew.features or (in_person and not knew.at_least("visited"))
            visited = known[hex].at_least("visited")
            met, rumoured = visited and name in chronicle.met, hex in heard and not visited
            if new and name not in moved and met == in_person and not rumoured:
                yield phrase(named(name), hexes(hex))


def _rumours(chronicle: Chronicle) -> Iterator[Phrase]:
    """A rumour is open until the party has been to its hex."""
    view = chronicle.view
    for hex in view.tracks.heard_of:
        if not view.map[hex].at_least("visited"):
            yield from (phrase(named(name), hexes(hex)) for name in view.map[hex].features)
