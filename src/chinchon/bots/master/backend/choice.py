"""Which back end plays: the plain one, until there is machine code."""

import warnings
from functools import cache
from importlib.util import find_spec
from threading import Lock, Thread

from chinchon.bots.master.backend.plain import PLAIN, Backend

PLAYING = "chinchon.bots.master.search.sampling"

_best = PLAIN
_starting = Lock()


def backend() -> Backend:
    """The fastest that there is right now. The first call loads machine code, or starts to compile it."""
    with _starting:
        _start()
    return _best


def ready() -> bool:
    """Whether machine code is running."""
    return backend() is not PLAIN


def warm_up() -> Backend:
    """Wait for the compiler, if it is at work. For long jobs, which it makes some fifty times faster."""
    with _starting:
        compiling = _start()
    if compiling:
        compiling.join()
    return _best


@cache
def _start() -> Thread | None:
    global _best
    if not find_spec("numba"):
        return None
    from chinchon.bots.master.backend import native

    if cached := native.from_cache(PLAYING):
        _best = cached
        return None

    def build() -> None:
        global _best
        try:
            _best = native.build(PLAYING)
        except OSError as error:
            warnings.warn(f"master goes on in plain Python, which is slower. {error}", stacklevel=1)

    compiling = Thread(target=build, name="master-compiler", daemon=True)
    compiling.start()
    return compiling
