"""A run of travel, told as the party believed it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from journal.model.events import public as e
from journal.model.hexes import COMPASS
from journal.model.wording import miles
from journal.publish.chronicle import Beat
from journal.publish.text import Phrase, hexes, joined, named, phrase
from journal.publish.voice import Voice

_OPEN_COUNTRY = ("plains", "desert", "arctic", "hills", "mountains", "moors", "sea", "lake")
_REACHING: dict[str | None, str] = {"coast": "to", "sea": "out over", "lake": "out over"}


@dataclass
class _Stretch:
    """Travel of one kind, on the road or off it."""

    start: Beat
    road: bool
    legs: list[e.Travelled] = field(default_factory=list)
    entered: list[e.HexEntered] = field(default_factory=list)
    scenery: list[e.ScenerySeen] = field(default_factory=list)


def tell_trek(beats: Sequence[Beat], voice: Voice) -> Iterator[Phrase]:
    stretches = [_Stretch(beats[0], road=False)]
    for beat in beats:
        event, last = beat.event, stretches[-1]
        if isinstance(event, e.Travelled):
            if not last.legs or event.road != last.road:
                stretches.append(last := _Stretch(beat, event.road))
            last.legs.append(event)
        elif isinstance(event, e.HexEntered):
            last.entered.append(event)
        elif isinstance(event, e.ScenerySeen):
            last.scenery.append(event)
    for stretch in stretches:
        if stretch.legs:
            yield phrase(_setting_off(stretch, voice), _country(stretch), ".")
            voice.has_set_out, voice.on_road = True, stretch.road
        yield from _sights(stretch, voice)


def _setting_off(stretch: _Stretch, voice: Voice) -> Phrase:
    start = stretch.start
    far = miles(sum((leg.share * leg.hex_miles for leg in stretch.legs), Fraction(0)))
    turns = [COMPASS[way] for way, _ in groupby(leg.direction for leg in stretch.legs)]
    way = " and then ".join(turns) if len(turns) < 3 else "by a winding way"
    going = f"{_verb(stretch, voice)} {far} {way}"
    if voice.has_set_out or start.hex is None:
        return phrase(f"They {going}")
    origin = phrase(named(start.landmarks[0]), hexes(start.hex)) if start.landmarks else start.hex
    return phrase("From ", origin, f" the party {going}")


def _verb(stretch: _Stretch, voice: Voice) -> str:
    transport = stretch.start.transport
    if transport in ("riverboat", "ship"):
        return "sailed"
    if stretch.road:
        kept = voice.one_of("followed the road", "kept to the road for")
        return kept if voice.on_road else "took the road"
    if voice.on_road:
        return f"left the road and {'rode' if transport == 'mounts' else 'struck out'}"
    if transport == "mounts":
        return voice.one_of("rode", "rode on") if voice.has_set_out else "rode"
    onward = ("pushed on", "travelled", "pressed on", "made their way")
    return voice.one_of(*onward) if voice.has_set_out else "went"


def _country(stretch: _Stretch) -> Phrase:
    before = stretch.start.terrain
    if not stretch.entered:
        return phrase(f" {_crossing(before)} the {before}" if before else "")
    parts = []
    for terrain, group in groupby(stretch.entered, lambda entered: entered.terrain):
        how = _crossing(terrain) if terrain == before else _REACHING.get(terrain, "into")
        the = " the" * (terrain in _REACHING)
        parts.append(phrase(f"{how}{the} {terrain}", hexes(*(entered.hex for entered in group))))
        before = terrain
    return phrase(", ", joined(parts))


def _crossing(terrain: str | None) -> str:
    return "along" if terrain == "coast" else "across" if terrain in _OPEN_COUNTRY else "through"


def _sights(stretch: _Stretch, voice: Voice) -> Iterator[Phrase]:
    new = {(seen.hex, name): None for seen in stretch.scenery for name in seen.news.features}
    old = {(each.hex, name): None for each in stretch.entered for name in each.sights}
    for seen in stretch.scenery:
        if seen.terrain:
            yield phrase(f"The country about them turned to {seen.terrain}.")
    for places, verbs in (
        ([each for each in old if each not in new], ("reached", "came to")),
        (list(new), ("came upon", "found")),
    ):
        if places:
            listed = joined(phrase(named(name), hexes(hex)) for hex, name in places)
            yield phrase(f"They {voice.one_of(*verbs)} ", listed, ".")
    for seen in stretch.scenery:
        if seen.news.rivers and stretch.start.transport != "riverboat":
            yield phrase("A river ran through the land", hexes(seen.hex), ".")
            break
