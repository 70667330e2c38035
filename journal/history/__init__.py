"""Stored records, and the history that is in effect among them."""
