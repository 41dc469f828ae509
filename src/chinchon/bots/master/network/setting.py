"""The network's inputs that are the same for every move: the score, the opponents and the rules."""

import math

from chinchon.bots.master.backend.primitives import compiled, count_bits, lowest_bit
from chinchon.bots.master.backend.structs import Struct, length_of, struct
from chinchon.bots.master.engine.cards import (
    JOKER,
    LAY_AFTER_LOOSE,
    LAY_NEVER,
    NATURALS,
    RANK,
    PackedRules,
    jokers_in,
    ranks_in,
    size_of,
    within,
)
from chinchon.bots.master.engine.groups import Groups, arrange
from chinchon.bots.master.engine.table import Table, count_playing, known_of, next_seat
from chinchon.bots.master.network.beliefs import Beliefs
from chinchon.bots.master.network.standings import Curve, room, standing, strength


@struct
class Setting(Struct):
    """Each input is scaled to lie roughly between -1 and 2."""

    odds: float  # a third of the log odds of winning, from the totals alone
    stake: float  # what twenty points are worth in log odds
    chance: float
    room: float
    room_short: float
    room_very_short: float
    rival_room: float
    weakest_room_short: float
    weakest_room_very_short: float
    next_room_short: float
    may_reenter: float

    two_players: float
    three_players: float
    players: float
    first_turn: float
    early: float
    laps: float
    many_laps: float
    unseen: float
    stock_short: float
    last_stock: float
    jokers_unseen: float
    cards_shown: float

    next_unplayed: float
    next_took_none: float
    next_took_one: float
    next_known: float
    next_known_grouped: float
    next_known_jokers: float
    next_last_thrown: float
    next_earlier_thrown: float
    most_known: float
    mean_known: float
    lowest_thrown: float
    most_of_a_suit_known: float
    next_just_took: float
    next_lowest_thrown: float
    next_two_families: float
    two_families: float

    short_pack: float
    two_packs: float
    jokers: float
    joker_points: float
    figure_points: float
    one_joker_per_group: float
    small_sets: float
    close_max: float
    close_sum: float
    close_barred: float
    close_under_limit: float
    all_grouped_points: float
    joker_run_points: float
    chinchon_wins: float
    chinchon_points: float
    lay_off_after_loose: float
    lay_off_never: float
    jokers_stay_loose: float


SETTING_INPUTS = length_of(Setting)


@compiled
def _describe_rules(rules: PackedRules, x: Setting) -> None:
    x.short_pack = rules.ranks == 10
    x.two_packs = rules.copies[1] - 1
    x.jokers = rules.jokers / rules.copies[1] / 2
    x.joker_points = min(rules.value[JOKER] / rules.unit / 50, 2.0) * (rules.jokers > 0)
    x.figure_points = rules.value[rules.ranks - 1] / rules.unit / 6 - 2
    x.one_joker_per_group = rules.jokers_per_group < 2
    x.small_sets = rules.set_max < 5
    x.close_max = min(rules.close_max / rules.unit, 20.0) / 5 - 1
    x.close_sum = rules.close_sum
    x.close_under_limit = not rules.close_over_limit
    x.all_grouped_points = min(-rules.all_grouped_points / rules.unit, 60.0) / 20 - 0.5
    x.joker_run_points = min(-rules.one_joker_run_points / rules.unit, 100.0) / 40 - 0.5
    x.chinchon_wins = rules.chinchon_wins
    x.chinchon_points = min(-rules.chinchon_points / rules.unit, 150.0) / 75
    x.lay_off_after_loose = rules.lay_off == LAY_AFTER_LOOSE
    x.lay_off_never = rules.lay_off == LAY_NEVER
    x.jokers_stay_loose = not rules.lay_off_jokers


@compiled
def _two_families(known: int) -> bool:
    """Whether the cards that a player took cannot be for one group, so that a close may be near."""
    first = known & -known
    return known & ~(ranks_in(first) * RANK) != 0 and known & ~within(first, 4) != 0


@compiled
def _describe_opponents(rules: PackedRules, table: Table, seat: int, groups: Groups, x: Setting) -> None:
    following = opponent = next_seat(table, seat)
    known = known_of(table, following)
    _, _, first, second = arrange(rules, groups, known, False)
    x.next_unplayed = table.played[following] == 0
    x.next_took_none = table.takes[following] == 0
    x.next_took_one = table.takes[following] == 1
    x.next_known = size_of(known) / 3
    x.next_known_grouped = (groups.size[first] + groups.size[second]) / 3
    x.next_known_jokers = jokers_in(rules, known)
    x.next_last_thrown = min(table.last_thrown[following] / rules.unit / 12, 1.5)
    x.next_earlier_thrown = min(table.earlier_thrown[following] / rules.unit / 12, 1.5)
    x.next_just_took = (table.takes[following] > 0) / (1 + table.since_take[following])
    x.next_lowest_thrown = lowest_bit(ranks_in(table.thrown[following] & NATURALS) | 1 << 12) / 6 - 1
    x.next_two_families = _two_families(known[0] & NATURALS & ~rules.wild)
    x.next_room_short = math.exp(-room(rules, table, following) / 20)

    most_room, least_room, opponents = 0.0, math.inf, count_playing(table) - 1
    x.two_families = x.most_known = x.mean_known = x.most_of_a_suit_known = 0
    x.lowest_thrown = 1
    while opponent != seat:
        most_room = max(most_room, room(rules, table, opponent))
        least_room = min(least_room, room(rules, table, opponent))
        known = known_of(table, opponent)
        x.most_known = max(x.most_known, size_of(known) / 3)
        x.mean_known += size_of(known) / 3 / opponents
        x.two_families = max(x.two_families, 1.0 * _two_families(known[0] & NATURALS & ~rules.wild))
        for suit in range(4):
            of_suit = count_bits((known[0] & NATURALS) >> 15 * suit & 0xFFF)
            x.most_of_a_suit_known = max(x.most_of_a_suit_known, (of_suit - 1) / 2)
        if table.played[opponent]:
            x.lowest_thrown = min(x.lowest_thrown, table.last_thrown[opponent] / rules.unit / 12)
        opponent = next_seat(table, opponent)
    x.rival_room = min(most_room / 100, 2.0)
    x.weakest_room_short = math.exp(-least_room / 30)
    x.weakest_room_very_short = math.exp(-least_room / 8)


@compiled
def describe_setting(
    curve: Curve, rules: PackedRules, table: Table, seat: int, beliefs: Beliefs, groups: Groups, x: Setting
) -> None:
    players, own_room, played = count_playing(table), room(rules, table, seat), table.played[seat]
    chance = min(max(standing(curve, rules, table, seat), 0.002), 0.998)
    x.odds = math.log(chance / (1 - chance)) / 3
    x.stake = strength(curve, rules, table, own_room + 20) - strength(curve, rules, table, own_room)
    x.chance = 2 * chance - 1
    x.room = min(own_room / 100, 2.0)
    x.room_short = math.exp(-own_room / 30)
    x.room_very_short = math.exp(-own_room / 8)
    x.may_reenter = table.reentries[seat] > 0 and players > rules.reentry_min_players

    x.two_players = players == 2
    x.three_players = players == 3
    x.players = (players - 2) / 4
    x.first_turn = played == 0
    x.early = math.exp(-played / 3)
    x.laps = min(played, 12) / 8
    x.many_laps = min(max(played - 12, 0), 20) / 10
    x.unseen = beliefs.count / rules.copies[1] / 20 - 1
    x.stock_short = math.exp(-table.stock_size / players / 3)
    x.last_stock = x.stock_short * (table.reshuffles >= rules.max_reshuffles)
    x.jokers_unseen = (beliefs.unseen[JOKER] + rules.wild * beliefs.unseen[0]) / rules.copies[1] / 2
    x.cards_shown = min(table.takes[seat], 6) / 3
    x.close_barred = played == 0 and not rules.close_first_lap
    _describe_opponents(rules, table, seat, groups, x)
    _describe_rules(rules, x)
