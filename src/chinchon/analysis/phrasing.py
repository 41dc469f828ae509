"""From facts to sentences."""

from collections.abc import Iterable, Sequence

from chinchon.analysis.outs import Outs
from chinchon.analysis.sentences import CLAUSES, OR_A_JOKER, SINGULARS, UNSEEN
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import OR, spoken
from chinchon.core.wording import Language, Text

MOST_CARDS_NAMED = 4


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
    if len(cards) <= MOST_CARDS_NAMED:
        return spoken(cards, OR)
    return Text(*(UNSEEN.say(language, count=outs.copies(cards)) for language in ("en", "es")))


def hopes(helpful: Sequence[Card], outs: Outs) -> list[Phrase]:
    """What a hand is waiting for, if anything."""
    jokers = OR_A_JOKER if outs.jokers else ""
    return [Phrase("outs", outs=counted(helpful, outs), jokers=jokers)] if helpful else []
