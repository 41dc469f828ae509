"""What is known of how well someone plays, as a table shows it. The server works it out."""

from typing import NamedTuple

from chinchon.core.formats.json_types import TypedDict

_SETTLED_SIGMA = 60


class RatingView(TypedDict):
    rating: int
    margin: int  # the true figure is within this much of it, 19 times in 20
    provisional: bool


class Skill(NamedTuple):
    """In rating points: with 100 more, one wins about 64 duels in 100. The default is a newcomer's."""

    mu: float = 1500
    sigma: float = 120

    @property
    def provisional(self) -> bool:
        return self.sigma > _SETTLED_SIGMA

    def shown(self) -> RatingView:
        return RatingView(rating=round(self.mu), margin=round(2 * self.sigma), provisional=self.provisional)
