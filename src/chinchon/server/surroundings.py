"""The time and the chance that a server passes to its rooms."""

import time
from collections.abc import Callable
from typing import NamedTuple

from chinchon.rooms.chance import Chance


class Surroundings(NamedTuple):
    """No setting changes them: only a program that builds its own application can."""

    now: Callable[[], float] = time.time
    chance: Chance = Chance()


REAL = Surroundings()
