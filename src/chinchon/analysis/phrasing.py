"""From facts to sentences."""

from collections.abc import Iterable, Sequence

from chinchon.analysis.outs import Outs
from chinchon.analysis.sentences import CLAUSES, MOVES, OR_A_JOKER, POINT, POINTS, SINGULARS, UNSEEN
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import OR, spoken
from chinchon.core.play.moves import Move
from chinchon.core.wording import Language, Text

MOST_CARDS_NAMED = 4
NOR = Text("or", "ni")


class Phrase:
    """A clause with its blanks filled in. `about` is how many things it speaks of."""

    def __init__(self, code: str, about: int = 2, /, **details: object) -> None:
        self.code, self._words = code, SINGULARS[code] if about == 1 else CLAUSES[code]
        self._details = {
            blank: str(detail).replace("-", "−") if isinstance(detail, int) else detail
            for blank, detail in details.items()
        }

    def say(self, language: Language) -> str:
        return self._words.say(language, **self._details)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)


def sentences(phrases: Iterable[Phrase]) -> Text:
    said = [(phrase.say("en"), phrase.say("es")) for phrase in phrases]
    return Text(*(" ".join(f"{each[i][0].upper()}{each[i][1:]}." for each in said) for i in (0, 1)))


def counted(cards: Sequence[Card], outs: Outs) -> Text:
    """Any one of these. It cannot follow a negation: see `none_of`."""
    return spoken(cards, OR) if len(cards) <= MOST_CARDS_NAMED else _filled(UNSEEN, count=outs.copies(cards))


def none_of(code: str, cards: Sequence[Card], card: Card, outs: Outs) -> Phrase:
    """The clause for these cards being of no use without that one."""
    if len(cards) <= MOST_CARDS_NAMED:
        return Phrase(code, none=spoken(cards, NOR))
    return Phrase(f"{code}_many", count=outs.copies(cards), card=spoken([card]))


def in_points(points: int) -> Text:
    return _filled(POINT if points == 1 else POINTS, count=points)


def doing(move: Move) -> Text:
    return _filled(MOVES[move.action], card=move.card and spoken([move.card]))


def hopes(hand: Sequence[Card], outs: Outs) -> list[Phrase]:
    """What seven cards are waiting for, if anything."""
    if not (helpful := outs.grouping(hand)):
        return []
    jokers = OR_A_JOKER if outs.grouping(hand, outs.jokers) else ""
    return [Phrase("outs", outs=counted(helpful, outs), jokers=jokers)]


def _filled(text: Text, **details: object) -> Text:
    return Text(text.say("en", **details), text.say("es", **details))
