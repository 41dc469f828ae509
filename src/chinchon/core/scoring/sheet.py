"""The score sheet: totals, going out, re-entry and the winner, for played and kept games alike."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from chinchon.core.rules import Rules


@dataclass(frozen=True)
class Row:
    points: tuple[int | None, ...]  # None for a player who was out
    totals: tuple[int, ...]  # before any re-entry
    closer: int | None
    chinchon: bool
    went_out: tuple[int, ...]
    restarts: tuple[int | None, ...]  # "inicio": the total with which a player came back


class ScoreSheet:
    """Writes down what it is told. Whether the points are possible is the caller's concern."""

    def __init__(self, players: int, rules: Rules, dealer: int = 0) -> None:
        self.rules = rules
        self.totals = [0] * players
        self.playing = list(range(players))
        self.resigned: list[int] = []
        self.reentries_used = [0] * players
        self.offers: list[int] = []  # who has yet to answer an offer of re-entry, in playing order
        self.rows: list[Row] = []
        self.dealer = dealer  # of the round in play; it moves on once a round's offers are answered
        self.winner: int | None = None

    def copy(self) -> "ScoreSheet":
        twin = copy(self)
        twin.totals, twin.playing, twin.resigned = [*self.totals], [*self.playing], [*self.resigned]
        twin.reentries_used, twin.offers, twin.rows = [*self.reentries_used], [*self.offers], [*self.rows]
        return twin

    @property
    def out(self) -> list[int]:
        return [seat for seat in range(len(self.totals)) if seat not in self.playing]

    @property
    def reentry_total(self) -> int | None:
        return max(self.totals[seat] for seat in self._stayed()) if self.offers else None

    def order_from(self, first: int) -> list[int]:
        """The players still in, in playing order, starting at seat `first` or the next one in."""
        return sorted(self.playing, key=lambda seat: (seat - first) % len(self.totals))

    def score(self, points: Sequence[int | None], closer: int | None, chinchon: bool = False) -> None:
        # This order also breaks a tie when everyone goes over together.
        order = self.order_from(self.dealer + 1 if closer is None else closer)
        for seat in order:
            self.totals[seat] += points[seat] or 0
        over = [seat for seat in order if self.totals[seat] > self.rules.limit]
        if chinchon and self.rules.chinchon_points is None:
            self.winner = closer
        elif over == order:
            over.remove(min(order, key=self.totals.__getitem__))
        self.playing = [seat for seat in self.playing if seat not in over]
        no_restarts = (None,) * len(self.totals)
        self.rows.append(
            Row(tuple(points), tuple(self.totals), closer, chinchon, tuple(sorted(over)), no_restarts)
        )
        allowed = self.rules.reentries
        self.offers = [seat for seat in over if allowed is None or self.reentries_used[seat] < allowed]
        self._close_round()

    def answer(self, seat: int, comes_back: bool) -> None:
        if comes_back and (total := self.reentry_total) is not None:
            self.totals[seat] = total
            self.reentries_used[seat] += 1
            self.playing = sorted([*self.playing, seat])
            row = self.rows[-1]
            self.rows[-1] = replace(row, restarts=(*row.restarts[:seat], total, *row.restarts[seat + 1 :]))
        self.offers.remove(seat)
        self._close_round()

    def resign(self, seat: int) -> None:
        between_rounds = bool(self.offers)
        self.resigned.append(seat)
        self.playing = [other for other in self.playing if other != seat]
        self.offers = [other for other in self.offers if other != seat]
        if between_rounds:
            self._close_round()
        elif len(self.playing) == 1:
            self.winner = self.playing[0]

    def _stayed(self) -> list[int]:
        """Those who went out in the last round count for nothing towards a re-entry, even once back."""
        return [seat for seat in self.playing if seat not in self.rows[-1].went_out]

    def _close_round(self) -> None:
        if len(self._stayed()) < self.rules.reentry_min_players:
            self.offers = []
        if len(self.playing) == 1:
            self.winner = self.playing[0]
        if self.winner is None and not self.offers:
            self.dealer = self.order_from(self.dealer + 1)[0]
