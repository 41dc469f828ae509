"""What the referee rules after a round, an answer to an offer of re-entry, or a resignation."""

from typing import NamedTuple


class Outcome(NamedTuple):
    """Stored with its event, so that loading a game need not rule again."""

    went_out: tuple[int, ...] = ()
    offers: tuple[int, ...] = ()  # who has yet to answer an offer of re-entry, in playing order
    reentry_total: int | None = None  # with which they would come back
    next_dealer: int | None = None  # if a deal follows
    winner: int | None = None
    placings: tuple[int, ...] | None = None  # by seat, from 1
