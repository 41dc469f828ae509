"""Hints and game review, on top of the bots' evaluation."""
