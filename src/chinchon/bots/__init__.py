"""Players that get one seat's view and nothing else."""

from chinchon.bots.levels import Bot, make_bot

__all__ = ["Bot", "make_bot"]
