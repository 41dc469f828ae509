"""The score sheet, for games played here and games played with real cards."""
