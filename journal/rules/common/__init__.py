"""Commands that mean the same under every rule system."""
