"""Sample campaigns, as scripts."""
