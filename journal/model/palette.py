"""The colour of each terrain, on paper and on the terminal."""

from zlib import crc32

# Light enough for black ink. Colour is never the only sign of a terrain.
_COLOURS = {
    "plains": "e3e6a8",
    "coast": "f3e3b3",
    "hills": "d9bf8c",
    "forest": "8fbf88",
    "jungle": "63ab8a",
    "mountains": "b8b2ac",
    "swamp": "a3bfae",
    "moors": "cbb4cb",
    "badlands": "e0a888",
    "desert": "f5d68a",
    "arctic": "eef5f9",
    "sea": "93c0e3",
    "lake": "b5d9ee",
}
_SPARE = ("e8b9b9", "c3c9ef", "b7e0d8", "e9c9a1", "d4d4d4")


def colour_of(terrain: str) -> str:
    """As six hexadecimal digits. A house rule's terrain gets one by its name."""
    return _COLOURS.get(terrain) or _SPARE[crc32(terrain.encode()) % len(_SPARE)]
