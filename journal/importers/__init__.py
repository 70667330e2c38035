"""Reads the referee's own files into things that can be stored."""
