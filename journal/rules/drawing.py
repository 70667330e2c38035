"""Rolling on the referee's tables: the row, the column, and the dice and tables within."""

import re
from typing import Any

from journal.model.events.secret import ResultRolled
from journal.model.notation import parse_dice
from journal.model.refusal import Refusal, find
from journal.model.tables import Row, Table
from journal.rules.inputs import NUMBER, TABLE
from journal.rules.turn import Turn

MAX_DEPTH = 20
MAX_DRAWS = 200
MAX_LENGTH = 20_000

_WITHIN = re.compile(
    r"(?:dice:\s*)?\[\[(?P<link>[^\[\]]{1,200})\]\]"
    r"|\broll\s+(?:again\s+)?on\s+(?:the\s+)?(?P<named>[^.,;:()\[\]]{1,200})"
    r"|(?:dice:\s*)?(?<![\w/])(?P<dice>\d{0,3}d\d{1,4}(?:\s?[-+−×x*]\s?(?:\d{0,3}d)?\d+(?:,\d{3})*)*)"
    r"(?![\w%]|\s*[-+−×x*]\s*\d|\s+(?:\w+\s+)?(?:damage|dmg)\b)",
    re.I,
)


class TooDeep(Refusal):
    """Tables that lead to each other past the limit."""


class Draw:
    """One result, with all the rolls that it leads to."""

    def __init__(self, turn: Turn[Any]) -> None:
        self._turn, self._draws = turn, 0

    def roll(self, table: Table, column: str = "", dice: str = "", depth: int = 1) -> str:
        self._draws += 1
        if depth > MAX_DEPTH or self._draws > MAX_DRAWS:
            raise TooDeep(
                f"{table.name} leads to more than {MAX_DEPTH} tables within each other, "
                f"or {MAX_DRAWS} in all.",
                "Look for a table that always rolls on itself, and import the file again.",
            )
        row, working = self._row(table, dice or table.die)
        if row is None:
            self._turn.emit(ResultRolled(title=table.name, working=working, result="no such row"))
            return ""
        written = self._cells(table, row, column)
        self._turn.emit(ResultRolled(title=table.name, working=working, result=written))
        return self._filled(written, depth)[:MAX_LENGTH]

    def _row(self, table: Table, dice: str) -> tuple[Row | None, str]:
        rolled = self._turn.dice.roll(TABLE, dice)
        total, working = rolled.total, f"{dice}: {rolled.working}"
        if dice != table.die:
            # A modifier can carry the total off either end, where the end row stands.
            total = max(min(r.low for r in table.rows), min(total, max(r.high for r in table.rows)))
        rows = table.rows_for(total)
        if any(row.second for row in rows):
            second = self._turn.dice.roll(TABLE, table.second_die)
            working += f", then {table.second_die}: {second.working}"
            rows = [
                row for row in rows if row.second and row.second[0] <= second.total <= row.second[1]
            ]
        return (rows[0] if rows else None), working

    def _cells(self, table: Table, row: Row, column: str) -> str:
        """One column if it is named, or is headed with this terrain or season. Otherwise all."""
        cells = dict(zip(table.columns, row.cells, strict=True))
        fitting = (find(word, cells) for word in (column, *self._here_and_now()) if word)
        if len(cells) > 1 and (chosen := next(filter(None, fitting), None)):
            return cells[chosen]
        filled = {heading: cell for heading, cell in cells.items() if cell}
        if len(filled) == 1:
            return "".join(filled.values())
        return "; ".join(f"{heading}: {cell}" for heading, cell in filled.items())

    def _here_and_now(self) -> list[str]:
        turn = self._turn
        place, season = turn.state.place, turn.calendar.date(turn.calendar.day).season
        terrain = turn.rules.terrains.get(place.terrain)
        words = [place.region, place.terrain or "", *(terrain.also if terrain else ())]
        return [*words, season, "fall" * (season == "autumn"), turn.calendar.shift]

    def _filled(self, text: str, depth: int) -> str:
        return _WITHIN.sub(lambda match: self._replacement(match, depth), text)

    def _replacement(self, match: re.Match[str], depth: int) -> str:
        tables = self._turn.state.tables
        if match["dice"]:
            return self._number(match["dice"])
        if match["link"]:
            target, _, shown = match["link"].partition("|")
            name = re.split(r"#|(?=\^)", target)[-1].strip()
            table = tables.get(name)
            return self.roll(table, depth=depth + 1) if table else shown or name
        words = match["named"].split()
        for length in range(len(words), 0, -1):
            if table := tables.get(" ".join(words[:length])):
                rest = re.sub(r"(?i)^table\b", "", " ".join(words[length:])).strip()
                return f"{self.roll(table, depth=depth + 1)} {self._filled(rest, depth)}".strip()
        return match[0]

    def _number(self, dice: str) -> str:
        try:
            parse_dice(dice)
        except Refusal:
            return dice
        rolled = self._turn.dice.roll(NUMBER, dice)
        self._turn.emit(ResultRolled(title=dice, working=rolled.working, result=""))
        return f"{rolled.total:,}"
