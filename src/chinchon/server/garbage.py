"""Collecting garbage without stopping every table.

A full collection visits every game in memory, which takes most of a second on a busy server. Games and
connections leave no cycles, so it can wait for a quiet moment. Meanwhile only what is young is collected,
and while that finds next to nothing, most of it is passed over too.
"""

import gc
import random
import time

TURN_SECONDS = 0.25
_BUSY = 100  # tables in use
_WHOLE_WHEN_QUIET, _WHOLE_AT_LAST = 600, 24 * 3600  # seconds
_NEXT_TO_NOTHING, _SAMPLED = 20, 0.1  # objects in a turn, and the share of turns that look all the same


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        # Not off, since much garbage may be made between two turns. The oldest generation is never due.
        gc.set_threshold(50_000, 1, 2**30)
        self._whole_at, self._found = time.monotonic(), 0

    def take_turn(self, tables_in_use: int) -> None:
        busy = tables_in_use > _BUSY
        if time.monotonic() - self._whole_at > (_WHOLE_AT_LAST if busy else _WHOLE_WHEN_QUIET):
            gc.unfreeze()
            gc.collect()
            self._whole_at = time.monotonic()
        elif not busy or self._found > _NEXT_TO_NOTHING or random.random() < _SAMPLED:
            self._found = gc.collect(1)
        else:
            gc.freeze()
