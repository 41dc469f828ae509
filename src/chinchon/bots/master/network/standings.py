"""The chance of winning the game from the totals alone."""

import math

from chinchon.bots.master.backend.primitives import compiled, exported
from chinchon.bots.master.backend.structs import Struct, struct
from chinchon.bots.master.engine.cards import LAY_ALWAYS, NO_LIMIT, PackedRules
from chinchon.bots.master.engine.table import NOBODY, Table, count_playing


@struct
class Curve(Struct):
    """Fitted to whole games. A seat's strength grows as a power of the points it can still absorb."""

    scale: float
    offset: float
    power: float
    scale_by_players: float
    scale_without_jokers: float
    scale_short_pack: float
    scale_close_sum: float
    scale_less_lay_off: float
    sudden: float  # how often a chinchón makes the totals irrelevant
    sudden_by_players: float
    sudden_short_pack: float
    sudden_close_sum: float
    reentry: float
    # As a short game nears its end, the power gives way to a straight line that grows steeper.
    short_scale: float
    short_by_players: float
    short_power: float
    short_fading: float
    sudden_a_round: float


@compiled
def room(rules: PackedRules, table: Table, seat: int) -> float:
    """The points that a seat can still absorb, in those of the classic pack."""
    return float((rules.limit - table.totals[seat]) / rules.unit)


@compiled
def rounds_left(rules: PackedRules, table: Table) -> int:
    """With the one in play, or about to be dealt."""
    return max(rules.rounds - table.round + 1, 1)


@compiled
def strength(curve: Curve, rules: PackedRules, table: Table, points: float) -> float:
    crowd = math.log(count_playing(table) / 2)
    scale = (
        curve.scale
        + curve.scale_by_players * crowd
        + curve.scale_without_jokers * (rules.jokers == 0)
        + curve.scale_short_pack * (rules.ranks == 10)
        + curve.scale_close_sum * rules.close_sum
        + curve.scale_less_lay_off * (rules.lay_off != LAY_ALWAYS)
    )
    lasting = math.exp(scale + curve.power * math.log(points + math.exp(curve.offset)))
    if rules.rounds == NO_LIMIT:
        return lasting
    left = rounds_left(rules, table)
    slope = math.exp(curve.short_scale + curve.short_by_players * crowd - curve.short_power * math.log(left))
    return lasting + math.exp(-math.exp(curve.short_fading) * (left - 1)) * (slope * points - lasting)


@exported
def standing(curve: Curve, rules: PackedRules, table: Table, seat: int) -> float:
    """The seat's chance before the next deal."""
    if table.winner != NOBODY or not table.playing[seat]:
        return 1.0 if table.winner == seat else 0.0
    players = count_playing(table)
    most, second, least = 0.0, 0.0, math.inf
    for other in range(table.seats):
        if table.playing[other]:
            points = room(rules, table, other)
            most, second, least = max(most, points), max(second, min(most, points)), min(least, points)

    top = strength(curve, rules, table, most)
    comeback = math.exp(curve.reentry + strength(curve, rules, table, (least + second) / 2) - top)
    own = total = 0.0
    for other in range(table.seats):
        if table.playing[other]:
            weight = math.exp(strength(curve, rules, table, room(rules, table, other)) - top)
            if (
                table.reentries[other]
                and players > rules.reentry_min_players
                and rounds_left(rules, table) > 1
            ):
                weight += comeback
            total += weight
            own += weight * (other == seat)

    rate = math.exp(
        curve.sudden
        + curve.sudden_by_players * math.log(players / 2)
        + curve.sudden_short_pack * (rules.ranks == 10)
        + curve.sudden_close_sum * rules.close_sum
    )
    length = min(second + math.exp(curve.offset), rounds_left(rules, table) * math.exp(curve.sudden_a_round))
    sudden = rules.chinchon_wins * (1 - math.exp(-rate * length))
    return float((1 - sudden) * own / total + sudden / players)
