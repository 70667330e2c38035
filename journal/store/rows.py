"""Records as rows, each sealed with a hash that covers the row before it.

A row's state is the JSON object {"hash": …, "after": …, "record": …}, with its first two members
at fixed places so that they can be read without parsing the rest.
"""

from hashlib import sha256
from typing import TypeAlias

from eventsourcing.persistence import StoredEvent
from pydantic import ValidationError

from journal.history.records import Move, Record, Step

Row: TypeAlias = StoredEvent

STREAM = "campaign"
NO_HASH = "0" * 64

# A closed table. The library's own topics name a module, which opening a file would import.
_TYPES: dict[str, type[Step] | type[Move]] = {"step": Step, "move": Move}
_TOPICS = {kind: topic for topic, kind in _TYPES.items()}

_SEALED = 75
_HASH, _AFTER, _RECORD = slice(9, 73), slice(84, 148), slice(159, -1)


class Damaged(Exception):
    """A row is not what was written."""


def seal(position: int, after: str, record: Record) -> Row:
    return sealed(position, _TOPICS[type(record)], after, record.model_dump_json().encode())


def sealed(position: int, topic: str, after: str, body: bytes) -> Row:
    rest = b'"after":"%s","record":%s}' % (after.encode(), body)
    return StoredEvent(STREAM, position, topic, _seal(position, topic, rest) + rest)


def check_seal(row: Row, previous: Row | None) -> None:
    position, state = row.originator_version, row.state
    if not isinstance(state, bytes) or row.topic not in _TYPES:
        raise Damaged("it is not a kind of record that the journal writes")
    if state[:_SEALED] != _seal(position, row.topic, state[_SEALED:]):
        raise Damaged("it does not match its hash")
    if previous and isinstance(previous.state, bytes) and state[_AFTER] != previous.state[_HASH]:
        raise Damaged("the record before it is not the one that it was written after")


def unseal(row: Row, previous: Row | None) -> Record:
    check_seal(row, previous)
    position = row.originator_version
    try:
        record = _TYPES[row.topic].model_validate_json(body_of(row), strict=True)
    except ValidationError as error:
        raise Damaged("this version of the journal cannot read it") from error
    links = (
        (record.parent, record.base.position)
        if isinstance(record, Step)
        else (record.head, record.tip)
    )
    if min(links) < 0 or max(links) >= position:
        raise Damaged("it points to a record that does not come before it")
    return record


def body_of(row: Row) -> bytes:
    return row.state[_RECORD]


def hash_of(row: Row) -> str:
    return row.state[_HASH].decode("latin-1")


def _seal(position: int, topic: str, rest: bytes) -> bytes:
    digest = sha256(b"%d %s %s" % (position, topic.encode(), rest)).hexdigest()
    return b'{"hash":"%s",' % digest.encode()
