"""The append-only log of one campaign."""

import os
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Self, TypeVar

from eventsourcing.persistence import IntegrityError
from eventsourcing.sqlite import SQLiteApplicationRecorder

from journal.history.records import Record, Step
from journal.model.refusal import Refusal
from journal.store import rows
from journal.store.cache import Cache
from journal.store.database import (
    RESCUE,
    check_stamp,
    connect,
    explained,
    stamp,
    structure_fault,
)
from journal.store.rows import Row

T = TypeVar("T")

_BATCH = 128


class Overtaken(Exception):
    """Another writer appended first."""


class Log:
    """Appended records are staged, and can be read back, until `commit` stores all or none."""

    def __init__(self, path: Path, salvaging: bool = False) -> None:
        self.path = path
        self._datastore = connect(path, salvaging)
        self._recorder = SQLiteApplicationRecorder(self._datastore)
        self.cache = Cache(self._datastore)
        self._stored = 0
        self._staged: list[Row] = []
        self._batch: dict[int, Row] = {}
        self._parsed: dict[int, Record] = {}

    @classmethod
    def inspect(cls, path: Path) -> Self:
        """Open a campaign and read none of it yet, for it may be damaged."""
        log = cls(path, salvaging=True)
        with explained(path):
            check_stamp(log._datastore, path)
        return log

    @classmethod
    def open(cls, path: Path) -> Self:
        log = cls(path)
        with explained(path):
            check_stamp(log._datastore, path)
        log.catch_up()
        if not log.last:
            raise Refusal(f"{path} holds no campaign.", "Remove it, and use `journal new` again.")
        return log

    @classmethod
    def create(cls, path: Path) -> Self:
        """A new and empty log, in a file that only its owner can read."""
        try:
            os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        except FileExistsError:
            raise Refusal(f"{path} already exists.", "Choose another name.") from None
        log = cls(path)
        with explained(path):
            log._recorder.create_table()
            stamp(log._datastore)
        return log

    def close(self) -> None:
        self._datastore.close()

    @property
    def last(self) -> int:
        return self._stored + len(self._staged)

    def catch_up(self) -> bool:
        """Look for records that others have written, and say whether there were any."""
        with explained(self.path):
            latest = self._recorder.select_events(rows.STREAM, gt=self._stored, desc=True, limit=1)
        if latest and not isinstance(latest[0].originator_version, int):
            raise self.damaged(self._stored + 1, "it or a later one has lost its number")
        if latest:
            self._stored = latest[0].originator_version
        return bool(latest)

    def record(self, position: int) -> Record:
        record = self._parsed.get(position)
        if record is None:
            row, previous = self._row(position), self._batch.get(position - 1)
            record = self._parsed[position] = self._checked(rows.unseal, row, previous)
        return record

    def step(self, position: int) -> Step:
        record = self.record(position)
        if type(record) is not Step:
            raise self.damaged(position, "an entry should be there")
        return record

    def hash(self, position: int) -> str:
        return rows.hash_of(self._row(position)) if position else rows.NO_HASH

    def append(self, record: Record) -> int:
        self._staged.append(rows.seal(self.last + 1, self.hash(self.last), record))
        self._parsed[self.last] = record
        return self.last

    def append_row(self, row: Row) -> None:
        """Stage the next row of another log, exactly as it is."""
        self._staged.append(row)

    def checked_rows(self, last: int | None = None, parse: bool = True) -> Iterator[Row]:
        """The stored rows from the first on, each checked, up to a position or to the end."""
        previous = None
        for position, row in enumerate(islice(self._scan(), last), start=1):
            if row.originator_version != position:
                raise self.damaged(position, "it is missing")
            self._checked(rows.unseal if parse else rows.check_seal, row, previous)
            yield (previous := row)

    def check_structure(self, records: int) -> None:
        """Refuse a file that has rows past those that were reached, or is itself malformed."""
        if fault := structure_fault(self._datastore, records):
            raise Refusal(f"{self.path} is damaged after record {records}: {fault}.", RESCUE)

    def commit(self) -> None:
        if self._staged:
            with explained(self.path):
                try:
                    self._recorder.insert_events(self._staged)
                except IntegrityError as error:
                    raise Overtaken from error
            self._batch = {self.last: self._staged[-1]}
            self._stored, self._staged = self.last, []
        self.cache.flush()

    def discard(self) -> None:
        self._staged, self._parsed, self.cache.staged = [], {}, {}

    def _scan(self) -> Iterator[Row]:
        """Where SQLite cannot read a batch, it is read singly, to reach the very last good row."""
        after, size = 0, _BATCH
        while True:
            try:
                with explained(self.path):
                    found = self._recorder.select_events(rows.STREAM, gt=after, limit=size)
            except Refusal as refusal:
                if size == 1:
                    raise self.damaged(after + 1, "SQLite cannot read it") from refusal
                size = 1
                continue
            if not found:
                return
            yield from found
            after = found[-1].originator_version

    def _checked(self, check: Callable[[Row, Row | None], T], row: Row, previous: Row | None) -> T:
        try:
            return check(row, previous)
        except rows.Damaged as damage:
            raise self.damaged(row.originator_version, str(damage)) from damage

    def _row(self, position: int) -> Row:
        if position > self._stored:
            return self._staged[position - self._stored - 1]
        if position not in self._batch:
            self._fetch(position)
        return self._batch[position]

    def _fetch(self, position: int) -> None:
        """Read the rows about a position, since history is walked and seldom jumped over."""
        first = position - position % _BATCH
        with explained(self.path):
            found = self._recorder.select_events(rows.STREAM, gt=first - 1, lte=first + _BATCH - 1)
        self._batch = {row.originator_version: row for row in found}
        if len(self._parsed) > 4 * _BATCH:
            self._parsed = {}
        if position not in self._batch:
            raise self.damaged(position, "it is missing")

    def damaged(self, position: int, why: str) -> Refusal:
        return Refusal(
            f"Record {position} of {self.path} is damaged: {why}.",
            RESCUE,
        )
