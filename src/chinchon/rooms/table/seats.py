"""Who sits at a table, and with what face."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

Level = Literal["random", "beginner", "greedy", "master"]
Portrait = Literal[
    "abuela", "abuelo", "dama", "gaucho", "moza", "mozo",
    "reina", "marinero", "flamenca", "pastor", "nena", "nene",
]  # fmt: skip

# Named after other games of the Spanish pack. Each keeps its face from table to table, if it is free.
BOTS: dict[str, Portrait] = {
    "Brisca": "reina",
    "Tute": "gaucho",
    "Escoba": "abuela",
    "Mus": "pastor",
    "Julepe": "marinero",
    "Guiñote": "abuelo",
    "Cinquillo": "nene",
    "Pocha": "flamenca",
}
_BOTS_LAST: list[Portrait] = [
    *(portrait for portrait in get_args(Portrait) if portrait not in BOTS.values()),
    *reversed(BOTS.values()),
]


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    key: str | None = None  # the hash of the seat's own token, if it has one
    player: str | None = None
    bot: Level | None = None
    portrait: Portrait = "mozo"
    contribution: str = ""
    stand_in: bool = False
    missed_turns: int = 0
    recovered: int = 0
    lent: bool = False  # the host has made a new token for it, and no player has claimed that yet
    wins: int = 0  # in the games of which this one is a rematch
    arrival: int = 0  # stays with the person when the seats are reordered

    @property
    def keys(self) -> list[str]:
        """Each of them opens the seat."""
        return [key for key in (self.key, self.player) if key]

    @property
    def plays_itself(self) -> bool:
        return self.bot is not None or self.stand_in


def with_free_portrait(seat: Seat, others: Sequence[Seat]) -> Seat:
    own = [BOTS[seat.name]] if seat.bot and seat.name in BOTS else []
    taken = {other.portrait for other in others}
    return replace(seat, portrait=next(each for each in own + _BOTS_LAST if each not in taken))
