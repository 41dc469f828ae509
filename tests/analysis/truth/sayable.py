"""All that could be said of a position, whatever the evaluation made of it."""

from itertools import permutations

from chinchon.analysis.hints import against
from chinchon.analysis.phrasing import sentences
from chinchon.analysis.reasons import merits
from chinchon.analysis.suspects import suspects
from chinchon.analysis.what_if import Decision
from chinchon.core.play.moves import REENTER


def sayable(view, random=None, pairs=None):
    """Each text, with the move that it is for. With `pairs`, only so many are compared."""
    for move in view.legal_moves:
        yield sentences(merits(view, move)), move
    compared = [] if REENTER in view.legal_moves else list(permutations(view.legal_moves, 2))
    for played, better in random.sample(compared, min(pairs, len(compared))) if pairs else compared:
        for suspect in suspects(Decision(view, played, better)):
            yield against(played, suspect.gain, suspect.fault), better
