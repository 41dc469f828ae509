"""What the network is told about seven cards. The order of the fields is that of the weights."""

from typing import Annotated

from chinchon.bots.master.backend.structs import Floats, Struct, length_of, struct


@struct
class Holding(Struct):
    """Each input is scaled to lie roughly between 0 and 2. Most are 0 for any one hand."""

    drawing: float
    closing: float
    closing_points: float
    closing_loose: float
    closing_gives: float  # points that the next player may lay off
    closing_places: float  # the chance of placing one's own loose card
    closing_over: float

    points: float
    few_points: float
    over: float
    over_by: float
    grouped: Annotated[Floats, 5]  # 3 to 7 cards
    two_groups: float
    runs: float
    jokers: Annotated[Floats, 2]
    loose_jokers: float
    could_close: float
    could_close_below_zero: float
    loose_places: Annotated[Floats, 12]
    dearest: float
    second_dearest: float
    cheapest: float
    closers: Annotated[Floats, 2]  # loose cards cheap enough to close with
    may_lay_off: float

    # Chances over the next card from the stock, and then from the previous player.
    gain: float
    to_close: float
    to_close_points: float
    to_group_all: float
    to_joker_run: float
    to_chinchon: float
    to_group: float
    to_group_root: float
    to_group_points: float
    to_separate_group: float
    to_extend: float
    to_six: float
    to_pair: float
    to_joker: float
    joker_gain: float
    joker_closes: float
    offered_gain: float
    offered_close: float
    offered_group_all: float
    offered_group: float
    offered_extension: float

    # A loose card's links are the live cards that would group it.
    idle: float
    idle_points: float
    idle_dearest: float
    idle_closers: float
    links: float
    links_root: float
    unlinked_points: float

    # Rows of seven in one suit of which 3 to 6 are held, weighed by how live the rest are.
    row_live: Annotated[Floats, 4]
    row_best: Annotated[Floats, 4]
    row_with_jokers: Annotated[Floats, 2]

    thrown_points: float
    thrown_joker: float
    thrown_closer: float
    thrown_liked: float
    feeds_set: float
    feeds_run: float
    feeds: float
    feeds_points: float
    feeds_kin: float


HOLDING_INPUTS = length_of(Holding)
