"""A sheet's entries. They are a stored format: fields and kinds may be added, and none may change."""

from typing import Any, Literal, NotRequired, TypedDict

Change = Literal[
    "round",
    "insertion",
    "correction",
    "removal",
    "reentry",
    "player",
    "dealer",
    "arrival",
    "return",
    "rules",
    "stop",
    "result",
]


class Dated(TypedDict):
    """The first entry to have it dates the game for good: by its own time, or by the foot of the sheet."""

    ended: NotRequired[Literal["now", "before"]]


class Created(TypedDict):
    type: Literal["create"]
    key: str  # the hash of its token. A club's sheet has none; with no `keeper`, its keeper is here.
    names: list[str]
    rules: dict[str, Any]
    dealer: int
    members: NotRequired[list[str | None]]  # the player whom each name stands for
    keeper: NotRequired[str | None]  # a player who keeps it, beside the holder of `key`
    club: NotRequired[str | None]
    tournament: NotRequired[str]


class Someone(TypedDict):
    """Another person takes a column."""

    column: int
    player: str | None


class Changed(Dated):
    """Its `lines` replace those from `start` to `end`."""

    type: Change
    start: int
    end: int
    lines: list[dict[str, Any]]
    names: NotRequired[list[str]]
    someone: NotRequired[Someone]
    dealer: NotRequired[int]
    joined: NotRequired[bool]  # to the change before it, with which it is undone
    id: NotRequired[str]  # of the request, where its lines have none


class Named(Someone):
    """An organiser says who had a column."""

    name: str


class People(TypedDict):
    """It says who the sheet's people are. No undo takes it back."""

    type: Literal["people"]
    keeper: str | None
    members: list[str | None]
    forgotten: NotRequired[list[int]]  # columns whose names the earlier entries lost when this one was stored
    persons: NotRequired[list[str | None]]  # in the place of `members`: also those that an undo brings back
    erased: NotRequired[list[int]]  # in the place of `forgotten`: persons, not columns
    named: NotRequired[Named]


class Undone(Dated):
    type: Literal["undo"]
    id: NotRequired[str]  # of the request


class Rematch(TypedDict):
    type: Literal["rematch"]
    sheet: str


class Resumed(TypedDict):
    """The sheet is the current one again, and its rematch is left."""

    type: Literal["resume"]


Entry = Created | Changed | People | Undone | Rematch | Resumed
