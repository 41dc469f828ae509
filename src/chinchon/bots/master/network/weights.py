"""The files that hold what training learned: each is a `Model`, as 32-bit floats."""

from functools import cache
from importlib.resources import files

from chinchon.bots.master.backend.plain import Backend
from chinchon.bots.master.network.model import Model


@cache
def shipped_model(backend: Backend, duel: bool) -> Model:
    """A duel has a network of its own, which plays it better than a shared one."""
    file = files("chinchon.bots.master.network") / ("two.weights" if duel else "more.weights")
    return backend.load(Model, file.read_bytes())
