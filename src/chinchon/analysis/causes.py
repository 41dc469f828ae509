"""Why one move is worse than another. A fact is the cause if, without it, most of the gap goes."""

from itertools import combinations
from typing import NamedTuple

from chinchon.analysis.phrasing import Phrase, sentences
from chinchon.analysis.suspect import Kind, Suspect
from chinchon.analysis.suspects import suspects
from chinchon.analysis.what_if import Decision
from chinchon.core.cards import Card
from chinchon.core.wording import Text

LEFT_AT_MOST = 0.5  # of the gap


class Cause(NamedTuple):
    kind: Kind
    faults: tuple[Phrase, ...]  # what is wrong with the move played
    gains: tuple[Phrase, ...]  # what the better one gains
    cards: tuple[Card, ...]  # that those speak of

    @property
    def fault(self) -> Text:
        return sentences(self.faults)

    @property
    def gain(self) -> Text:
        return sentences(self.gains)


CLOSE_CALL = Cause("close_call", (Phrase("close_call"),), (), ())


def cause_of(decision: Decision, gap: float, effort: int) -> Cause:
    """One fact if one will do, or else the two that do it together."""
    tried: list[tuple[float, Suspect]] = []
    for suspect in suspects(decision):
        # A sure win is worth all that is missing from the other move's chance, and needs no test.
        left = 0 if suspect.kind == "missed_win" else suspect.removed(decision).gap(effort)
        if left <= LEFT_AT_MOST * gap:
            return _told(suspect)
        tried.append((left, suspect))
    partial: dict[Kind, Suspect] = {}
    for left, suspect in sorted(tried, key=lambda each: each[0]):
        if left < gap and suspect.fault.code != "and":
            partial.setdefault(suspect.kind, suspect)
    for first, second in combinations(partial.values(), 2):
        if (
            first.removed is not second.removed
            and second.removed(first.removed(decision)).gap(effort) <= LEFT_AT_MOST * gap
        ):
            return _told(first, second)
    return CLOSE_CALL


def _told(first: Suspect, second: Suspect | None = None) -> Cause:
    if not second:
        return Cause(first.kind, (first.fault,), tuple(first.gain), tuple(dict.fromkeys(first.cards)))
    gains = {gain.code: gain for gain in (*first.gain, *second.gain)}
    cards = dict.fromkeys((*first.cards, *second.cards))
    faults = first.fault, Phrase("besides", also=second.fault)
    return Cause(first.kind, faults, tuple(gains.values())[:2], tuple(cards))
