"""The time and the chance that a server passes to its rooms."""

import time
from collections.abc import Callable
from typing import NamedTuple

from chinchon.rooms.chance import Chance


class Surroundings(NamedTuple):
    """No setting changes them: only a program that builds its own application can."""

    now: Callable[[], float] = time.time
    chance: Chance = Chance()

    @property
    def longest_gap(self) -> float:
        """Seconds between two looks at the time, past which the server has slept.

        It looks every second. A program's own clock may be moved by hand, a turn or two at a time.
        """
        return 5 if self.now is time.time else 300


REAL = Surroundings()
