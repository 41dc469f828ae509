"""A sheet's entries. They are a stored format: fields and kinds may be added, and none may change."""

from typing import Any, Literal, NotRequired, TypedDict

Change = Literal["round", "correction", "removal", "reentry", "player", "dealer"]


class Created(TypedDict):
    type: Literal["create"]
    key: str
    names: list[str]
    rules: dict[str, Any]
    dealer: int


class Changed(TypedDict):
    """Its `lines` replace those from `start` to `end`."""

    type: Change
    start: int
    end: int
    lines: list[dict[str, Any]]
    names: NotRequired[list[str]]
    dealer: NotRequired[int]


class Undone(TypedDict):
    type: Literal["undo"]


class Rematch(TypedDict):
    type: Literal["rematch"]
    sheet: str


Entry = Created | Changed | Undone | Rematch
