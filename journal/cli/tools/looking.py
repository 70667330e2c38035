"""Commands that show the campaign and change nothing."""

from itertools import islice
from typing import Annotated

from journal.campaign.campaign import Typed
from journal.cli.desk import Desk, Tool
from journal.model.commands import Argument, Option
from journal.model.hexes import parse_hex
from journal.rules.in_force import rules_in_force
from journal.rules.registry import system_named
from journal.views.chart import chart_lines
from journal.views.days import day_json, day_lines
from journal.views.entries import entry_json, log_lines
from journal.views.hexes import map_json, players_map_json
from journal.views.inputs import input_lines
from journal.views.lines import Line
from journal.views.status import status_json, status_lines


class _View(Tool):
    reads = "words"

    json: Annotated[bool, Option("Print JSON, secrets included")] = False


class _Recent(_View):
    last: Annotated[int | None, Argument("N", "How many of the latest", min=1, max=10**9)] = None
    all: Annotated[bool, Option("Show them all, as --json does")] = False

    def limit(self, usual: int) -> int | None:
        return self.last or (None if self.all or self.json else usual)


class Status(_View):
    """Show the time, the place, the party and anything owed."""

    examples = ("status", "status --json")

    def run(self, desk: Desk, typed: Typed) -> None:
        if self.json:
            desk.show_json(status_json(desk.campaign.state))
        else:
            desk.show(status_lines(desk.campaign.state))


class Log(_Recent):
    """Show the latest entries, with their secrets."""

    examples = ("log", "log 30", "log --json")

    def run(self, desk: Desk, typed: Typed) -> None:
        back = desk.campaign.entries_back()
        entries = [entry for _, entry in islice(back, self.limit(10))][::-1]
        if self.json:
            desk.show_json([entry_json(entry) for entry in entries])
            return
        if next(back, None):
            desk.show([Line("`log N` or `log --all` shows earlier entries.", "quiet"), Line()])
        desk.show(log_lines(entries, rules_in_force(desk.campaign.state).watches))


class Calendar(_Recent):
    """Show the latest days, with their weather and happenings."""

    examples = ("calendar", "calendar 30")

    def run(self, desk: Desk, typed: Typed) -> None:
        calendar = desk.campaign.state.players.calendar
        numbers = range(1, calendar.day + 1)[-(self.limit(7) or 0) :]
        if self.json:
            desk.show_json([day_json(calendar, number) for number in numbers])
        else:
            desk.show(day_lines(calendar, numbers))


class Map(_View):
    """Show the map around the party, or around a hex."""

    examples = ("map", "map 0810", "map --players")

    centre: Annotated[str | None, Argument("HEX", "The hex in the middle")] = None
    players: Annotated[bool, Option("Draw only what the players know and believe")] = False

    def run(self, desk: Desk, typed: Typed) -> None:
        state = desk.campaign.state
        if self.json:
            desk.show_json(players_map_json(state) if self.players else map_json(state))
            return
        party = state.players.party.hex if self.players else state.hex
        centre = parse_hex(self.centre) if self.centre else party or "0403"
        desk.show(chart_lines(state, centre, self.players))


class Dice(Tool):
    """List the rolls and answers that can be typed with a command."""

    examples = ("dice",)
    reads = "words"

    def run(self, desk: Desk, typed: Typed) -> None:
        desk.show(input_lines(system_named(desk.systems()[0])))
