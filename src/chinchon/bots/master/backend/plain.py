"""The back end that needs nothing but the standard library."""

from array import array
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from chinchon.bots.master.backend.structs import S, filled

P = ParamSpec("P")
R = TypeVar("R")


class Backend:
    """A struct may go only to the back end that made it."""

    def new(self, kind: type[S], **fields: Any) -> S:
        return kind(**fields)

    def load(self, kind: type[S], floats: bytes) -> S:
        """A struct that holds only floats, from 32 bits for each."""
        return filled(kind, iter(array("f", floats)))

    def call(self, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        return function(*args, **kwargs)


PLAIN = Backend()
