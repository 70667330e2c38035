"""Turns a session or a map into files."""

from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from journal.campaign.campaign import Campaign
from journal.campaign.chapters import chapter
from journal.campaign.moments import between, session_span
from journal.cli.desk import Desk
from journal.cli.writing import check_outside_site, check_replaceable, write_whole
from journal.history.records import Point
from journal.model.refusal import Refusal
from journal.publish.chapter import Chapter
from journal.publish.chart import Chart, players_chart
from journal.publish.chronicle import Chronicle
from journal.publish.discord import messages
from journal.publish.drawing import lay_out
from journal.publish.escaping import Address
from journal.publish.marks import is_untouched, sealed
from journal.publish.recap import session_chart, write_recap
from journal.publish.rendering import Press
from journal.rules.in_force import rules_in_force
from journal.views.edition import referee_chart, secret_days, true_route
from journal.views.lines import Line

FORMATS = ("md", "html", "discord")
_LARGEST = 500_000_000


class Edition(NamedTuple):
    format: str
    path: Path | None
    """None for text alone, with no picture beside it."""
    with_rolls: bool = False
    for_referee: bool = False


def picture(chart: Chart, press: Press, path: Path) -> bytes:
    """As PNG if the file's name says so, and otherwise as SVG."""
    drawing = lay_out(chart)
    svg = press.render("map", "svg", map=drawing, alone=True)
    if path.suffix.lower() != ".png":
        return sealed(svg, chart.for_referee)
    from journal.publish.raster import png

    return png(svg, drawing)


def edition(campaign: Campaign, told: Chapter, press: Press, wanted: Edition) -> dict[Path, bytes]:
    chronicle, (format, path, with_rolls, for_referee) = Chronicle(told), wanted
    values: dict[str, object] = {"recap": write_recap(chronicle, with_rolls or for_referee)}
    chart = session_chart(chronicle)
    if for_referee:
        start, end = session_span(campaign, told.number)
        entries = [entry for _, entry in between(campaign, start, end)]
        legs = [*chronicle.route, *true_route(entries)]
        chart = chart and referee_chart(campaign.state_at(end), legs, cropped=True)
        values["secrets"] = secret_days(entries)
    name, stem = "referee" if for_referee else "recap", f"session-{told.number}"
    if format == "html":
        values["map"] = chart and lay_out(chart)
        return {path or Path(): sealed(press.render(name, format, **values), for_referee)}
    beside = (
        path
        and chart
        and (
            path / f"{stem}-map.png"
            if format == "discord"
            else path.with_name(f"{path.stem}-map.svg")
        )
    )
    pictures = {beside: picture(chart, press, beside)} if beside and chart else {}
    text = press.render(name, format, picture=beside and Address(quote(beside.name)), **values)
    if format == "md":
        return {path or Path(): sealed(text, for_referee) if path else text.encode(), **pictures}
    pieces = enumerate(messages(text), start=1)
    return {(path or Path()) / f"{stem}-{n}.txt": piece.encode() for n, piece in pieces} | pictures


def _may_replace(path: Path, for_referee: bool, force: bool) -> bool:
    return force or (
        path.stat().st_size < _LARGEST and is_untouched(path.read_bytes(), for_referee)
    )


def write_files(desk: Desk, files: dict[Path, bytes], for_referee: bool, force: bool) -> None:
    """Secrets never take the place of a players' file, which may already be shared."""
    what = f"the journal's own, {'for you' if for_referee else 'for the players'} and unedited"
    for path in files:
        if for_referee:
            check_outside_site(path)
        check_replaceable(path, what, partial(_may_replace, for_referee=for_referee, force=force))
    for path, data in files.items():
        desk.afterwards(partial(write_whole, path, [data], private=for_referee))


def write_map(desk: Desk, point: Point, path: Path, for_players: bool, force: bool) -> None:
    """The whole map at a point, with the route of the session that was then the latest."""
    if path.suffix.lower() not in (".svg", ".png"):
        raise Refusal(f"{path} is neither SVG nor PNG.", "End its name with .svg or .png.")
    campaign = desk.campaign
    then = campaign.loader.load(point)
    state, route = then.state, Chronicle(chapter(campaign, now=then)).route
    if for_players:
        chart = players_chart(state.players, rules_in_force(state).hex_miles, route)
    else:
        span = session_span(campaign, state.players.sessions.latest, then)
        legs = true_route(entry for _, entry in between(campaign, *span))
        chart = referee_chart(state, [*route, *legs], cropped=False)
    write_files(desk, {path: picture(chart, Press(), path)}, not for_players, force)
    whose = "the players' map" if for_players else "the referee's map, secrets and all,"
    desk.show([Line(f"Wrote {whose} to {path}")])
