"""Hexes, time, dice, commands and events: the vocabulary of every other layer."""
