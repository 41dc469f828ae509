"""Players that get one seat's view and nothing else."""

from chinchon.bots.ladder import LADDER
from chinchon.bots.levels import Bot, make_bot
from chinchon.bots.master import MasterBot

__all__ = ["LADDER", "Bot", "MasterBot", "make_bot"]
