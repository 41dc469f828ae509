"""The opponents that people are offered. Each beats the one below in about three games of five."""

from typing import NamedTuple


class Rung(NamedTuple):
    name: str  # after another game of the Spanish pack
    portrait: str


RUNGS = {
    "dreamer": Rung("Cinquillo", "nene"),
    "chaser": Rung("Pocha", "flamenca"),
    "hoarder": Rung("Escoba", "abuela"),
    "sprinter": Rung("Tute", "gaucho"),
    "counter": Rung("Mus", "pastor"),
    "master": Rung("Guiñote", "abuelo"),
}
LADDER = tuple(RUNGS)  # weakest first
