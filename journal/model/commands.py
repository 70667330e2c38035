"""What a typed command is made of. Interfaces build parsers and help from these declarations."""

from dataclasses import dataclass
from inspect import get_annotations
from typing import ClassVar, Literal, NamedTuple, dataclass_transform, get_origin


class Argument(NamedTuple):
    """Marks a field that is typed by position."""

    metavar: str
    help: str
    min: int | None = None
    max: int | None = None


class Option(NamedTuple):
    """Marks a field that is typed as `--name`."""

    help: str
    metavar: str | None = None
    min: int | None = None
    max: int | None = None
    counts: bool = False
    """Whether it takes no value and is repeated instead."""


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Command:
    """A frozen set of fields. The docstring is its help, and its first line the summary."""

    examples: ClassVar[tuple[str, ...]] = ()
    reads: ClassVar[Literal["dice", "words", "prose", "command"]] = "dice"
    """Whether `name=value` words are dice or arguments, or the rest is free text or a command."""

    def __init_subclass__(cls) -> None:
        # Making a dataclass is slow, so one is made only where a class adds fields.
        if set(map(get_origin, get_annotations(cls).values())) - {ClassVar}:
            dataclass(frozen=True, kw_only=True, eq=False, repr=False)(cls)
