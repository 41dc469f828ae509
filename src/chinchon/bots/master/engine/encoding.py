"""From the referee's objects to the kernel's numbers, and back."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from chinchon.bots.master.backend.plain import Backend
from chinchon.bots.master.engine.cards import (
    CARDS,
    JOKER,
    LAY_AFTER_LOOSE,
    LAY_ALWAYS,
    LAY_NEVER,
    NO_LIMIT,
    SUIT_WIDTH,
    Hand,
    PackedRules,
)
from chinchon.bots.master.engine.table import CLOSE, DRAW, NOBODY, TAKE, Table, note
from chinchon.core import cards as core
from chinchon.core.play.moves import Action, Move
from chinchon.core.play.view import View
from chinchon.core.rules import Rules, cards_for

_RANKS = {48: tuple(range(1, 13)), 40: (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)}
NUMBERS = {
    pack: {core.JOKER: JOKER}
    | {
        core.Card(rank, suit): SUIT_WIDTH * row + place
        for row, suit in enumerate(core.SUITS)
        for place, rank in enumerate(ranks)
    }
    for pack, ranks in _RANKS.items()
}
_LAY_OFF = {"always": LAY_ALWAYS, "loose_close": LAY_AFTER_LOOSE, "never": LAY_NEVER}
_CLASSIC_AVERAGE = 6.5


def _or_unlimited(most: int | None) -> int:
    return NO_LIMIT if most is None else most


@lru_cache(maxsize=256)
def pack_rules(backend: Backend, rules: Rules, players: int) -> PackedRules:
    """The result is shared: do not change it."""
    deck = cards_for(rules, players)
    naturals = [rules.value(card) for card in deck if not rules.is_joker(card)]
    packed = backend.new(
        PackedRules,
        ranks=rules.pack // 4,
        wild=rules.wild_ace,
        limit=rules.limit,
        rounds=_or_unlimited(rules.rounds),
        reentry_min_players=rules.reentry_min_players,
        jokers_per_group=_or_unlimited(rules.jokers_per_group),
        set_max=_or_unlimited(rules.set_max),
        close_max=rules.close_max,
        close_sum=rules.close_sum,
        close_first_lap=rules.close_first_lap,
        close_over_limit=rules.close_over_limit,
        all_grouped_points=rules.all_grouped_points,
        one_joker_run_points=rules.joker_run_points[0],
        more_jokers_run_points=rules.joker_run_points[1],
        chinchon_wins=rules.chinchon_points is None,
        chinchon_points=rules.chinchon_points or 0,
        lay_off=_LAY_OFF[rules.lay_off],
        lay_off_jokers=rules.lay_off_jokers,
        max_reshuffles=_or_unlimited(rules.max_reshuffles),
        jokers=len(deck) - len(naturals),
        deck_size=len(deck),
        unit=sum(naturals) / len(naturals) / _CLASSIC_AVERAGE,
    )
    copies = Counter(deck)
    for card, number in NUMBERS[rules.pack].items():
        packed.copies[number], packed.value[number] = copies[card], rules.value(card)
    cups = packed.value[SUIT_WIDTH : SUIT_WIDTH + packed.ranks]  # coins may hold the wild ace
    worth, highest, dearest = [0], [0], [0]
    for place, value in enumerate(cups):
        worth += [points + value for points in worth]
        highest += [other if other > value else value for other in highest]
        dearest += [other if cups[other] > value and lower else place for lower, other in enumerate(dearest)]
    sets = slice(len(worth))
    packed.worth[sets], packed.highest[sets], packed.dearest[sets] = worth, highest, dearest
    packed.deck[: len(deck)] = sorted(NUMBERS[rules.pack][card] for card in deck)
    return packed


def hand_number(cards: Iterable[core.Card], rules: Rules) -> Hand:
    numbers = NUMBERS[rules.pack]
    once = twice = 0
    for card in cards:
        bit = 1 << numbers[card]
        if card.rank and once & bit:
            twice |= bit
        else:
            once += bit
    return once, twice


def move_number(move: Move, rules: Rules) -> int:
    """For a draw, a take, a discard or a close."""
    if move.card is None:
        return DRAW if move.action is Action.DRAW else TAKE
    return NUMBERS[rules.pack][move.card] + (CLOSE if move.action is Action.CLOSE else 0)


def new_table(backend: Backend, rules: Rules, players: int, seed: int = 0) -> Table:
    """A table at which nothing has been dealt."""
    table = backend.new(Table, random=seed, seats=players, round=1, winner=NOBODY)
    table.playing[:players] = [1] * players
    table.reentries[:players] = [_or_unlimited(rules.reentries)] * players
    return table


def table_of(backend: Backend, view: View) -> Table:
    """All that the view shows. The other hands are empty, and the stock is only a size."""
    rules, players = view.rules, len(view.scores)
    packed, numbers = pack_rules(backend, rules, players), NUMBERS[rules.pack]
    table = new_table(backend, rules, players)
    table.dealer, table.turn = view.dealer, view.turn or 0
    table.round = view.round + (view.result is not None)
    table.winner = NOBODY if view.winner is None else view.winner
    for seat in range(players):
        table.playing[seat] = seat in view.playing
        table.totals[seat] = view.scores[seat]
        table.reentries[seat] -= view.reentries_used[seat]
    if view.seat is not None:
        table.once[view.seat], table.twice[view.seat] = hand_number(view.hand, rules)
    table.stock_size, table.pile_size = view.stock_size, len(view.discards)
    table.pile[: table.pile_size] = [numbers[card] for card in view.discards]

    pile: list[int] = []
    for action, actor, card in view.history:
        if card and action != "take":
            pile.append(numbers[card])
        top = pile[-1] if pile else JOKER
        if action == "reshuffle":
            table.reshuffles += 1
            table.recycled[:] = [pile[:-1].count(number) for number in range(CARDS)]
            del pile[:-1]
        elif actor is not None and action in ("draw", "take", "discard"):
            move = DRAW if action == "draw" else TAKE if action == "take" else top
            note(packed, table, actor, move, top)  # in Python: too short to be worth giving up the GIL
            del pile[len(pile) - (action == "take") :]
    return table
