"""Splits a typed line into words. Unlike a shell's, it leaves apostrophes, \\ and # alone."""

import re

from journal.cli.terminal import UNPRINTABLE
from journal.model.refusal import Refusal

_QUOTED = r""""([^"]*)"|“([^”]*)”|'((?:[^']|(?<=\w)'(?=\w))*)'"""
_WORD = rf"""([\w.-]+=)?(?:{_QUOTED})(?=\s|$)|\S+"""
_OPTION = r"--[\w=]+(?:\s+\d+)?"
_ONE_QUOTATION = rf"(?:{_OPTION}\s+)?(?:{_QUOTED})(?:\s+{_OPTION})?"


def split_words(line: str) -> list[str]:
    words = []
    for match in re.finditer(_WORD, line):
        quoted = next((text for text in match.groups()[1:] if text is not None), None)
        if quoted is None and match[0].startswith(('"', "“")):
            raise Refusal(
                f"The quotation at {match[0][:30]} is not closed.", "End it with a quote."
            )
        words.append(match[0] if quoted is None else (match[1] or "") + quoted)
    return words


def split_prose(line: str) -> list[str]:
    """Quotation marks are part of free text, unless one pair holds the whole of it."""
    return split_words(line) if re.fullmatch(_ONE_QUOTATION, line.strip()) else line.split()


def cleaned(word: str) -> str:
    if re.search("[\ud800-\udfff]", word):
        raise Refusal("The command has bytes that are not text.", "Set the terminal to UTF-8.")
    return UNPRINTABLE.sub(" ", word)
