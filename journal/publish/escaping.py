"""Keeps users' text as text in Markdown and on Discord."""

import re

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Marks that mean something anywhere, in pairs (Obsidian), or at the start of a line.
_MARKS = re.compile(r"[\\`*_\[\]|~$#^]|(?<=%)%|(?<==)=|^[-+=]")
_DISCORD_MARKS = re.compile(r"[\\`*_\[\]|~#<>]|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


class Address(str):
    """A web address that is already percent-encoded, and that a backslash would break."""


def _escaped(value: object, marks: re.Pattern[str]) -> str:
    text = marks.sub(r"\\\g<0>", re.sub(r"\s+", " ", str(value)))
    return _LIST_NUMBER.sub(r"\1\\\2", text)


def for_markdown(value: object) -> str:
    return value if isinstance(value, Address) else _escaped(value, _MARKS).translate(_ENTITIES)


def for_discord(value: object) -> str:
    """A space of no width after each @ is what keeps a mention from reaching anyone."""
    if isinstance(value, Address):
        return value
    return _escaped(value, _DISCORD_MARKS).replace("@", "@\u200b")
