"""Collecting garbage without stopping every table.

A full collection visits every game in memory, which takes most of a second on a busy server. Games and
connections leave no cycles, so it can wait for a quiet moment. What is young is collected often instead.
"""

import gc
import time

TURN_SECONDS = 0.25
_BUSY = 100  # tables in use
_WHOLE_WHEN_QUIET, _WHOLE_AT_LAST = 600, 24 * 3600  # seconds


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        # Not off, since much garbage may be made between two turns. The oldest generation is never due.
        gc.set_threshold(50_000, 1, 2**30)
        self._whole_at = time.monotonic()

    def take_turn(self, tables_in_use: int) -> None:
        if time.monotonic() - self._whole_at < (
            _WHOLE_AT_LAST if tables_in_use > _BUSY else _WHOLE_WHEN_QUIET
        ):
            gc.collect(1)
        else:
            gc.collect()
            self._whole_at = time.monotonic()
