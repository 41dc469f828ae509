"""Long work in a thread lets the other threads in.

Python takes the GIL from a thread only when another has waited for a whole switch interval. Each call that
lets go of it for an instant, to fetch a row or random bytes, starts that wait again. So a thread that
makes such calls one after another keeps the GIL.
"""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_ROWS_IN_A_TURN = 500


def give_way() -> None:
    time.sleep(0.0001)  # long enough for a thread that is waiting to wake


def giving_way(rows: Iterable[T]) -> Iterator[T]:
    for number, row in enumerate(rows, 1):
        yield row
        if not number % _ROWS_IN_A_TURN:
            give_way()
