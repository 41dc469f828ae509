"""The vocabulary of cards, in Spanish and English: text as ranks, suits and jokers, each with its cues."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum, Flag, auto
from typing import NamedTuple, NoReturn

from chinchon.core.errors import NotationError, quoted
from chinchon.core.wording import Text


class SpeechError(NotationError):
    """Words that are known, but leave it unclear which cards are held."""

    wording = {  # noqa: RUF012
        "not_a_card": Text(
            "{text} is not a card. Did you mean {nearest}?",
            "{text} no es una carta. ¿Querías decir {nearest}?",
        ),
        "not_held": Text(
            "{text} speaks of cards that are not in the hand. Say only those that are.",
            "{text} habla de cartas que no están en la mano. Di solo las que están.",
        ),
        "cards_unsaid": Text(
            "It is not clear which cards {text} means. Say the number and the suit of each.",
            "No queda claro qué cartas son {text}. Di el número y el palo de cada una.",
        ),
        "either_card": Text(
            "{text} leaves the choice open. Say only the cards that are in the hand.",
            "{text} no deja claro cuál es. Di solo las cartas que están en la mano.",
        ),
        "bad_exception": Text(
            "It is not clear which cards are left out. Say it like “the kings except the king of cups”.",
            "No queda claro qué cartas se quitan. Dilo como «los reyes menos el de copas».",
        ),
        "card_or_count": Text(
            "{text} may be a card or a count. If it is a card, give it its suit; if not, leave it out.",
            "{text} puede ser una carta o cuántas hay. Si es una carta, ponle su palo; si no, quítalo.",
        ),
    }


class Kind(Enum):
    DIGITS = auto()
    NUMBER = auto()  # spelled out
    NAME = auto()  # of a rank: it cannot be a count
    JOKER = auto()
    SUIT = auto()
    END = auto()


NUMERALS = (Kind.DIGITS, Kind.NUMBER)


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
    BUT = auto()  # what follows is left out of what came before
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
    ("diez ten", "sota sot jack knave page", "sotas dieces jacks knaves pages tens"),
    ("once eleven", "caballo caballero cab knight horse", "caballos caballeros onces knights horses elevens"),
    ("doce twelve", "rey king k", "reyes doces kings twelves"),
)
_SPANISH_SUITS = {
    "o": "oro oros",
    "c": "copa copas cop",
    "e": "espada espadas esp espa espad",
    "b": "basto bastos vasto vastos bas bast",
}
_ENGLISH_SUITS = {
    "o": "coin coins gold golds",
    "c": "cup cups",
    "e": "sword swords",
    "b": "club clubs cudgel cudgels baton batons",
}
_CUE_WORDS = {
    Cue.COMMA: ", ; . : · • / | + ! ¡ ? ¿ ( ) [ ] \" ' “ ” ‘ ’ « » ` \n",
    Cue.AND: "y con mas tambien luego ademas despues pero and with plus also then &",
    Cue.DASH: "- ‐ ‑ – — −",
    Cue.TO: "al hasta to through thru ~",
    Cue.OF: "de d of from desde",
    Cue.OF | Cue.THE: "del",
    Cue.THE | Cue.ARTICLE: "el la",
    Cue.THESE | Cue.ARTICLE: "los las",
    Cue.ARTICLE: "the that",
    Cue.ONE | Cue.ARTICLE: "un una an",
    Cue.ANOTHER | Cue.ARTICLE: "otro otra another other",
    Cue.BOTH: "ambos ambas both",
    Cue.ALL: "todos todas all every",
    Cue.GROUP: "escalera escalerilla escala corrida grupo iguales run straight sequence set group",
    Cue.GROUP | Cue.PAIR: "par pareja pair",
    Cue.GROUP | Cue.TRIO: "trio pierna",
    Cue.GROUP | Cue.FOURSOME: "poker poquer cuarteto",
    Cue.BUT: "menos excepto salvo sin quitando except but without minus",
    # Only words that no card is called by: any other is refused, since it might be one.
    Cue.PADDING: "yo me mi mis se le nos tengo tenia tenemos tiene llevo lleva hay son es estan esta "
    "sobra sobran sobraba sobrando sobrante queda quedan quedo quede quedaba suelta sueltas suelto sueltos "
    "robo robe robado levante levanto agarre saque salio salido toco tocado tocaron dieron dado "
    "cogi cogido cojo coge cogio pille pillado "  # said in Spain; read, and never written
    "vino he ha han acabo robar tiro tirar tirando descarto cierro cerrar corto cortar puedo ligado ligados "
    "ligada ligadas hecho hecha en mano carta cartas que ya aqui aca ahora solo solamente todavia aun ultimo "
    "pues bueno eh mira che vale hola gracias por favor porfa creo ver voy ligar colocar estas estos "
    "i my me we he she it have had hold holding got loose left over leftover spare extra remaining am is are "
    "hand card cards in for drew drawn picked up dealt was just only still now here there so well um ok okay "
    "please thanks hi hello can close closing throw discard keep think these",
}
_NOT_HELD = (
    "no ni nada ningun ninguno ninguna nunca tampoco falta faltan faltaba necesito busco espero tire tirado "
    "descarte not nor neither never dont havent need missing lack threw discarded"
)
_COUNTED = ("carta", "cartas", "card", "cards", "sueltas", "sueltos")
_BREAK = Cue.COMMA | Cue.AND
_CUES = {text: cue for cue, texts in _CUE_WORDS.items() for text in texts.split(" ")}
_TOKEN = re.compile(r"\d+(?:['’]?s\b)?|d(?=oro|copa|espada|basto)|[^\W\d_]+|[^ \t\r]")
_FIGURES = " la sota, el caballo y el rey "
# Turns of phrase, and the plainer words that they stand for.
_IDIOMS = {
    r"(?<=\d)(\.{2,3}|…)(?=\d)": "~",  # "4..7" is a range, where one full stop is a pause
    r"(?<=[a-z])['’](?:m|ve|s|re)\b|(?<=n)['’](?=t\b)": "",
    r"\b(?:pero no|but not)\b": "menos",
    r"\b(?:to spare|nada m[aá]s|nom[aá]s|eso es todo|nothing else)\b": "solo",
    r"\b(?:todas )?las (?:tres |3 )?figuras\b|\bthe (?:court|face) cards\b": _FIGURES,
}
# "123" and "101112", typed with no spaces. Two figures may be one rank, and are left alone.
_RUNS = {
    "".join(run): run
    for first in range(1, 11)
    for run in ([str(rank) for rank in range(first, end)] for end in range(first + 3, 14))
}


def _vocabulary() -> Iterator[tuple[str, Word]]:
    for rank, (numbers, names, plurals) in enumerate(_RANKS, 1):
        yield f"{rank} {rank:02}", Word(Kind.DIGITS, rank)
        yield numbers, Word(Kind.NUMBER, rank)
        yield names, Word(Kind.NAME, rank)
        yield f"{plurals} {rank}s {rank}'s {rank}’s", Word(Kind.NAME, rank, plural=True)
    for suit, names in _SPANISH_SUITS.items():
        yield f"{suit} {names} {_ENGLISH_SUITS[suit]}", Word(Kind.SUIT, suit=suit)
    yield "j joker comodin comod mono wildcard 🃏", Word(Kind.JOKER)
    yield "jokers comodines monos wildcards", Word(Kind.JOKER, plural=True)


_WORDS = {text: word._replace(text=text) for texts, word in _vocabulary() for text in texts.split()}
_ENGLISH = {text for texts in _ENGLISH_SUITS.values() for text in texts.split()}


def words_of(text: str) -> list[Word]:
    """The ranks, suits and jokers of a text, and then an `END`."""
    for idiom, plainer in _IDIOMS.items():
        text = re.sub(idiom, plainer, text, flags=re.IGNORECASE)
    spaced = re.findall(r"[^\s,;.]+|[,;.\n]", text)
    pieces = [(token, typed) for typed in spaced for token in _TOKEN.findall(plain(typed).replace(" ", ""))]
    pieces = [(each, typed) for token, typed in pieces for each in _RUNS.get(token, [token])]
    tokens = [token for token, _ in pieces]
    words: list[Word] = []
    cues = Cue.NONE
    for at, (token, typed) in enumerate(pieces):
        before = words[-1] if words and not cues else Word(Kind.END)
        ahead = [*tokens[at + 1 : at + 4], "", "", ""]
        _refuse_if_only_counted(token, cues, ahead, typed)
        cue = _cue(token, before, ahead, typed, first=not words)
        if Cue.ONE in cue and _is_ace(ahead, typed):
            token, cue = "uno", Cue.NONE
        if cue:
            _refuse_if_unsaid(cue, cues, ahead, typed)
            cues |= cue
        elif token in _WORDS:
            words.append(_WORDS[token]._replace(typed=typed, cues=cues))
            cues = Cue.NONE
        else:
            _refuse_unknown(token, typed)
    return [*words, Word(Kind.END, typed=pieces[-1][1] if pieces else "", cues=cues)]


def _is_ace(ahead: Sequence[str], typed: str) -> bool:
    """Whether an "un" or an "a" is a card, as in "un, dos, tres de oros", rather than the article of one."""
    following = _CUES.get(ahead[0], Cue.NONE)
    ranks = [_WORDS[token].rank if token in _WORDS else 0 for token in ahead]
    if not ahead[0] or following & (_BREAK | Cue.DASH | Cue.TO) or ahead[0] == "a" or ranks[:2] == [2, 3]:
        return True
    if ranks[0] == 2 and ranks[2] == 3 and _CUES.get(ahead[1], Cue.NONE) & (_BREAK | Cue.DASH):
        raise SpeechError("card_or_count", text=quoted(typed))  # "un dos y tres de oros"
    is_suit = ahead[0] in _WORDS and _WORDS[ahead[0]].kind is Kind.SUIT
    return (plain(typed) in ("a", "un") and Cue.OF in following) or (plain(typed) == "a" and is_suit)


def _refuse_if_unsaid(cue: Cue, earlier: Cue, ahead: Sequence[str], typed: str) -> None:
    """An "otro", a "todos" or "un trío" promises cards, which must follow."""
    following = _CUES.get(ahead[0], Cue.NONE) if ahead[0] else Cue.AND
    if cue & (Cue.BOTH | Cue.ALL) and following & _BREAK and not {*ahead[:2]} & {":"}:
        raise SpeechError("cards_unsaid", text=quoted(typed))
    if Cue.ANOTHER in cue and following & _BREAK:
        raise NotationError("not_a_card", text=quoted(typed))
    if Cue.GROUP in cue and earlier & (Cue.ONE | Cue.ANOTHER | Cue.AND) and Cue.AND in following:
        raise SpeechError("cards_unsaid", text=quoted(typed))


def _refuse_if_only_counted(token: str, earlier: Cue, ahead: Sequence[str], typed: str) -> None:
    """A "dos más de copas" or a "dos cartas de oros" says how many, and not which."""
    is_number = token in ("un", "una") or (token in _WORDS and _WORDS[token].kind in NUMERALS)
    if not is_number or Cue.THE in earlier:
        return
    following = _WORDS.get(ahead[1], Word(Kind.END))
    of_a_suit = following.is_suit or ahead[1] in ("de", "d", "of", "mas")
    more = ahead[0] in ("mas", "more") and not following.is_rank and following.kind is not Kind.JOKER
    if more or (ahead[0] in _COUNTED and of_a_suit):
        raise SpeechError("cards_unsaid", text=quoted(f"{typed} {ahead[0].replace('mas', 'más')}"))


def _refuse_unknown(token: str, typed: str) -> NoReturn:
    from difflib import get_close_matches  # a refusal is rare, and the command line should start fast

    if token in ("u", "or"):
        raise SpeechError("either_card", text=quoted(typed))
    if token in _NOT_HELD.split():
        raise SpeechError("not_held", text=quoted(typed))
    if token.isalpha() and (nearest := get_close_matches(token, [w for w in _WORDS if w[2:]], 1, 0.74)):
        raise SpeechError("not_a_card", text=quoted(typed), nearest=quoted(nearest[0]))
    raise NotationError("not_a_card", text=quoted(typed))


def _cue(token: str, before: Word, ahead: Sequence[str], typed: str, first: bool) -> Cue:
    """`before` is the word just before the token, if nothing stands between them."""
    following = _CUES.get(ahead[0], Cue.NONE)
    if ahead[0] in _COUNTED and token in _WORDS and _WORDS[token].kind in NUMERALS:
        return Cue.NONE if before.is_rank else Cue.PADDING  # "mis 7 cartas"
    if token == "has" and (following & (Cue.ARTICLE | Cue.PADDING) or ahead[0] == "a"):
        return Cue.PADDING  # English, and no "as"
    if token == "a" and ahead[0] == "ver":
        return Cue.PADDING
    if token == "a":  # "del 4 a la sota", but "a king of cups and a joker"
        ranging = before.is_rank or (before.is_suit and before.text not in _ENGLISH)
        return Cue.TO if ranging else Cue.ONE | Cue.ARTICLE
    if token == "o" and typed in ("o", "O"):  # "el 4 o el 7 de copas", but "7 o"
        between_cards = Cue.ARTICLE in following and (not before.is_rank or Cue.ARTICLE in before.cues)
        alone = not before.is_rank and before.kind is not Kind.END and bool(ahead[0])
        if alone or (between_cards and not first) or _is_between_ranks(before, ahead):
            raise SpeechError("either_card", text=quoted(typed))
    cue = _CUES.get(token, Cue.NONE)
    return Cue.NONE if cue is Cue.DASH and first and len(typed) > 1 else cue  # "-1o" is no card


def _is_between_ranks(before: Word, ahead: Sequence[str]) -> bool:
    """The "o" of "3 o 4 de copas" is an "or", and that of "3 o 4 c" a suit."""
    return before.is_rank and ahead[0] in _WORDS and bool(_WORDS[ahead[0]].rank) and len(ahead[1]) > 1


def plain(word: str) -> str:
    """Lower case, without accents or the invisible marks that pasting brings along."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
