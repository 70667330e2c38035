"""A table that can be rolled on."""

from dataclasses import dataclass
from typing import NamedTuple


class Row(NamedTuple):
    low: int
    high: int
    cells: tuple[str, ...]
    second: tuple[int, int] | None = None
    """The range on the second die, in a table that is rolled in two stages."""


@dataclass(frozen=True)
class Table:
    name: str
    die: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    second_die: str = ""
    block: str = ""
    """Its Obsidian block id, by which other tables may refer to it."""
    source: str = ""
    """The name of the file that it came from."""

    def rows_for(self, total: int) -> list[Row]:
        return [row for row in self.rows if row.low <= total <= row.high]
