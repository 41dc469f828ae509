"""The strongest bot. Only `MasterBot` is public, through `chinchon.bots`.

Its kernel is `engine`, `network`, `search` and `training`: Python in the narrow style that `backend` can
compile. Compiled code never allocates, so callers pass it structs.
"""

from chinchon.bots.master.backend.choice import ready, warm_up
from chinchon.bots.master.bot import FULL_EFFORT, MasterBot, quick_effort

__all__ = ["FULL_EFFORT", "MasterBot", "quick_effort", "ready", "warm_up"]
