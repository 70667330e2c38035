"""Cuts a recap into messages that Discord will take."""

import re
from collections.abc import Iterator

LIMIT = 2_000


def _length(text: str) -> int:
    """As Discord counts, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _packed(parts: Iterator[str], joint: str, limit: int) -> Iterator[str]:
    piece = ""
    for part in parts:
        if piece and _length(piece + joint + part) > limit:
            yield piece
            piece = ""
        piece += joint + part if piece else part
    if piece:
        yield piece


def _paragraphs(text: str) -> Iterator[str]:
    """Each with any heading before it. One that is too long by itself is cut between words."""
    for paragraph in re.findall(r"(?:#.*\n\n)?(?:.+\n?)+", text):
        paragraph = paragraph.strip()
        if _length(paragraph) <= LIMIT:
            yield paragraph
            continue
        quote = "> " if re.search(r"^> ", paragraph, re.M) else ""
        words = (word[0] for word in re.finditer(r"(?:\\.|@\u200b|[^ ]){1,400}", paragraph))
        first, *others = _packed(words, " ", LIMIT - len(quote))
        yield from (first, *(quote + other for other in others))


def messages(text: str) -> list[str]:
    return list(_packed(_paragraphs(text), "\n\n", LIMIT))
