"""The kernel as Python sees it: views go in, chances come out. Calls share nothing that changes."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View

from .encoding import NUMBERS, hand_number, law_of, move_number, table_of
from .lookahead import Choices, value_in_hand, value_moves
from .network import Brain
from .sampling import Sample, imagine_deal, try_moves
from .standings import standing
from .table import CLOSE, DRAW, TAKE
from .weights import brain_for


def _brain(view: View) -> Brain:
    return brain_for(len(view.playing))


def _choices(view: View, moves: Sequence[Move]) -> Choices:
    choices = Choices(contention=0.012, trust=0.6, count=len(moves))
    choices.moves[: len(moves)] = [move_number(move, view.rules) for move in moves]
    return choices


def move_values(view: View, moves: Sequence[Move], effort: int) -> list[float]:
    choices = _choices(view, moves)
    value_moves(_brain(view), law_of(view.rules, len(view.scores)), table_of(view), choices, effort)
    return list(choices.values[: len(moves)])


def sampled_outcomes(view: View, moves: Sequence[Move], seed: int, deals: int) -> NDArray[np.float64]:
    """A row for each deal, and a column for each move."""
    law, table = law_of(view.rules, len(view.scores)), table_of(view)
    table.random = Random(seed).getrandbits(63)
    choices, sample, rows = _choices(view, moves), Sample(), []
    for _ in range(deals):
        imagine_deal(_brain(view), law, table, choices, sample.deal)
        try_moves(_brain(view), law, choices, sample)
        rows.append(sample.outcomes[: len(moves)])
    return np.array(rows)


def hand_values(view: View, seat: int, hands: Iterable[Sequence[Card]]) -> list[float]:
    law, table, choices = law_of(view.rules, len(view.scores)), table_of(view), Choices()
    last = view.history[-1]
    if last.action == "discard" and last.seat == seat and last.card:
        options = [NUMBERS[view.rules.pack][last.card]]
    else:
        options = [DRAW, TAKE] if view.turn == seat and view.discards else [DRAW]
    values = []
    for hand in hands:
        table.once[seat], table.twice[seat] = hand_number(hand, view.rules)
        moves = options if len(hand) == HAND_SIZE else [CLOSE]
        values.append(max(value_in_hand(_brain(view), law, table, choices, seat, move) for move in moves))
    return values


def standings(view: View) -> tuple[float, ...]:
    law, table = law_of(view.rules, len(view.scores)), table_of(view)
    return tuple(standing(_brain(view).curve, law, table, seat) for seat in range(table.seats))
