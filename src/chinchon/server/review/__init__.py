"""The review of a finished game, which a process of its own works out."""
