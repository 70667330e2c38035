"""The referee's tables, and where each is rolled."""

from dataclasses import dataclass, field
from typing import NamedTuple

from journal.model.events import secret as e
from journal.model.tables import Table
from projections.fold import Fold
from projections.paged import Paged


class Binding(NamedTuple):
    purpose: str
    """encounter, sign or event."""
    where: str
    """A hex, a region, a terrain, or empty for everywhere."""
    when: str
    """day, night, or empty for both."""
    table: str
    column: str


class Shelf(Paged[str, Table | None]):
    """By name in lower case, a table to a page."""

    blank = None
    key_type = str

    def page_of(self, key: str) -> str:
        return key


@dataclass
class Tables:
    shelf: Shelf = field(default_factory=Shelf)
    names: dict[str, str] = field(default_factory=dict)
    """Each table's name, by every word that refers to it."""
    bindings: list[Binding] = field(default_factory=list)

    def get(self, word: str) -> Table | None:
        name = self.names.get(word.casefold())
        return self.shelf[name.casefold()] if name else None

    def all(self) -> list[Table]:
        return [table for name in dict.fromkeys(self.names.values()) if (table := self.get(name))]


fold = Fold[Tables]()


@fold.on(e.TablesImported)
def _imported(tables: Tables, event: e.TablesImported) -> None:
    for table in event.tables:
        tables.shelf[table.name.casefold()] = table
        tables.names.update(dict.fromkeys(table.words(), table.name))


@fold.on(e.TableRemoved)
def _removed(tables: Tables, event: e.TableRemoved) -> None:
    gone = event.name.casefold()
    tables.shelf[gone] = None
    tables.names = {word: name for word, name in tables.names.items() if name.casefold() != gone}
    tables.bindings = [each for each in tables.bindings if each.table.casefold() != gone]


@fold.on(e.TableBound)
def _bound(tables: Tables, event: e.TableBound) -> None:
    slot = event.purpose, event.where, event.when
    tables.bindings = [each for each in tables.bindings if each[:3] != slot]
    if event.table:
        tables.bindings.append(Binding(*slot, event.table, event.column))
