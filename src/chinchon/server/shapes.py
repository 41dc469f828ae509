"""The JSON forms of core's nouns that tables, sheets and the referee share."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator, WithJsonSchema
from typing_extensions import TypedDict

CloseName = Literal["chinchon", "joker_run", "all_grouped", "loose"]


class RulesView(TypedDict):
    pack: int
    jokers: int
    packs: int | None
    limit: int
    reentries: int | None
    reentry_min_players: int
    wild_ace: bool
    joker_points: int
    figure_points: list[int]
    jokers_per_group: int | None
    set_max: int | None
    close_max: int
    close_sum: bool
    close_first_lap: bool
    close_over_limit: bool
    all_grouped_points: int
    joker_run_points: list[int]
    chinchon_points: int | None
    lay_off: Literal["always", "loose_close", "never"]
    lay_off_jokers: bool
    max_reshuffles: int | None


class ShownHand(TypedDict):
    seat: int
    groups: list[list[str]]  # as shown, before anything was laid off on them
    loose: list[str]  # the cards that found no place
    values: list[int]  # what each loose card is worth
    points: int


class LaidCard(TypedDict):
    seat: int
    card: str
    owner: int  # the seat whose group took the card
    group: int  # an index into that seat's groups


class RoundResult(TypedDict):
    closer: int | None
    close: CloseName | None
    hands: list[ShownHand]  # in the order of showing
    lay_offs: list[LaidCard]  # in the order of laying


class SheetRow(TypedDict):
    points: list[int | None]  # null for a player who was out
    totals: list[int]  # before any re-entry
    closer: int | None
    chinchon: bool
    went_out: list[int]
    restarts: list[int | None]  # "inicio": the total with which a player came back
