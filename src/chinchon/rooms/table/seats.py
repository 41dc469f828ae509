"""Who sits at a table, and with what face."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast, get_args

from chinchon.bots.ladder import PORTRAITS, SPARE, free_name
from chinchon.rooms.holders import Holder, holders
from chinchon.rooms.names import Portrait

Level = Literal[
    "random", "beginner", "greedy", "dreamer", "chaser", "hoarder", "sprinter", "counter", "master",
]  # fmt: skip

Answer = Literal["reenter", "retire"]

# A stored table may have bots with these names, and its log does not say their faces.
_FORMER: dict[str, Portrait] = {
    "Brisca": "reina", "Julepe": "marinero", "Casita": "nena", "Truco": "mozo", "Malilla": "moza",
    "Canasta": "dama", "Cinquillo": "nene", "Pocha": "flamenca", "Escoba": "abuela", "Tute": "gaucho",
    "Mus": "pastor", "Guiñote": "abuelo",
}  # fmt: skip
BOTS = cast(dict[str, Portrait], PORTRAITS) | _FORMER
_BOTS_LAST = [BOTS[name] for name in (*reversed(SPARE), *(name for name in PORTRAITS if name not in SPARE))]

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
    portrait: Portrait = "sol"
    faceless: bool = False  # they have chosen none, and it is only one that was free
    contribution: str = ""
    invited: bool = False  # to a table by turns, and they have yet to accept
    reentry_answer: Answer | None = None  # given beforehand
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
        return not (self.bot or self.program or self.invited)

    @property
    def plays_itself(self) -> bool:
        return self.bot is not None or self.stand_in


def bot_name(level: Level, others: Sequence[Seat]) -> str:
    return free_name(level, (other.name for other in others), {other.face for other in others})


def likely_portraits(name: str) -> list[Portrait]:
    """For someone who has not chosen: a guess from the first word of their name, likeliest first."""
    word = name.casefold().partition(" ")[0]
    word = _PET_NAMES.get(word, word)
    woman = word in _OF_WOMEN or (word.endswith("a") and word not in _OF_MEN)
    return [*(face for face in get_args(Portrait) if face == word), *(_WOMEN if woman else _MEN)]


def with_free_portrait(seat: Seat, others: Sequence[Seat]) -> Seat:
    own, taken = likely_portraits(seat.name), {other.portrait for other in others}
    if seat.bot:
        # It gives up its face only to someone who is seen with it, and then takes one that suits its name.
        face, taken = BOTS.get(seat.name), {other.face or "sol" for other in others}
        own = [face, *(_WOMEN if face in _WOMEN else _MEN)] if face else []
    free = next(each for each in own + _BOTS_LAST if each not in taken)
    return replace(seat, portrait=free, faceless=not seat.bot)
