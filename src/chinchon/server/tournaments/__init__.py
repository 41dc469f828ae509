"""Tournaments on the server, with real cards or online."""
