"""The places where a list can be read in more than one way."""

from collections.abc import Mapping
from typing import Literal

from chinchon.core.formats.json_types import TypedDict

# The first four ask whether some people play; the others, which names a line holds.
Kind = Literal["section", "unmarked", "noted", "odd", "columns", "several"]


class Doubt(TypedDict):
    id: str
    kind: Kind
    about: str  # the first line that it concerns, or the heading above that
    readings: list[list[str]]  # the names that each would give
    chosen: int


class Doubts:
    def __init__(self, answers: Mapping[str, int]) -> None:
        self.answers = answers
        self.raised: list[Doubt] = []

    def choose(self, kind: Kind, about: str, readings: list[list[str]], likeliest: int) -> int:
        about = " ".join(about.split())[:120]
        key = f"{kind} {likeliest} {about}"
        answer = self.answers.get(key, likeliest)
        chosen = answer if answer in range(len(readings)) else likeliest
        self.raised.append(Doubt(id=key, kind=kind, about=about, readings=readings, chosen=chosen))
        return chosen
