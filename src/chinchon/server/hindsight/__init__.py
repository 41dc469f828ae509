"""Looking back on a finished game: its record, its replay and its review."""
