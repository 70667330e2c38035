"""What the players get, built from public events alone."""
