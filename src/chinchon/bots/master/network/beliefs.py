"""Where the unseen cards probably are, from what each opponent has taken, passed and thrown."""

from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled, lowest_bit
from chinchon.bots.master.backend.structs import Floats, Ints, Struct, struct
from chinchon.bots.master.engine.cards import (
    CARDS,
    JOKER,
    NATURALS,
    RANK,
    SUIT_WIDTH,
    PackedRules,
    copies_in,
    ranks_in,
    size_of,
    within,
)
from chinchon.bots.master.engine.table import Table, hand_of, known_of, next_seat

KINSHIPS = 3 * 3 * 2 * 3
SITUATIONS = 13 * 5 * KINSHIPS
_KEPT = 0.8  # how much less often a card that was held through a reshuffle is thrown


@struct
class Habits(Struct):
    """By situation: how much likelier than an average unseen card it is held, or thrown on the next turn."""

    holds: Annotated[Floats, SITUATIONS]
    throws: Annotated[Floats, SITUATIONS]


@struct
class Beliefs(Struct):
    cards: int  # a bit for each card that has a copy unseen, or about to return
    count: int
    unseen: Annotated[Ints, CARDS]
    situation: Annotated[Ints, CARDS]  # for the opponent last given to `read_opponent`
    in_stock: Annotated[Floats, CARDS]  # expected copies
    outside: Annotated[Floats, CARDS]  # copies that another hand may hold
    offered: Annotated[Floats, CARDS]  # by the previous player, where 1 is average
    with_next: Annotated[Floats, CARDS]  # expected copies in the next player's hand
    liked: Annotated[Floats, CARDS]  # `holds` for the next player
    # `in_stock` and `offered` of the natural cards by rank, and what scales each to add up to 8.
    rank_in_stock: Annotated[Floats, SUIT_WIDTH]
    rank_offered: Annotated[Floats, SUIT_WIDTH]
    per_copy: float
    per_offer: float


@compiled
def _same_rank(cards: int) -> int:
    return ranks_in(cards & NATURALS) * RANK


@compiled
def count_unseen(rules: PackedRules, table: Table, seat: int, beliefs: Beliefs) -> None:
    for card in range(CARDS):
        beliefs.unseen[card] = rules.copies[card]
    for i in range(table.pile_size):
        beliefs.unseen[table.pile[i]] -= 1
    for other in range(table.seats):
        hand = hand_of(table, seat) if other == seat else known_of(table, other)
        for cards in (hand[0] & NATURALS, hand[1]):
            while cards:
                beliefs.unseen[lowest_bit(cards)] -= 1
                cards &= cards - 1
        beliefs.unseen[JOKER] -= hand[0] >> JOKER
    beliefs.cards = beliefs.count = 0
    for card in range(CARDS):
        beliefs.unseen[card] = max(beliefs.unseen[card], 0)
        beliefs.cards |= min(beliefs.unseen[card], 1) << card
        beliefs.count += beliefs.unseen[card]


@compiled
def read_opponent(rules: PackedRules, table: Table, opponent: int, beliefs: Beliefs) -> None:
    """Put each card in its situation: its rank, the time, and its kin among what the opponent has shown."""
    thrown, passed = table.thrown[opponent] & NATURALS, table.passed[opponent] & NATURALS
    taken = table.known_once[opponent] & NATURALS & ~rules.wild
    rank_thrown, rank_refused = _same_rank(thrown), _same_rank(thrown | passed)
    beside_thrown, near_refused = within(thrown, 1), within(thrown, 2) | within(passed, 1)
    rank_taken, beside_taken, near_taken = _same_rank(taken), within(taken, 1), within(taken, 2)
    played = table.played[opponent]
    time = (played > 0) + (played > 1) + (played > 3) + (played > 6)
    for card in range(CARDS):
        place = card % SUIT_WIDTH
        place = (
            12 if card == JOKER or rules.wild >> card else min(place + (place > 6) * (12 - rules.ranks), 11)
        )
        index = place * 5 + time
        index = index * 3 + (rank_thrown >> card & 1) + (rank_refused >> card & 1)
        index = index * 3 + (beside_thrown >> card & 1) + (near_refused >> card & 1)
        index = index * 2 + (rank_taken >> card & 1)
        beliefs.situation[card] = index * 3 + (beside_taken >> card & 1) + (near_taken >> card & 1)


@compiled
def _locate_stock(rules: PackedRules, table: Table, beliefs: Beliefs) -> bool:
    """A stock made of the discards is no secret. Return whether the next draw comes from such a one."""
    located, recycled = table.reshuffles > 0 or table.stock_size == 0, 0.0
    for card in range(CARDS):
        beliefs.in_stock[card] = beliefs.outside[card] = beliefs.unseen[card]
        recycled += min(table.recycled[card], beliefs.unseen[card])
    if located:
        share = min(table.stock_size / max(recycled, 1.0), 1.0)
        for card in range(CARDS):
            beliefs.in_stock[card] = min(table.recycled[card], beliefs.unseen[card]) * share
            beliefs.outside[card] -= beliefs.in_stock[card]
    if table.stock_size == 0 and table.reshuffles < rules.max_reshuffles:
        for i in range(table.pile_size):
            beliefs.in_stock[table.pile[i]] += 1
            beliefs.cards |= 1 << table.pile[i]
    return located


@compiled
def _add_up(rules: PackedRules, beliefs: Beliefs) -> None:
    in_stock, offered = 1e-6 + beliefs.in_stock[JOKER], 1e-6 + beliefs.offered[JOKER]
    for place in range(rules.ranks):
        drawn = thrown = 0.0
        for card in range(place, JOKER, SUIT_WIDTH):
            drawn += beliefs.in_stock[card]
            thrown += beliefs.offered[card]
        beliefs.rank_in_stock[place], beliefs.rank_offered[place] = drawn, thrown
        in_stock += drawn
        offered += thrown
    beliefs.rank_in_stock[0] -= rules.wild * beliefs.in_stock[0]
    beliefs.rank_offered[0] -= rules.wild * beliefs.offered[0]
    beliefs.per_copy, beliefs.per_offer = 8 / in_stock, 8 / offered


@compiled
def form_beliefs(habits: Habits, rules: PackedRules, table: Table, seat: int, beliefs: Beliefs) -> None:
    count_unseen(rules, table, seat, beliefs)
    located = _locate_stock(rules, table, beliefs)
    opponent = following = next_seat(table, seat)
    while opponent != seat:
        read_opponent(rules, table, opponent, beliefs)
        known = known_of(table, opponent)
        weight = 1e-6
        for card in range(CARDS):
            weight += beliefs.outside[card] * habits.holds[beliefs.situation[card]]
        share = max(7 - size_of(known), 0) / weight
        for card in range(CARDS):
            holds = habits.holds[beliefs.situation[card]]
            chance = min(holds * share, 0.9)
            if not located:
                beliefs.in_stock[card] *= 1 - chance
            if opponent == following:
                beliefs.liked[card] = holds
                beliefs.with_next[card] = min(beliefs.outside[card] * chance + copies_in(known, card), 1.0)
        opponent = next_seat(table, opponent)
    kept = _KEPT if located else 0.0
    for card in range(CARDS):
        loose = beliefs.unseen[card] - kept * beliefs.outside[card]
        beliefs.offered[card] = loose * habits.throws[beliefs.situation[card]]
    _add_up(rules, beliefs)


@compiled
def pairs_waiting(rules: PackedRules, beliefs: Beliefs, card: int) -> tuple[float, float]:
    """How many pairs the next player is expected to hold that the card turns into a set, and into a run."""
    place = card % SUIT_WIDTH
    if card == JOKER:
        return 0.0, 0.0
    held = beliefs.with_next
    sets = runs = so_far = 0.0
    for other in range(place, JOKER, SUIT_WIDTH):
        sets += so_far * held[other]
        so_far += held[other]
    for low in range(max(place - 2, 0), min(place, rules.ranks - 3) + 1):
        both = 1.0
        for other in range(card - place + low, card - place + low + 3):
            both *= 1.0 if other == card else held[other]
        runs += both
    return sets, runs
