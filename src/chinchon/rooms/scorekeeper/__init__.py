"""Score sheets for games played with real cards."""
