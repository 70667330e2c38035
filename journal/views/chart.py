"""The map about a hex, in text."""

from collections.abc import Iterator

from journal.model.hexes import Hex, coordinates, label
from journal.views.lines import Line
from projections.referee import State

_CELL = 10
_COLUMNS, _ROWS = range(-3, 4), range(-2, 3)
_LEVELS = {"unknown": "", "rumoured": "?", "seen": ".", "visited": ":", "explored": "!"}
_LEGEND = (
    "@ party   & believed   * feature   = road   ~ river",
    "? rumoured   . seen from afar   : visited   ! explored",
)


def _cell(state: State, hex: Hex) -> tuple[str, str]:
    known, shown = state.players.map[hex], state.world[hex]
    party = "@" if hex == state.hex else "&" * (hex == state.players.party.hex)
    marks = "*" * bool(shown.features) + "=" * bool(shown.roads) + "~" * bool(shown.rivers)
    if not (shown.terrain or party or marks or _LEVELS[known.level]):
        return "", ""
    return f"{hex}{_LEVELS[known.level]}{party}", f"{(shown.terrain or '')[:6]}{marks}"


def chart_lines(state: State, centre: Hex) -> Iterator[Line]:
    grid, (column, row) = state.players.grid, coordinates(centre)
    canvas = [""] * (4 * len(_ROWS) + 2)
    for x, across in enumerate(_COLUMNS):
        for y, down in enumerate(_ROWS):
            if grid.top == "flat":
                left, top = x * _CELL, 4 * y + 2 * grid.is_shifted(column + across)
            else:
                left, top = x * _CELL + _CELL // 2 * grid.is_shifted(row + down), 3 * y
            cell = _cell(state, label(column + across, row + down))
            for line, text in enumerate(cell, start=top):
                canvas[line] = canvas[line].ljust(left) + text
    drawn = "\n".join(line.rstrip() for line in canvas).strip("\n")
    yield from map(Line, drawn.split("\n"))
    yield Line()
    yield from (Line(text, "quiet") for text in _LEGEND)
