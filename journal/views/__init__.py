"""What the referee is shown, as lines that any interface can draw."""
