"""Matches between bots over whole games, on mirrored deals. docs/arena.md gives the method."""
