"""From a finished text back to what it claims. Cards are their text."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from chinchon.analysis.sentences import CLAUSES, SINGULARS

_SUITS = {
    "en": {"coins": "o", "cups": "c", "swords": "e", "clubs": "b"},
    "es": {"oros": "o", "copas": "c", "espadas": "e", "bastos": "b"},
}
_RANKS = {"ace": 1, "jack": 10, "knight": 11, "king": 12, "as": 1, "sota": 10, "caballo": 11, "rey": 12}
_CARD = {
    "en": r"(?:the joker|that of {suit}|the (?:ace|jack|knight|king|[2-9])(?: of {suit})?)",
    "es": r"(?:el comodín|(?:el|la) de {suit}|(?:la sota|el (?:as|caballo|rey|[2-9]))(?: de {suit})?)",
}
_ANY_OF = {"en": r"any of \d+ unseen cards", "es": r"cualquiera de \d+ cartas que no han salido"}
_MOVES = {
    "en": {
        "drawing": "draw",
        "taking the face-up card": "take",
        "throwing": "discard",
        "closing by throwing": "close",
    },
    "es": {"robar": "draw", "tomar del pozo": "take", "tirar": "discard", "cerrar tirando": "close"},
}
_CLAUSE_BLANKS = {"fault", "also", "first", "second"}
_NUMBER_BLANKS = {"points", "total", "limit", "count", "before", "after", "more", "fewer"}


class AnyOf(NamedTuple):
    """Cards that are counted, not named."""

    copies: int


class Claim(NamedTuple):
    code: str
    singular: bool
    blanks: tuple

    @property
    def move_named(self):
        """The move that an "if" speaks against."""
        if self.code.startswith("if_"):
            return " ".join((self.code[3:], *dict(self.blanks).get("card", ())))
        return None


def claims(text, language):
    """Each sentence, with the ways to read it."""
    whole = re.fullmatch(r"(?:[A-ZÁÉÍÓÚ][^.]*\. )+", f"{text} ")
    sentences = text[:-1].split(". ") if whole else []
    return [(said, _readings(said[0].lower() + said[1:], language)) for said in sentences]


@lru_cache(maxsize=1 << 16)
def _readings(said, language):
    found = []
    for code, singular, pattern in _patterns(language):
        if code == "and":
            found += _both(said, language)
        elif match := pattern.fullmatch(said):
            blanks = {name: _value(name, words, language) for name, words in match.groupdict().items()}
            if None not in blanks.values():
                found.append(Claim(code, singular, tuple(sorted(blanks.items()))))
    return found


def _both(said, language):
    """The joining words may stand inside either clause too, so each place is tried."""
    for joint in re.finditer(CLAUSES["and"].say(language, first="", second=""), said):
        for first in _readings(said[: joint.start()], language):
            if _CLAUSE_BLANKS & dict(first.blanks).keys():
                continue  # what opens the sentence governs both clauses
            for second in _readings(said[joint.end() :], language):
                yield Claim("and", False, (("first", first), ("second", second)))


@cache
def _patterns(language):
    def pattern(words):
        parts = re.split(r"{(\w+)}", words.say(language))
        parts[::2] = map(re.escape, parts[::2])
        parts[1::2] = (f"(?P<{name}>{_blank(name, language)})" for name in parts[1::2])
        return re.compile("".join(parts))

    forms = (False, CLAUSES), (True, SINGULARS)
    return [(code, singular, pattern(words)) for singular, table in forms for code, words in table.items()]


def _blank(name, language):
    card = _CARD[language].format(suit=f"(?:{'|'.join(_SUITS[language])})")

    def listed(english, spanish):
        return f"{card}(?:(?:, {card})* (?:{english if language == 'en' else spanish}) {card})?"

    if name in _CLAUSE_BLANKS:
        return ".+"
    if name in _NUMBER_BLANKS:
        return r"−?\d+(?: (?:points?|puntos?))?"
    return {
        "card": card,
        "dear": card,
        "outs": f"{listed('or', 'o')}|{_ANY_OF[language]}",
        "none": listed("or", "ni"),
        "gone": listed("and|or", "y|o"),
        "jokers": "(?:, or a joker|, o un comodín)?",
        "rival": "your rival|the next player|tu rival|el siguiente jugador",
        "move": f"(?:{'|'.join(_MOVES[language])})(?: {card})?",
    }.get(name) or listed("and", "y")


def _value(name, words, language):
    if name in _CLAUSE_BLANKS:
        return next(iter(_readings(words, language)), None)
    if name in _NUMBER_BLANKS:
        return int(words.split()[0].replace("−", "-"))
    if name == "jokers":
        return bool(words)
    if name == "rival":
        return "only" if "rival" in words else "next"
    if name == "move":
        verb = next(verb for verb in _MOVES[language] if words.startswith(verb))
        return " ".join((_MOVES[language][verb], *(_cards(words[len(verb) :], language) or ())))
    if re.fullmatch(_ANY_OF[language], words):
        return AnyOf(int(re.search(r"\d+", words)[0]))
    return _cards(words, language)


def _cards(words, language):
    """A card with no rank has that of the one before, and one with no suit has that of the last."""
    suits = _SUITS[language]
    names = [name.split() for name in re.findall(_CARD[language].format(suit=r"\w+"), words)]
    cards, rank = [], None
    for name in names:
        if name[-1] in ("joker", "comodín"):
            cards.append("J")
            continue
        rank = int(name[1]) if name[1].isdigit() else _RANKS.get(name[1], rank)
        if not (rank and (suit := suits.get(name[-1]) or suits.get(names[-1][-1]))):
            return None
        cards.append(f"{rank}{suit}")
    return tuple(cards)
