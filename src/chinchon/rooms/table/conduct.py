"""What a quick game notes of its seats: who has begun, what reserve is left, and who walked out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from chinchon.core.scoring.places import places_by
from chinchon.rooms.table.entries import StoredQuick
from chinchon.rooms.table.seats import Seat


@dataclass(frozen=True)
class Conduct:
    rated: bool
    reserve: int  # seconds that each seat has for the whole game, beyond the clock
    reserves: tuple[float, ...]
    left_at: tuple[float | None, ...]
    yet_to_begin: frozenset[int]
    void: bool = False

    @classmethod
    def at_start(cls, quick: StoredQuick, seats: Sequence[Seat]) -> Self:
        people = frozenset(number for number, seat in enumerate(seats) if not seat.bot)
        rated = quick["rated"] and not any(seat.bot or seat.program for seat in seats)
        return cls(rated, quick["reserve"], (quick["reserve"],) * len(seats), (None,) * len(seats), people)

    def after_move(self, seat: int, own: bool, overtime: float) -> Self:
        reserves = tuple(max(left - overtime * (n == seat), 0) for n, left in enumerate(self.reserves))
        return replace(
            self, reserves=reserves, yet_to_begin=self.yet_to_begin - {seat} if own else self.yet_to_begin
        )

    def after_leaving(self, seat: int, at: float, ends_game: bool) -> Self:
        """Nobody is held to a game that is void."""
        if self.void:
            return self
        void = seat in self.yet_to_begin or (ends_game and bool(self.yet_to_begin))
        left_at = tuple(at if n == seat else earlier for n, earlier in enumerate(self.left_at))
        return replace(self, left_at=left_at, rated=self.rated and not void, void=void)

    def placings(self, places: Sequence[int]) -> tuple[int, ...]:
        """Whoever left comes below all who stayed, even those whom the cards put out sooner."""
        return places_by([(at is not None, place) for at, place in zip(self.left_at, places, strict=True)])
