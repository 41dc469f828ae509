"""The kernel as Python sees it: a view goes in, chances come out."""

from collections.abc import Iterable, Sequence
from random import Random

from chinchon.bots.master.backend.plain import Backend
from chinchon.bots.master.engine.encoding import NUMBERS, hand_number, move_number, pack_rules, table_of
from chinchon.bots.master.engine.table import CLOSE, DRAW, TAKE
from chinchon.bots.master.network.standings import standing
from chinchon.bots.master.network.weights import own_model, shipped_model
from chinchon.bots.master.search.lookahead import Choices, value_in_hand, value_moves
from chinchon.bots.master.search.sampling import MOST_DEALS, Sample, try_moves
from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View


class Position:
    """One view on one back end. Positions share nothing that changes, so each thread may have its own."""

    def __init__(self, backend: Backend, view: View, weights: bytes | None = None) -> None:
        self._backend, self._view = backend, view
        self._model = (
            own_model(backend, weights) if weights else shipped_model(backend, len(view.playing) <= 2)
        )
        self._rules = pack_rules(backend, view.rules, len(view.scores))
        self._table = table_of(backend, view)

    def move_values(self, moves: Sequence[Move], effort: int) -> list[float]:
        choices = self._choices(moves)
        self._backend.call(value_moves, self._model, self._rules, self._table, choices, effort)
        return list(choices.values[: len(moves)])

    def sampled_outcomes(self, moves: Sequence[Move], seed: int, deals: int) -> list[list[float]]:
        """For each move, its outcome in each deal."""
        self._table.random = Random(seed).getrandbits(63)
        choices, sample = self._choices(moves), self._backend.new(Sample)
        rows: list[list[float]] = [[] for _ in moves]
        for done in range(0, deals, MOST_DEALS):
            more = min(deals - done, MOST_DEALS)
            self._backend.call(try_moves, self._model, self._rules, self._table, choices, sample, more)
            for number, row in enumerate(rows):
                row += sample.outcomes[number * MOST_DEALS : number * MOST_DEALS + more]
        return rows

    def hand_values(self, seat: int, hands: Iterable[Sequence[Card]]) -> list[float]:
        view, table, choices = self._view, table_of(self._backend, self._view), self._choices([])
        last = view.history[-1]
        if last.action == "discard" and last.seat == seat and last.card:
            options = [NUMBERS[view.rules.pack][last.card]]
        else:
            options = [DRAW, TAKE] if view.turn == seat and view.discards else [DRAW]

        def value(move: int) -> float:
            return self._backend.call(value_in_hand, self._model, self._rules, table, choices, seat, move)

        values = []
        for hand in hands:
            table.once[seat], table.twice[seat] = hand_number(hand, view.rules)
            values.append(max(map(value, options if len(hand) == HAND_SIZE else [CLOSE])))
        return values

    def standings(self) -> tuple[float, ...]:
        call, seats = self._backend.call, range(self._table.seats)
        return tuple(call(standing, self._model.curve, self._rules, self._table, seat) for seat in seats)

    def _choices(self, moves: Sequence[Move]) -> Choices:
        choices = self._backend.new(Choices, contention=0.012, trust=0.6, count=len(moves))
        choices.moves[: len(moves)] = [move_number(move, self._view.rules) for move in moves]
        return choices
