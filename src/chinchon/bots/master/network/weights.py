"""The files that hold what training learned: each is a `Model`, as 32-bit floats."""

from array import array
from functools import cache, lru_cache
from importlib.resources import files
from math import isfinite

from chinchon.bots.master.backend.plain import Backend
from chinchon.bots.master.network.model import Model


@cache
def shipped_model(backend: Backend, duel: bool) -> Model:
    """A duel has a network of its own, which plays it better than a shared one."""
    return backend.load(Model, _shipped(duel))


@lru_cache(maxsize=16)
def own_model(backend: Backend, weights: bytes) -> Model:
    return backend.load(Model, weights)


def fits(weights: bytes) -> bool:
    return len(weights) == len(_shipped(duel=True)) and all(map(isfinite, array("f", weights)))


def _shipped(duel: bool) -> bytes:
    return (files("chinchon.bots.master.network") / ("two.weights" if duel else "more.weights")).read_bytes()
