"""The vocabulary of cards, in Spanish and English: text as ranks, suits and jokers, each with its cues."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, Flag, auto
from typing import NamedTuple

from chinchon.core.errors import NotationError, quoted


class Kind(Enum):
    DIGITS = auto()
    NUMBER = auto()  # spelled out
    NAME = auto()  # of a rank: it cannot be a count
    JOKER = auto()
    SUIT = auto()
    END = auto()


class Cue(Flag):
    """What the small words and marks before a rank, a suit or a joker say about it."""

    NONE = 0
    COMMA = auto()
    AND = auto()
    DASH = auto()
    TO = auto()
    OF = auto()
    THE = auto()  # Spanish and singular, so what follows is no count
    THESE = auto()  # plural
    ARTICLE = auto()  # either
    ONE = auto()
    ANOTHER = auto()
    BOTH = auto()
    ALL = auto()
    GROUP = auto()  # the name of one, which starts a phrase
    PAIR = auto()
    TRIO = auto()
    FOURSOME = auto()
    PADDING = auto()


class Word(NamedTuple):
    kind: Kind
    rank: int = 0
    suit: str = ""
    plural: bool = False
    text: str = ""  # as `plain` gives it
    typed: str = ""  # what stood between the spaces around it, for a refusal to quote
    cues: Cue = Cue.NONE
    how_many: int | None = None
    ranks: tuple[int, ...] = ()  # all that a range or a chain of dashes stands for

    @property
    def is_rank(self) -> bool:
        return bool(self.rank)

    @property
    def is_suit(self) -> bool:
        return self.kind is Kind.SUIT


# For each rank: its numbers, its names, and its plurals. Dictation writes "haz" and "vastos".
_RANKS = (
    ("uno one", "as ace ancho haz has", "ases unos anchos aces ones"),
    ("dos two", "deuce", "doses twos deuces"),
    ("tres three", "", "treses threes"),
    ("cuatro four", "", "cuatros fours"),
    ("cinco five", "", "cincos fives"),
    ("seis six", "", "seises sixes"),
    ("siete seven", "", "sietes sevens"),
    ("ocho eight", "", "ochos eights"),
    ("nueve nine", "", "nueves nines"),
    ("diez ten", "sota jack knave page", "sotas dieces jacks knaves pages tens"),
    ("once eleven", "caballo caballero knight horse", "caballos caballeros onces knights horses elevens"),
    ("doce twelve", "rey king", "reyes doces kings twelves"),
)
_SPANISH_SUITS = {"o": "oro oros", "c": "copa copas", "e": "espada espadas", "b": "basto bastos vasto vastos"}
_ENGLISH_SUITS = {
    "o": "coin coins gold golds",
    "c": "cup cups",
    "e": "sword swords",
    "b": "club clubs cudgel cudgels baton batons",
}
_CUE_WORDS = {
    Cue.COMMA: ", ; . : · • / | + ! ¡ ? ¿ ( ) [ ] \" ' “ ” ‘ ’ « » ` \n",
    Cue.AND: "y u con mas tambien luego and or with plus also then &",
    Cue.DASH: "- ‐ ‑ – — −",
    Cue.TO: "al hasta to through thru ~",
    Cue.OF: "de of from desde",
    Cue.OF | Cue.THE: "del",
    Cue.THE | Cue.ARTICLE: "el la",
    Cue.THESE | Cue.ARTICLE: "los las",
    Cue.ARTICLE: "the that",
    Cue.ONE | Cue.ARTICLE: "un una an",
    Cue.ANOTHER | Cue.ARTICLE: "otro otra another other",
    Cue.BOTH: "ambos ambas both",
    Cue.ALL: "todos todas all",
    Cue.GROUP: "escalera escalerilla escala corrida grupo iguales run straight sequence set group",
    Cue.GROUP | Cue.PAIR: "par pareja pair",
    Cue.GROUP | Cue.TRIO: "trio pierna",
    Cue.GROUP | Cue.FOURSOME: "poker poquer cuarteto",
    Cue.PADDING: "yo tengo llevo suelta sueltas suelto i have hold got loose",
}
_CUES = {text: cue for cue, texts in _CUE_WORDS.items() for text in texts.split(" ")}
_TOKEN = re.compile(r"\d+(?:['’]?s\b)?|[^\W\d_]+|[^ \t\r]")


def _vocabulary() -> Iterator[tuple[str, Word]]:
    for rank, (numbers, names, plurals) in enumerate(_RANKS, 1):
        yield f"{rank} {rank:02}", Word(Kind.DIGITS, rank)
        yield numbers, Word(Kind.NUMBER, rank)
        yield names, Word(Kind.NAME, rank)
        yield f"{plurals} {rank}s {rank}'s {rank}’s", Word(Kind.NAME, rank, plural=True)
    for suit, names in _SPANISH_SUITS.items():
        yield f"{suit} {names} {_ENGLISH_SUITS[suit]}", Word(Kind.SUIT, suit=suit)
    yield "j joker comodin", Word(Kind.JOKER)
    yield "jokers comodines", Word(Kind.JOKER, plural=True)


_WORDS = {text: word._replace(text=text) for texts, word in _vocabulary() for text in texts.split()}
_ENGLISH = {text for texts in _ENGLISH_SUITS.values() for text in texts.split()}


def words_of(text: str) -> list[Word]:
    """The ranks, suits and jokers of a text, and then an `END`."""
    text = re.sub(r"(?<=\d)(\.{2,3}|…)(?=\d)", "~", text)  # "4..7" is a range, where one full stop is a pause
    tokens = [
        (token, typed)
        for typed in re.findall(r"[^\s,;.]+|[,;.\n]", text)
        for token in _TOKEN.findall(plain(typed).replace(" ", ""))
    ]
    words: list[Word] = []
    cues = Cue.NONE
    for (token, typed), (following, _) in zip(tokens, [*tokens[1:], ("", "")], strict=False):
        before = words[-1] if words and not cues else Word(Kind.END)
        if cue := _cue(token, before, _CUES.get(following, Cue.NONE), typed, first=not words):
            cues |= cue
        elif token in _WORDS:
            words.append(_WORDS[token]._replace(typed=typed, cues=cues))
            cues = Cue.NONE
        else:
            raise NotationError("not_a_card", text=quoted(typed))
    return [*words, Word(Kind.END, typed=tokens[-1][1] if tokens else "", cues=cues)]


def _cue(token: str, before: Word, following: Cue, typed: str, first: bool) -> Cue:
    """`before` is the word just before the token, if nothing stands between them."""
    if token == "a":  # "del 4 a la sota", but "a king of cups and a joker"
        ranging = before.is_rank or (before.is_suit and before.text not in _ENGLISH)
        return Cue.TO if ranging else Cue.ONE | Cue.ARTICLE
    if token == "o" and typed in ("o", "O"):  # "el 4 o el 7 de copas", but "7 o"
        between_cards = Cue.ARTICLE in following and (not before.is_rank or Cue.ARTICLE in before.cues)
        alone = not before.is_rank and before.kind is not Kind.END
        return Cue.AND if alone or (between_cards and not first) else Cue.NONE
    cue = _CUES.get(token, Cue.NONE)
    return Cue.NONE if cue is Cue.DASH and first and len(typed) > 1 else cue  # "-1o" is no card


def plain(word: str) -> str:
    """Lower case, without accents or the invisible marks that pasting brings along."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
