"""Who sits at a table, and with what face."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast, get_args

from chinchon.bots.ladder import RUNGS
from chinchon.rooms.holders import Holder, holders
from chinchon.rooms.names import Portrait

Level = Literal[
    "random", "beginner", "greedy", "dreamer", "chaser", "hoarder", "sprinter", "counter", "master",
]  # fmt: skip

# Named after other games of the Spanish pack. Each keeps its face from table to table, if it is free.
_SPARE: dict[str, Portrait] = {
    "Brisca": "reina",
    "Julepe": "marinero",
    "Casita": "nena",
    "Truco": "mozo",
    "Malilla": "moza",
    "Canasta": "dama",
}
BOTS = _SPARE | {rung.name: cast(Portrait, rung.portrait) for rung in RUNGS.values()}
_BOTS_LAST = [*reversed(_SPARE.values()), *(face for face in BOTS.values() if face not in _SPARE.values())]

_WOMEN: list[Portrait] = ["dama", "moza", "reina", "flamenca", "abuela", "nena"]
_MEN: list[Portrait] = ["mozo", "marinero", "gaucho", "pastor", "abuelo", "nene"]
_PET_NAMES: dict[str, Portrait] = {"yaya": "abuela", "nona": "abuela", "yayo": "abuelo", "nono": "abuelo"}
# Common first words whose ending misleads.
_OF_WOMEN = {
    "carmen", "pilar", "isabel", "dolores", "mercedes", "inés", "ines", "beatriz", "raquel", "irene",
    "rosario", "consuelo", "amparo", "rocío", "rocio", "montse", "lourdes", "nieves", "ángeles", "angeles",
    "mari", "maite", "belén", "belen", "esther", "ester", "noemí", "soledad", "luz", "paz", "guadalupe",
    "lupe", "matilde", "leonor", "remedios", "milagros", "asunción", "concepción", "conchi", "loli",
    "charo", "miriam", "mabel", "maribel", "sol", "abril", "mamá", "mami",
}  # fmt: skip
_OF_MEN = {"papa", "borja", "luca", "bautista", "josema", "juanma", "chema", "rafa", "seba", "gorka"}


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    key: str | None = None  # the hash of the seat's own token, if it has one
    player: str | None = None
    bot: Level | None = None
    program: bool = False  # someone's own bot: shown as a bot, but seated and waited for as a person is
    portrait: Portrait = "mozo"
    faceless: bool = False  # they have chosen none, and it is only one that was free
    contribution: str = ""
    stand_in: bool = False
    missed_turns: int = 0
    recovered: int = 0
    lent: bool = False  # the host has made a new token for it, and no player has claimed that yet
    lent_by: int | None = None  # that host's arrival
    asks_to_join: bool = False  # a visitor at a club's table
    wins: int = 0  # in the games of which this one is a rematch
    arrival: int = 0  # stays with the person when the seats are reordered
    skill: Sequence[float] = ()

    @property
    def holders(self) -> list[Holder]:
        return holders(self.key, self.player)

    @property
    def known_as(self) -> str | None:
        """The id by which strangers block or report whoever sits here, with a player or without."""
        return self.player or next((holder.known_as for holder in self.holders), None)

    @property
    def face(self) -> Portrait | None:
        return None if self.faceless else self.portrait

    @property
    def can_host(self) -> bool:
        """A program waits for the game to start, and would never start it."""
        return not self.bot and not self.program

    @property
    def plays_itself(self) -> bool:
        return self.bot is not None or self.stand_in


def bot_name(level: Level, others: Sequence[Seat]) -> str:
    """A rung's own name, if nobody has it. More of its kind, and the baselines, get the spare ones."""
    names, faces = {other.name for other in others}, {other.portrait for other in others}
    if level in RUNGS and RUNGS[level].name not in names:
        return RUNGS[level].name
    free = [name for name in BOTS if name not in names]
    return min(free, key=lambda name: (name not in _SPARE, BOTS[name] in faces))


def likely_portraits(name: str) -> list[Portrait]:
    """For someone who has not chosen: a guess from the first word of their name, likeliest first."""
    word = name.casefold().partition(" ")[0]
    word = _PET_NAMES.get(word, word)
    woman = word in _OF_WOMEN or (word.endswith("a") and word not in _OF_MEN)
    return [*(face for face in get_args(Portrait) if face == word), *(_WOMEN if woman else _MEN)]


def with_free_portrait(seat: Seat, others: Sequence[Seat]) -> Seat:
    own = likely_portraits(seat.name)
    if seat.bot:
        own = [BOTS[seat.name]] if seat.name in BOTS else []
    taken = {other.portrait for other in others}
    free = next(each for each in own + _BOTS_LAST if each not in taken)
    return replace(seat, portrait=free, faceless=not seat.bot)
