"""What a keeper can write on a sheet, line by line."""

from dataclasses import dataclass, field

from chinchon.core.rules import Rules
from chinchon.core.scoring.outcome import Outcome
from chinchon.core.scoring.possible_points import Points


@dataclass(frozen=True)
class _Ruled:
    # What the referee ruled when this line, or one above it, was last written. Release 1.0 stored none.
    outcomes: tuple[Outcome, ...] | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Written(_Ruled):
    id: str
    points: Points  # None for a player who was out; those who arrived later may be left off the end
    closer: int | None
    chinchon: bool = False


@dataclass(frozen=True)
class Answer(_Ruled):
    """To the offer of re-entry made after the round above it."""

    player: int
    reenters: bool


@dataclass(frozen=True)
class Resignation(_Ruled):
    player: int


@dataclass(frozen=True)
class Absence(Resignation):
    """From a tournament's game, where someone who leaves or does not come has no total."""


@dataclass(frozen=True)
class Arrival(_Ruled):
    """A latecomer, who is not at the table above this line."""

    player: int
    total: int | None = None  # if the table agreed on one


@dataclass(frozen=True)
class Return(_Ruled):
    """Of someone who had resigned."""

    player: int
    total: int | None = None


@dataclass(frozen=True)
class NewRules(_Ruled):
    rules: Rules


@dataclass(frozen=True)
class Stop(_Ruled):
    """The table ends the game here."""


@dataclass(frozen=True)
class Result(_Ruled):
    """The end of a game that was kept on paper. It outweighs whatever stands above it."""

    totals: tuple[int | None, ...]  # None for an absentee
    rounds: int  # 0 if the paper does not say
    placings: tuple[int, ...]


Line = Written | Answer | Resignation | Arrival | Return | NewRules | Stop | Result
