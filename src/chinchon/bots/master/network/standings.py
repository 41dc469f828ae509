"""The chance of winning the game from the totals alone."""

import math

from chinchon.bots.master.backend.primitives import compiled, exported
from chinchon.bots.master.backend.structs import Struct, struct
from chinchon.bots.master.engine.cards import LAY_ALWAYS, PackedRules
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


@compiled
def room(rules: PackedRules, table: Table, seat: int) -> float:
    """The points that a seat can still absorb, in those of the classic pack."""
    return float((rules.limit - table.totals[seat]) / rules.unit)


@compiled
def strength(curve: Curve, rules: PackedRules, players: int, points: float) -> float:
    scale = (
        curve.scale
        + curve.scale_by_players * math.log(players / 2)
        + curve.scale_without_jokers * (rules.jokers == 0)
        + curve.scale_short_pack * (rules.ranks == 10)
        + curve.scale_close_sum * rules.close_sum
        + curve.scale_less_lay_off * (rules.lay_off != LAY_ALWAYS)
    )
    return math.exp(scale + curve.power * math.log(points + math.exp(curve.offset)))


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

    top = strength(curve, rules, players, most)
    comeback = math.exp(curve.reentry + strength(curve, rules, players, (least + second) / 2) - top)
    own = total = 0.0
    for other in range(table.seats):
        if table.playing[other]:
            weight = math.exp(strength(curve, rules, players, room(rules, table, other)) - top)
            if table.reentries[other] and players > rules.reentry_min_players:
                weight += comeback
            total += weight
            own += weight * (other == seat)

    rate = math.exp(
        curve.sudden
        + curve.sudden_by_players * math.log(players / 2)
        + curve.sudden_short_pack * (rules.ranks == 10)
        + curve.sudden_close_sum * rules.close_sum
    )
    sudden = rules.chinchon_wins * (1 - math.exp(-rate * (second + math.exp(curve.offset))))
    return float((1 - sudden) * own / total + sudden / players)
