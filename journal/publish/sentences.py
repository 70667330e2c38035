"""What each kind of happening says in a recap. Each writer gets a run of like beats."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from journal.model.dates import DAYLIGHT
from journal.model.events import public as e
from journal.model.events.base import PublicEvent
from journal.model.hexes import COMPASS
from journal.model.wording import amount, capital, counted, listed
from journal.publish.chronicle import TREK, Beat
from journal.publish.text import Phrase, hexes, joined, named, phrase, stopped, strong, within
from journal.publish.trek import tell_trek
from journal.publish.voice import Voice, time_of

Writer: TypeAlias = Callable[[Sequence[Beat], Voice], Iterator[Phrase]]
E = TypeVar("E", bound=PublicEvent)

_MOST_NAMED = 4
_HARDSHIPS = {
    "hunger": "{who} went hungry.",
    "unfed mounts": "The mounts went unfed.",
    "sleep": "They got no proper rest.",
    "woken": "Their sleep was broken.",
    "storm": "They had to fight the weather all the way.",
    "wear": "It took extra Supply to keep {who} going.",
    "bearings": "They lost four hours casting about for the way.",
    "poison": "{who} ate something poisonous.",
    "night": "They walked on in the dark.",
    "river": "They crossed the river.",
}
_TIRED = {
    "march": "The march wore on {who}.",
    "woken": "{who} woke the worse for it.",
    "hunger": "Hunger weakened {who}.",
    "sleep": "The lack of sleep told on {who}.",
    "storm": "The weather wore {who} down.",
    "wear": "Life in the wilds wore on {who}.",
    "": "{who} grew weary.",
}
_VERBS = {
    **dict.fromkeys(
        ("hp", "str", "dex", "con", "int", "perc", "will", "cha", "luck"), ("regained", "lost")
    ),
    **dict.fromkeys(("coin", "coins", "gold", "silver", "gp", "sp"), ("gained", "spent")),
    "mounts": ("gained", "parted with"),
    "fare": ("ran up", "paid"),
}
_CAMPS = {
    "defensible": ("{who} found a defensible camp", "{who} picked a well-guarded campsite"),
    "exposed": ("{who} could find only an exposed camp",),
    "ideal": ("Spirits were high in the camp that {who} made",),
    "wretched": ("Tempers frayed in the wretched camp that {who} made",),
}
_TRANSPORT = {"foot": "They went on foot from there.", "mounts": "They took to the saddle."}


def _each(kind: type[E], beats: Sequence[Beat]) -> list[E]:
    return [beat.event for beat in beats if isinstance(beat.event, kind)]


def _forage(beats: Sequence[Beat], voice: Voice) -> Iterator[Phrase]:
    found = Counter[str]()
    for event in _each(e.Foraged, beats):
        found[event.who] += event.found
    total, (best, most) = found.total(), found.most_common(1)[0]
    when = time_of(beats[0].watch) if len(beats) == 1 else f"for {len(beats)} watches"
    if not total:
        result = voice.one_of("but found nothing", "and came back empty-handed")
    else:
        result = f"and {voice.one_of('brought in', 'gathered')} {amount(total, 'supply')}"
    if len(found) > 1 and 2 * most > total:
        result += f", {'all' if most == total else 'most'} of it {best}'s"
    yield phrase(f"{listed(found)} foraged {when} {result}.")


def _hunt(beats: Sequence[Beat], voice: Voice) -> Iterator[Phrase]:
    hunts: list[list[Beat]] = []
    for beat in beats:
        if isinstance(beat.event, e.PreyTracked) or not hunts:
            hunts.append([])
        hunts[-1].append(beat)
    for hunt in hunts:
        tracked, attacks = _each(e.PreyTracked, hunt), _each(e.PreyAttacked, hunt)
        when = time_of(hunt[0].watch)
        start = (
            f"{tracked[0].who} went hunting" if tracked else f"{attacks[0].who} stalked the prey"
        )
        if not attacks:
            end = "and picked up a trail" if tracked[0].size else "but found no game"
        elif attacks[-1].killed:
            by = "" if attacks[-1].who == (tracked or attacks)[0].who else f"{attacks[-1].who} "
            tries = {1: "", 2: " at the second try"}.get(len(attacks), " at last")
            end = f"and {by}made the kill{tries}: {amount(attacks[-1].size, 'supply')}"
        else:
            end = "but it got away" if not tracked else "and found game, but it got away"
        yield phrase(f"{start} {when} {end}.")


def _search(beat: Beat, event: e.HexSearched, voice: Voice) -> Phrase:
    found = joined(map(named, event.news.features)) if event.news.features else "nothing"
    start = f"{capital(time_of(beat.watch))} they searched the {beat.terrain or 'country'}"
    return phrase(start, hexes(event.hex), " and found ", found, ".")


def _revealed(beats: Sequence[Beat], voice: Voice) -> Iterator[Phrase]:
    events = _each(e.HexRevealed, beats)
    if country := [event for event in events if event.news.terrain]:
        by_terrain: dict[str | None, list[str]] = {}
        for event in country:
            by_terrain.setdefault(event.news.terrain, []).append(event.hex)
        parts = (
            phrase(
                f"{terrain}",
                hexes(*where) if len(where) <= _MOST_NAMED else f" ({len(where)} hexes)",
            )
            for terrain, where in by_terrain.items()
        )
        yield phrase("They added to their map: ", joined(parts), ".")
    if places := [phrase(named(n), hexes(each.hex)) for each in events for n in each.news.features]:
        yield phrase("They learnt of ", joined(places), ".")
    elif heard := [event.hex for event in events if event.news.level == "rumoured"]:
        yield phrase(f"They heard tell of {listed(heard)}.")


def _way_found(beat: Beat, event: e.WayFound, voice: Voice) -> Phrase:
    ago = voice.day - event.since_day
    since = {0: "", 1: " since the day before"}.get(ago, f" since day {event.since_day}")
    far = voice.grid.distance(event.believed, event.hex)
    way = voice.grid.straight_line(event.believed, event.hex)
    off = "a hex" if far == 1 else counted(far, "hex", "hexes")
    off += f" {COMPASS[way]} of" if way else " from"
    voice.on_road = False
    return phrase(
        f"{capital(time_of(beat.watch))} they took their bearings and found that ",
        strong("they had been lost"),
        f"{since}. They were in {event.hex}, {off} where they thought.",
    )


def _camp(beat: Beat, event: e.CampMade, voice: Voice) -> Phrase:
    where = phrase(f" {within(beat.terrain)}", hexes(beat.hex)) if beat.hex and beat.terrain else []
    return phrase(voice.one_of(*_CAMPS[event.camp]).format(who=event.who), where, ".")


def _meals(beat: Beat, event: e.MealsFound, voice: Voice) -> Phrase:
    if len(event.fed) > 1:
        return phrase(f"{event.who} foraged well enough to feed {event.fed[-1]} too.")
    found = ("lived off the land", "found a meal along the way")
    return phrase(f"{event.who} {voice.one_of(*found) if event.fed else 'foraged in vain'}.")


def _condition(event: e.ConditionGained | e.ConditionLost) -> str:
    describes = re.search(
        r"(?i)(ed|ing|less|ous|ic|y|ble|^slow|^lame|^blind|^deaf)$", event.condition
    )
    if isinstance(event, e.ConditionGained):
        return f"{event.who} {'was left' if describes else 'was struck by'} {event.condition}."
    return f"{event.who} {'was no longer' if describes else 'was free of'} {event.condition}."


def _checked(event: e.CheckShown) -> str:
    what = event.title if re.search("check|save", event.title) else f"check ({event.title})"
    return f"{event.who} {'passed' if event.passed else 'failed'} the {what}."


def _encounter(beat: Beat, event: e.EncounterTold, voice: Voice) -> Phrase:
    when = f" {time_of(event.watch)}" if event.watch else ""
    if stopped(event.text) == event.text or len(event.text.split()) > 6:
        return phrase(strong(f"An encounter{when}."), " ", stopped(event.text))
    return phrase(capital(f"{when} they met ".lstrip()), strong(_uncapped(event.text)), ".")


def _uncapped(text: str) -> str:
    """Only a word that cannot be a name is safe to put in lower case."""
    small = r"(An?|The|Some|Several|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten) [a-z]"
    return text[0].lower() + text[1:] if re.match(small, text) else text


def _sign(beat: Beat, event: e.SignTold, voice: Voice) -> Phrase:
    when = f"{time_of(event.watch)} " if event.watch else ""
    return phrase(capital(f"{when}they came on a sign: "), stopped(event.text))


def _resources(beats: Sequence[Beat], voice: Voice) -> Iterator[Phrase]:
    changes: dict[tuple[str, bool, str], Counter[str]] = {}
    for event in _each(e.ResourceChanged, beats):
        kind = event.what, event.change > 0, event.reason
        changes.setdefault(kind, Counter())[event.who or "they"] += abs(event.change)
    for (what, gained, reason), by in changes.items():
        if what == "fatigue":
            tired = _TIRED.get(reason, _TIRED[""]) if gained else "{who} felt the better for it."
            yield phrase(tired.format(who=listed(by)))
            continue
        verb = _VERBS.get(what, ("gained", "used"))[not gained]
        if len(by) > 1 and len(set(by.values())) == 1:
            text = f"{listed(by)} each {verb} {amount(max(by.values()), what)}"
        else:
            text = listed(f"{who} {verb} {amount(n, what)}" for who, n in by.items())
        yield phrase(strong(capital(text)) if what == "hp" and not gained else capital(text), ".")


def _idle(beats: Sequence[Beat], voice: Voice) -> Iterator[Phrase]:
    rested = all(event.activity == "rest" for event in _each(e.WatchAdvanced, beats))
    first, last = beats[0].watch, beats[-1].watch
    if rested and first == DAYLIGHT:
        return  # Turning in early is no news.
    long = time_of(first) if first == last else "until the afternoon"
    if first < last == DAYLIGHT:
        long = "all day" if first == 1 else "for the remainder of the day"
    yield phrase(f"They {'rested' if rested else 'stayed where they were'} {long}.")


def _placed(beat: Beat, event: e.PartyPlaced, voice: Voice) -> Phrase:
    return phrase(
        f"The story moves to {event.hex}{f', {within(event.terrain)}' if event.terrain else ''}."
    )


def _presence(beat: Beat, event: e.PresenceChanged, voice: Voice) -> Phrase:
    if event.presence == "present":
        return phrase(f"{event.who} rejoined the party.")
    return phrase(
        strong(f"{event.who} left the party"), f": {stopped(event.reason)}" if event.reason else "."
    )


def _downtime(beat: Beat, event: e.DaysPassed, voice: Voice) -> Phrase:
    days = "A day" if event.days == 1 else f"{event.days:,} days"
    days += " of downtime" if beat.watch == 1 else " of downtime followed"
    return phrase(days, f": {stopped(event.doing)}" if event.doing else ".")


def _one_by_one(write: Callable[[Beat, Any, Voice], Phrase]) -> Writer:
    return lambda beats, voice: (write(beat, beat.event, voice) for beat in beats)


def _saying(write: Callable[[Any], str]) -> Writer:
    return lambda beats, voice: (phrase(write(beat.event)) for beat in beats)


def _weather(beats: Sequence[Beat], voice: Voice) -> Iterator[Phrase]:
    weather = _each(e.WeatherChanged, beats)[-1].weather
    yield phrase(f"{capital(time_of(beats[-1].watch))} the weather turned {weather}.")


def _forced(beats: Sequence[Beat], voice: Voice) -> Iterator[Phrase]:
    yield phrase("With a full day's travel behind them, they forced the march.")


WRITERS: dict[type[PublicEvent], Writer] = {
    **dict.fromkeys(TREK, tell_trek),
    e.MarchForced: _forced,
    e.Foraged: _forage,
    e.PreyTracked: _hunt,
    e.PreyAttacked: _hunt,
    e.HexSearched: _one_by_one(_search),
    e.HexRevealed: _revealed,
    e.WayFound: _one_by_one(_way_found),
    e.CampMade: _one_by_one(_camp),
    e.EncounterTold: _one_by_one(_encounter),
    e.SignTold: _one_by_one(_sign),
    e.ResourceChanged: _resources,
    e.WatchAdvanced: _idle,
    e.WeatherChanged: _weather,
    e.PartyPlaced: _one_by_one(_placed),
    e.PresenceChanged: _one_by_one(_presence),
    e.DaysPassed: _one_by_one(_downtime),
    e.HardshipMet: _saying(lambda v: _HARDSHIPS[v.hardship].format(who=listed(v.who or [""]))),
    e.TransportChanged: _saying(
        lambda v: _TRANSPORT.get(v.transport, f"They went on by {v.transport}.")
    ),
    e.CharacterJoined: _saying(lambda v: f"{v.who} joined the party."),
    e.CharacterRenamed: _saying(lambda v: f"{v.who} is now called {v.name}."),
    e.ConditionGained: _saying(_condition),
    e.ConditionLost: _saying(_condition),
    e.CheckShown: _saying(_checked),
    e.MealsFound: _one_by_one(_meals),
    e.RollShown: _saying(
        lambda v: f"{capital(v.purpose) or 'A roll'} ({v.expression}) came to {v.total:,}."
    ),
    e.ResultRevealed: _saying(lambda v: stopped(v.text)),
}


def is_worth_telling(beat: Beat) -> bool:
    """What is not must be dropped before runs are formed, or the break would show it was there."""
    match event := beat.event:
        case e.WatchAdvanced():
            return event.activity in ("rest", "wait") and beat.watch <= DAYLIGHT
        case e.ResourceChanged():
            return not event.reason or (event.what == "fatigue" and event.change > 0)
        case e.CheckShown():
            return event.free
        case e.WayFound():
            return event.hex != event.believed
        case e.PresenceChanged():
            return event.presence != "absent"
        case e.WeatherChanged():
            return event.weather != beat.weather
    return isinstance(event, e.Told) or type(event) in WRITERS
