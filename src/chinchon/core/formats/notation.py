"""Reading cards as people type them."""

import re
import unicodedata

from chinchon.core.cards import JOKER, Card
from chinchon.core.errors import NotationError, quoted

MAX_TEXT = 1000

_RANK_WORDS = (
    "as uno ace one",
    "dos two",
    "tres three",
    "cuatro four",
    "cinco five",
    "seis six",
    "siete seven",
    "ocho eight",
    "nueve nine",
    "sota diez jack knave ten",
    "caballo once knight horse eleven",
    "rey doce king twelve",
)
_RANKS = {
    word: rank
    for rank, words in enumerate(_RANK_WORDS, 1)
    for word in (*words.split(), str(rank), f"{rank:02}")
}
_SUIT_WORDS = {
    "o": "oro oros coin coins",
    "c": "copa copas cup cups",
    "e": "espada espadas sword swords",
    "b": "basto bastos club clubs cudgel cudgels",
}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in (suit, *words.split())}
_JOKER_WORDS = {"j", "joker", "comodin"}
_JOKERS_WORDS = {"jokers", "comodines"}
_FILLERS = {"de", "y", "el", "la", "un", "una", "of", "and", "the"}


def parse_cards(text: str) -> list[Card]:
    """Read `1o 12b J`, `as de oros, sota de copas y comodín` or `5, 6 y 7 de espadas`."""
    if len(text) > MAX_TEXT:
        raise NotationError("text_too_long", most=MAX_TEXT)
    cards: list[Card] = []
    ranks: list[str] = []  # read, and waiting for their suit
    for typed in re.findall(r"[^\s,;.]+", text):
        for word in re.findall(r"\d+|\D+", plain(typed)):
            if word in _RANKS:
                ranks.append(word)
            elif word in _SUITS and ranks:
                # Only a suit spelled out covers several ranks: "10 2o" is more likely a slip for "1o 2o".
                if len(word) == 1:
                    _refuse_waiting(ranks[:-1])
                cards += [Card(_RANKS[rank], _SUITS[word]) for rank in ranks]
                ranks.clear()
            elif word in _JOKERS_WORDS and len(ranks) == 1:
                cards += [JOKER] * _RANKS[ranks.pop()]
            elif word in _JOKER_WORDS:
                _refuse_waiting(ranks)
                cards.append(JOKER)
            elif word not in _FILLERS:
                raise NotationError("not_a_card", text=quoted(typed))
    _refuse_waiting(ranks)
    return cards


def plain(word: str) -> str:
    """Lower case, without accents or the invisible marks that pasting brings along."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))


def _refuse_waiting(ranks: list[str]) -> None:
    if ranks:
        raise NotationError("suit_missing", text=quoted(ranks[0]))
