"""The value network: the chance of winning the game with seven cards in hand."""

import math
from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled, layer
from chinchon.bots.master.backend.structs import Floats, Struct, Weights, struct
from chinchon.bots.master.engine.cards import Hand, PackedRules
from chinchon.bots.master.engine.groups import CHINCHON
from chinchon.bots.master.engine.showdown import Showdown
from chinchon.bots.master.engine.table import Table
from chinchon.bots.master.network.beliefs import Beliefs, Habits, form_beliefs
from chinchon.bots.master.network.holding import CLOSING, describe_holding
from chinchon.bots.master.network.holding_inputs import HOLDING_INPUTS, Holding
from chinchon.bots.master.network.outs import Outs
from chinchon.bots.master.network.setting import SETTING_INPUTS, Setting, describe_setting
from chinchon.bots.master.network.standings import Curve

# The lead in the round, in twenties of points, and the log odds of a chinchón. Learning one's own and the
# opponents' points too, which are less noisy, only serves to shape the hidden layers.
LEAD, CHINCHON_ODDS, OWN_POINTS, RIVAL_POINTS = range(4)
OUTPUTS = 4
WIDE, NARROW = 128, 32

_settle, _first = layer(SETTING_INPUTS, WIDE, rectified=False), layer(HOLDING_INPUTS, WIDE, rectified=True)
_middle, _last = layer(WIDE, NARROW, rectified=True), layer(NARROW, OUTPUTS, rectified=False)


@struct
class Model(Struct):
    """All that training learns. A layer has a row for each input."""

    holding_layer: Annotated[Weights, HOLDING_INPUTS * WIDE]
    setting_layer: Annotated[Weights, SETTING_INPUTS * WIDE]
    first_biases: Annotated[Floats, WIDE]
    middle_layer: Annotated[Weights, WIDE * NARROW]
    middle_biases: Annotated[Floats, NARROW]
    last_layer: Annotated[Weights, NARROW * OUTPUTS]
    last_biases: Annotated[Floats, OUTPUTS]
    habits: Habits
    curve: Curve


@struct
class Workspace(Struct):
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
    outs: Outs
    show: Showdown


@compiled
def observe(model: Model, rules: PackedRules, table: Table, seat: int, work: Workspace) -> None:
    """Take in what the seat can see. No other hand and no card of the stock is read."""
    form_beliefs(model.habits, rules, table, seat, work.beliefs)
    describe_setting(model.curve, rules, table, seat, work.beliefs, work.show.groups, work.setting)
    work.room = rules.limit - table.totals[seat]
    _settle(work.settled, model.first_biases, model.setting_layer, work.setting.flat)


@compiled
def appraise(model: Model, rules: PackedRules, work: Workspace, hand: Hand, thrown: int) -> float:
    """The observed seat's chance of winning with these seven cards, after throwing that one."""
    groups = work.show.groups
    close = describe_holding(rules, work.beliefs, groups, work.outs, hand, thrown, work.room, work.holding)
    _first(work.wide, work.settled, model.holding_layer, work.holding.flat)
    _middle(work.narrow, model.middle_biases, model.middle_layer, work.wide)
    _last(work.outputs, model.last_biases, model.last_layer, work.narrow)

    if thrown == CLOSING or not rules.chinchon_wins:
        work.chinchon = rules.chinchon_wins and close == CHINCHON
    else:
        work.chinchon = 1 / (1 + math.exp(-work.outputs[CHINCHON_ODDS]))
    on_points = 1 / (1 + math.exp(-3 * work.setting.odds - work.setting.stake * work.outputs[LEAD]))
    return float(work.chinchon + (1 - work.chinchon) * on_points)
