"""A start in two halves. A device keeps a snapshot of its memory between them, and later starts from that."""

import gc
import random
from collections.abc import Callable
from importlib import import_module

from chinchon.pocket.host import MOUNTED, Pocket, pattern


def prepare() -> None:
    """The work that is the same at every start. It must draw on no chance, and know of nobody."""
    for module in ("chinchon.bots.master.deciding", "importlib.resources.readers"):
        import_module(module)
    for action in MOUNTED:
        pattern(action.path)
        _ = action.body
    # All this lasts as long as the worker, so no collection need look at it again.
    gc.collect()
    gc.freeze()


def begin(version: str, progress: Callable[[float], object]) -> Pocket:
    # Rooms take their chance from the system. This is for any library that does not.
    random.seed()
    return Pocket(version, progress)
