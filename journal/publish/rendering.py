"""Recaps through Jinja, with an environment for each format that escapes everything by default."""

import re
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from journal.publish.chapter import Chapter
from journal.publish.recap import write_recap

FORMATS = ("md", "html")

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Marks that mean something anywhere, in pairs (Obsidian), or at the start of a line.
_MARKS = re.compile(r"[\\`*_\[\]|~$#^]|(?<=%)%|(?<==)=|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def _markdown(value: object) -> str:
    text = _MARKS.sub(r"\\\g<0>", " ".join(re.split(r"\s+", str(value))))
    return _LIST_NUMBER.sub(r"\1\\\2", text).translate(_ENTITIES)


@cache
def _environment(format: str) -> Environment:
    return Environment(
        loader=PackageLoader("journal.templates", ""),
        undefined=StrictUndefined,
        autoescape=format == "html",
        finalize=_markdown if format == "md" else None,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render_recap(chapter: Chapter, format: str) -> str:
    return (
        _environment(format).get_template(f"recap.{format}.j2").render(recap=write_recap(chapter))
    )


def is_recap(start: bytes) -> bool:
    """Whether the first bytes of a file show that the journal wrote it."""
    return start.startswith(b"# Session ") or b'<meta name="generator" content="journal">' in start
