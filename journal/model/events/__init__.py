"""Everything that can happen, as frozen models."""
