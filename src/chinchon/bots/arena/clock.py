"""The move clock."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

_AGAIN = 0.1  # seconds until a bot that has swallowed the interruption gets another


class OutOfTime(BaseException):
    """Not an `Exception`, so that a bot's own handlers let it pass."""


@contextmanager
def timed(seconds: float | None) -> Iterator[None]:
    """Interrupt the block once its time is up. Windows has no such timer, and judges it when it ends."""
    if seconds is None:
        yield
        return
    start = perf_counter()
    if sys.platform == "win32":
        yield
    else:
        before = signal.signal(signal.SIGALRM, _interrupt)
        try:
            signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, before)
    if perf_counter() - start > seconds:
        raise OutOfTime


def _interrupt(*_: object) -> None:
    raise OutOfTime
