"""Whether a reason is true, as a player would read it beside the cards on the screen.

It reads the finished text in both languages, so it can be asked about any reason, wherever that was made.
Of `chinchon.analysis` it takes only the wording of the clauses, and the evaluation for "about as good".
"""

import re

from tests.analysis.truth.checks import CHECKS, Case
from tests.analysis.truth.reading import claims
from tests.analysis.truth.table import table_of

_BAD_GRAMMAR = re.compile(
    r"\b(de|a) el\b|\b1 (puntos|cartas|points|cards|unseen cards)|\bno\b[^.,:]*cualquiera"
    r"|\bno te sirve [^.,:]* o |-\d|[{}]|  ",
    re.IGNORECASE,
)
_SAYS_NOTHING = re.compile(
    r"(?:si tiras|if you throw) ([^,]+), (?:te quedas sin|pierdes|tiras|dejas|you lose|you throw) \1",
    re.IGNORECASE,
)


def falsehoods(view, text, better, played=None):
    """What is wrong with `text`: a line for each sentence that is false, empty, or not understood.

    `text` is a `Text` or a dict with `en` and `es`. It speaks for the move `better` and against `played`,
    which may be left out where the text names it ("if you throw…"). A move is a `Move` or its text.
    """
    en, es = (text["en"], text["es"]) if isinstance(text, dict) else text
    wrong = [f"bad grammar: {said}" for said in (en, es) if _BAD_GRAMMAR.search(said)]
    wrong += [f"says nothing: {said}" for said in (en, es) if _SAYS_NOTHING.search(said)]
    if wrong:
        return wrong
    english, spanish = claims(en, "en"), claims(es, "es")
    if not english or len(english) != len(spanish):
        return [f"not the same sentences: {en} / {es}"]
    if len({said for said, _ in spanish}) < len(spanish):
        return [f"said twice: {es}"]
    readings = [
        [claim for claim in one if claim in other]
        for (_, one), (_, other) in zip(english, spanish, strict=True)
    ]
    if not all(readings):
        return [f"not understood, or not the same in both languages: {en} / {es}"]
    named = (claim.move_named for each in readings for claim in each)
    case = Case(table_of(view), str(better), str(played) if played else next(filter(None, named), None))
    if not {case.better, case.played} <= {None, *map(str, view.legal_moves)}:
        return [f"speaks of a move that cannot be made: {es}"]
    return [
        f"false ({each[0].code}): {said}"
        for (said, _), each in zip(spanish, readings, strict=True)
        if not all(map(case.holds, each))
    ]


__all__ = ["CHECKS", "falsehoods"]
