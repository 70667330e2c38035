"""Bringing the referee's own files into the campaign."""

import re
import tomllib
from dataclasses import replace
from typing import Annotated, Any

from journal.campaign.campaign import Typed
from journal.cli.desk import Desk, Tool
from journal.importers.files import name_of, read_text
from journal.model.commands import Argument, Option
from journal.model.events.base import Event
from journal.model.events.secret import HouseRulesSet, TableRemoved, TablesImported
from journal.model.refusal import Refusal
from journal.rules.drawing import linked_names
from journal.rules.house_rules import HouseRules
from journal.rules.turn import Play, Turn
from journal.views.entries import event_lines
from journal.views.lines import Line, public
from projections.referee import State

MAX_BYTES = 2_000_000
_MOST_REMARKS = 40
_TOML_LINE = re.compile(r"""^[ \t]*(\[[\w. "'-]+\][ \t]*(#.*)?\r?$|[\w."'-]+[ \t]*=)""", re.M)
_RULE_LINE = re.compile(r"^[ \t>]*\|?[ \t]*:?-+:?[ \t]*\|", re.M)


class _Adopt(Play):
    """Stores what a file held. The file is never read again."""

    events: tuple[Event, ...]

    def decide(self, turn: Turn[Any]) -> None:
        for event in self.events:
            turn.emit(event)


class Import(Tool):
    """Read tables from a Markdown file, or house rules from a TOML file.

    The file is copied into the campaign. Importing a file of the same name again replaces what it
    brought before.
    """

    examples = ("import encounters.md", "import house.toml --dry-run")
    reads = "words"

    file: Annotated[str, Argument("FILE", "A UTF-8 file of up to 2 MB")]
    dry_run: Annotated[bool, Option("Show what would be read, and store nothing")] = False

    def run(self, desk: Desk, typed: Typed) -> None:
        text, source = read_text(self.file, MAX_BYTES), name_of(self.file)
        is_rules = (
            _TOML_LINE.search(text) or source.lower().endswith(".toml")
        ) and not _RULE_LINE.search(text)
        events, remarks = (_house_rules if is_rules else _tables)(desk.campaign.state, source, text)
        if more := len(remarks[_MOST_REMARKS:]):
            remarks[_MOST_REMARKS:] = [f"and {more:,} more remarks"]
        notes = [public(f"{source}, {remark}", "alert") for remark in remarks]
        if self.dry_run:
            desk.show([Line("Nothing is stored. Importing would give:", "heading")])
            desk.show([*event_lines(events), *notes])
        else:
            desk.play(_Adopt(events=events), typed)
            desk.show(notes)


def _house_rules(state: State, source: str, text: str) -> tuple[tuple[Event, ...], list[str]]:
    try:
        changes = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        hint = (
            'Put words in straight quotes, as in forage = "hard". `journal rules` shows the form.'
        )
        raise Refusal(f"{source} is not valid TOML: {error}.", hint) from error
    others = [each for name, each in state.house_rules.items() if name != source]
    stored = HouseRules(state.players.system, others, source, text).checked(changes)
    return (HouseRulesSet(source=source, changes=stored),), []


def _tables(state: State, source: str, text: str) -> tuple[tuple[Event, ...], list[str]]:
    from journal.importers.grids import pipe_tables
    from journal.importers.tables import read_tables

    tables, remarks = read_tables(pipe_tables(text), source)
    if not tables:
        raise Refusal(
            f"{source} has no house rules, and no table that can be rolled.",
            "A table starts with a header such as | d6 | Result | and a line |---|---| below it.",
        )
    others = {each.name.casefold() for each in state.tables.all() if each.source != source}
    tables = [
        replace(t, name=f"{t.name} ({source})") if t.name.casefold() in others else t
        for t in tables
    ]
    known = {*state.tables.names, *(word for table in tables for word in table.words())}
    for table in tables:
        links = {name for row in table.rows for cell in row.cells for name in linked_names(cell)}
        missing = sorted(name for name in links if name.casefold() not in known)
        remarks += [
            f"{table.name}: there is no table {name} yet, so that link is only words"
            for name in missing
        ]
    kept = {table.name.casefold() for table in tables}
    gone = [
        t.name for t in state.tables.all() if t.source == source and t.name.casefold() not in kept
    ]
    return (
        *(TableRemoved(name=name) for name in gone),
        TablesImported(tables=tuple(tables)),
    ), remarks
