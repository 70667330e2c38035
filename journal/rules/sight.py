"""What the party sees, filed under the hex it believes, and how its map is mended."""

from dataclasses import replace
from typing import Any

from journal.model.events.public import HexRevealed, HexSearched, ScenerySeen, WayFound
from journal.model.events.secret import CorrectionsHeld
from journal.model.hexes import Hex
from journal.model.knowledge import Knowledge, Level
from journal.rules.turn import Turn
from projections.world import Place


def in_plain_sight(place: Place, level: Level) -> Knowledge:
    return Knowledge(level, place.terrain, place.named("plain"), place.roads, place.rivers)


def hold_correction(turn: Turn[Any], hex: Hex, under: Hex, news: Knowledge) -> None:
    """Before a lost party files news of one hex under another, note what each should say."""
    if astray := turn.state.secrets.astray:
        corrected = {each: truly_known(turn, each) for each in (under, hex)}
        corrected[hex] = corrected[hex].plus(news)
        if not corrected.items() <= astray.corrected.items():
            turn.emit(CorrectionsHeld(corrected=corrected))


def _novel(turn: Turn[Any], hex: Hex, under: Hex, news: Knowledge) -> Knowledge:
    """The part of the news that the players' map lacks. Misfiled terrain erases nothing."""
    known = turn.state.players.map[under]
    novel = news.less(known)
    return replace(novel, terrain=None) if known.terrain and hex != under else novel


def look_around(turn: Turn[Any]) -> None:
    """Let the party see whatever is new to it in the hex that it is truly in."""
    if turn.state.hex is None:
        return
    here, believed = turn.here, turn.believed
    seen = in_plain_sight(turn.state.place, "visited")
    hold_correction(turn, here, believed, seen)
    news = _novel(turn, here, believed, seen)
    terrain = None if seen.terrain == turn.party.terrain else seen.terrain
    if terrain or news != Knowledge():
        turn.emit(ScenerySeen(hex=believed, news=news, terrain=terrain))


def learn(
    turn: Turn[Any], event: type[HexSearched | HexRevealed], hex: Hex, under: Hex, news: Knowledge
) -> None:
    hold_correction(turn, hex, under, news)
    turn.emit(event(hex=under, news=_novel(turn, hex, under, news)))


def truly_known(turn: Turn[Any], hex: Hex) -> Knowledge:
    """What the players know of a hex, leaving out what they have misfiled there."""
    astray, known = turn.state.secrets.astray, turn.state.players.map[hex]
    return astray.corrected.get(hex, known) if astray else known


def contradiction(turn: Turn[Any], under: Hex) -> str:
    """How what a lost party sees differs from its map of the hex that it believes it is in."""
    place, known = turn.state.place, turn.state.players.map
    if under == turn.here:
        return ""
    expected = known[under]
    if expected.terrain and expected.terrain != place.terrain:
        return f"They expect {expected.terrain} and see {place.terrain}."
    landmarks = turn.state.world[under].named("plain")
    if missing := [n for n in expected.features if n in landmarks and n not in place.named()]:
        return f"They expect {missing[0]} and do not see it."
    familiar = set(known[turn.here].features) & set(truly_known(turn, turn.here).features)
    if misplaced := [n for n in place.named("plain") if n in familiar and n not in landmarks]:
        return f"They see {misplaced[0]}, which their map puts in {turn.here}."
    seen = in_plain_sight(place, "visited")
    if not (set(expected.roads) <= set(seen.roads) and set(expected.rivers) <= set(seen.rivers)):
        return "A road or river on their map is not there."
    return ""


def find_the_way(turn: Turn[Any]) -> None:
    """Belief jumps to the truth, and what the party saw moves to its true place."""
    astray = turn.state.secrets.astray
    if astray:
        turn.emit(
            WayFound(
                hex=astray.hex,
                believed=turn.believed,
                progress=astray.progress,
                since_day=astray.since_day,
                corrected=dict(astray.corrected),
            )
        )
