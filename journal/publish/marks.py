"""How the journal knows its own files again, by their first bytes."""

import re

PLAYERS = b"journal: for the players"
REFEREE = b"journal: for the referee alone"


def is_for_referee(start: bytes) -> bool:
    return REFEREE in start


def is_for_players(start: bytes) -> bool:
    return not is_for_referee(start) and bool(PLAYERS in start or re.match(rb"# Session \d", start))
