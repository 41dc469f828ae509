"""The value network: the chance of winning the game with seven cards in hand."""

import math
from typing import Annotated

from .beliefs import Beliefs, Habits, form_beliefs
from .cards import Hand, Law
from .compiling import compiled
from .groups import CHINCHON
from .holding import CLOSING, HOLDING_INPUTS, Holding, Links, describe_holding
from .layers import NARROW, WIDE, add_rows_narrow, add_rows_wide
from .setting import SETTING_INPUTS, Setting, describe_setting
from .showdown import Showdown
from .standings import Curve
from .structs import Floats, Struct, struct
from .table import Table

# The lead in the round, in twenties of points, and the log odds of a chinchón. Learning one's own and the
# opponents' points too, which are less noisy, only serves to shape the hidden layers.
LEAD, CHINCHON_ODDS, OWN_POINTS, RIVAL_POINTS = range(4)
OUTPUTS = 4


@struct
class Brain(Struct):
    """All that training learns. A layer has a row for each input, and then one of biases."""

    holding_layer: Annotated[Floats, HOLDING_INPUTS * WIDE]
    setting_layer: Annotated[Floats, (SETTING_INPUTS + 1) * WIDE]
    middle_layer: Annotated[Floats, (WIDE + 1) * NARROW]
    last_layer: Annotated[Floats, (NARROW + 1) * OUTPUTS]
    habits: Habits
    curve: Curve


@struct
class Mind(Struct):
    """Working space for one seat's decision."""

    settled: Annotated[Floats, WIDE]  # the first layer with only the setting added
    wide: Annotated[Floats, WIDE]
    narrow: Annotated[Floats, NARROW]
    outputs: Annotated[Floats, OUTPUTS]
    chinchon: float  # the chance of winning by one in this round
    room: int
    setting: Setting
    holding: Holding
    beliefs: Beliefs
    links: Links
    show: Showdown


@compiled
def observe(brain: Brain, law: Law, table: Table, seat: int, mind: Mind) -> None:
    """Take in what the seat can see. No other hand and no card of the stock is read."""
    form_beliefs(brain.habits, law, table, seat, mind.beliefs)
    describe_setting(brain.curve, law, table, seat, mind.beliefs, mind.show.groups, mind.setting)
    mind.room = law.limit - table.totals[seat]
    for j in range(WIDE):
        mind.settled[j] = brain.setting_layer[SETTING_INPUTS * WIDE + j]
    add_rows_wide(mind.settled, brain.setting_layer, mind.setting.flat, SETTING_INPUTS)


@compiled
def appraise(brain: Brain, law: Law, mind: Mind, hand: Hand, thrown: int) -> float:
    """The observed seat's chance of winning with these seven cards, after throwing that one."""
    groups = mind.show.groups
    close = describe_holding(law, mind.beliefs, groups, mind.links, hand, thrown, mind.room, mind.holding)
    for j in range(WIDE):
        mind.wide[j] = mind.settled[j]
    add_rows_wide(mind.wide, brain.holding_layer, mind.holding.flat, HOLDING_INPUTS)
    for j in range(WIDE):
        mind.wide[j] = max(mind.wide[j], 0)
    for j in range(NARROW):
        mind.narrow[j] = brain.middle_layer[WIDE * NARROW + j]
    add_rows_narrow(mind.narrow, brain.middle_layer, mind.wide, WIDE)
    for j in range(OUTPUTS):
        output = brain.last_layer[NARROW * OUTPUTS + j]
        for i in range(NARROW):
            output += max(mind.narrow[i], 0) * brain.last_layer[i * OUTPUTS + j]
        mind.outputs[j] = output

    if thrown == CLOSING or not law.chinchon_wins:
        mind.chinchon = law.chinchon_wins and close == CHINCHON
    else:
        mind.chinchon = 1 / (1 + math.exp(-mind.outputs[CHINCHON_ODDS]))
    on_points = 1 / (1 + math.exp(-3 * mind.setting.odds - mind.setting.stake * mind.outputs[LEAD]))
    return float(mind.chinchon + (1 - mind.chinchon) * on_points)
