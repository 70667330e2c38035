"""Deciders: they turn a command into events, and touch no file."""
