"""Which place a toponym means: its candidates, what the text says of them, and their ranking."""
