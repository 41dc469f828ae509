"""For each kind of clause, what must hold for a player to find it true and worth saying.

A check gets the `Case`, the `Table` and the clause's blanks. A blank of cards is a tuple of their texts.
"""

from chinchon.analysis.sentences import SINGULARS
from chinchon.bots.evaluation import evaluate
from tests.analysis.truth.reading import AnyOf
from tests.analysis.truth.table import holds
from tests.core.oracle import minus, ordered

CHECKS = {}
FAULTS = set()
LEVEL = 0.015  # of the chance of winning: under the least that is called a mistake
_NEAR_A_CHINCHON = 5
_COUNTED = {"took_dead": "gone", "kept_dead": "gone", "throw_dead": "gone", "split_pair": "other"}


class Case:
    """A position, the move that is spoken for and the one that is spoken against."""

    def __init__(self, table, better, played):
        self.table, self.better, self.played = table, better, played
        self.spare, self.thrown = (move.partition(" ")[2] if move else "" for move in (better, played))
        self.ideal, self.held = self._after(better), played and self._after(played)

    def _after(self, move):
        """The cards then held: eight after a take."""
        action, _, card = move.partition(" ")
        hand = self.table.hand
        return minus(hand, [card]) if card else ordered((*hand, self.table.top)) if action == "take" else hand

    def holds(self, claim):
        check, for_moves, against_moves = CHECKS[claim.code]
        blanks = dict(claim.blanks)
        if claim.code in SINGULARS:
            number = len(blanks[_COUNTED[claim.code]]) if claim.code in _COUNTED else blanks["more"]
            if claim.singular != (number == 1):
                return False
        for move, actions in (self.better, for_moves), (self.played, against_moves):
            if actions and (move or "none").split()[0] not in actions.split():
                return False
        return bool(check(self, self.table, **blanks))

    def holds_fault(self, claim):
        return claim.code in FAULTS and self.holds(claim)

    def are(self, outs, cards):
        """Whether the cards that are named, or counted, are just these."""
        if isinstance(outs, AnyOf):
            return outs.copies == sum(self.table.unseen[card] for card in cards)
        return sorted(outs) == sorted(cards)

    @property
    def close_made(self):
        return self.table.close(self.held)

    @property
    def close_advised(self):
        """The better move's close: its own, or the best that its take allows."""
        table = self.table
        return table.may_close_now and (
            table.close(self.ideal) if self.spare else table.best_close(self.ideal)
        )

    def loose_after(self, thrown, cards):
        return any(holds(loose, cards) for _, loose in self.table.ways_after(thrown))


ANY = "draw take discard close"
THROW = "discard close"


def gain(better, played=""):
    """A clause for one of these moves, and against one of those if it compares."""

    def declare(check):
        CHECKS[check.__name__.rstrip("_")] = check, better, played
        return check

    return declare


def fault(played, better=""):
    def declare(check):
        FAULTS.add(check.__name__.rstrip("_"))
        return gain(better, played)(check)

    return declare


# What joins clauses


@fault(ANY)
def and_(c, t, first, second):
    return first != second and c.holds_fault(first) and c.holds_fault(second)


@fault(ANY)
def besides(c, t, also):
    return c.holds_fault(also)


@gain(ANY, "draw")
def if_draw(c, t, fault):
    return c.holds_fault(fault)


@gain(ANY, "take")
def if_take(c, t, fault):
    return c.holds_fault(fault)


@gain(ANY, "discard")
def if_discard(c, t, card, fault):
    return card == (c.thrown,) and c.better != c.played and c.holds_fault(fault)


@gain(ANY, "close")
def if_close(c, t, card, fault):
    return if_discard(c, t, card, fault)


# What the evaluation says


@fault(ANY)
def close_call(c, t):
    """It says only that the move is the worse, which its grade has said."""
    return c.played != c.better


@gain(ANY)
def level(c, t, move):
    chances = {str(each.move): each.chance for each in evaluate(t.view, seed=1)}
    return move != c.better and move in chances and abs(chances[move] - chances[c.better]) < LEVEL


# Leaving the face-up card


def _takes_into_group(t, others):
    """It is a group, and one that the hand is the better for."""
    saves = t.points((*t.hand, t.top)) < t.points(t.hand) + t.value(t.top)
    return saves and holds(t.hand, others) and t.is_group(t.top, *others)


@fault("draw", "take")
def left_close(c, t, card):
    own = t.close(t.hand)
    return card == (t.top,) and c.close_advised and (not own or c.close_advised[:2] > own[:2])


@fault("draw", "take")
def left_joker(c, t):
    return t.wild(t.top)


@fault("draw", "take")
def left_group(c, t, card, others):
    return card == (t.top,) and _takes_into_group(t, others)


@fault("draw", "take")
def left_suit(c, t, card):
    return card == (t.top,) and _NEAR_A_CHINCHON <= t.of_a_chinchon(c.ideal) > t.of_a_chinchon(t.hand)


@fault("draw", "take")
def left_pair(c, t, card, other):
    return card == (t.top,) and take_to_pair(c, t, other)


@fault("draw", "take")
def left_low(c, t, card, dear):
    swappable = card == (t.top,) and holds(t.hand, dear) and not t.wild(*dear)
    return swappable and t.points(minus(c.ideal, dear)) < t.points(t.hand)


# Taking it


def _groups_nothing_new(t):
    return t.most_grouped((*t.hand, t.top)) == t.most_grouped(t.hand)


def _are_dead(t, pair, gone):
    """No natural card that groups the two can come, and these are the ones that others have had."""
    return (
        len(pair) == 2
        and not t.live_thirds(*pair)
        and all(c in t.thirds(*pair) and c in t.gone for c in gone)
    )


@fault("take")
def took_idle(c, t, card):
    return card == (t.top,) and t.loose and not t.goes_with_any(t.top, t.loose) and _groups_nothing_new(t)


@fault("take")
def took_pair(c, t, card, points):
    stays_loose = t.points(c.held) == t.points(t.hand) + points
    return card == (t.top,) and points == t.value(t.top) and stays_loose and _groups_nothing_new(t)


@fault("take")
def took_dead(c, t, pair, gone):
    return t.top in pair and holds(t.loose, minus(pair, [t.top])) and _are_dead(t, pair, gone)


@fault("take")
def took_surplus(c, t, card):
    grouped, points = t.most_grouped(c.held), t.points_with(t.top)
    return card == (t.top,) and any(
        t.most_grouped((*t.hand, new)) > grouped or t.points_with(new) < points for new in t.unseen
    )


# Playing on, and closing


@fault(THROW, "close")
def passed_win(c, t):
    return c.close_advised[0] and not (c.played.startswith("close") and c.close_made[0])


@fault("discard", "close")
def passed_close(c, t):
    return c.close_advised


@fault("discard", "close")
def passed_close_and(c, t, also):
    return c.close_advised and c.holds_fault(also)


@fault("close")
def closed_over(c, t, total, points, limit):
    return (total, points, limit) == (t.total, -c.close_made[1], t.rules.limit) and total + points > limit


@fault("close", "discard")
def closed_early(c, t, points):
    return points == -c.close_made[1] and stay_in(c, t)


@fault("close", "discard")
def closed_short_of_win(c, t):
    return not c.close_made[0] and any(wins for wins, *_ in t.closing(c.ideal).values())


@fault("close", "discard")
def closed_on_suit(c, t):
    return c.close_made[2] != "chinchon" and t.of_a_chinchon(c.ideal) >= _NEAR_A_CHINCHON


@fault("close", "close")
def closed_dear(c, t, points):
    return not c.close_made[0] and points == -c.close_made[1] > -c.close_advised[1]


@fault("close", "close")
def closed_open(c, t, outs):
    return any(
        c.are(outs, made - best) for made in t.fitting(c.close_made) for best in t.fitting(c.close_advised)
    )


# Throwing the wrong card


def _leaves_group(c, t, card, others, run, stands):
    """The card was shown with just those, and throwing it costs points or grouped cards."""
    group = ordered((*card, *others))
    shown = card == (c.thrown,) and c.thrown not in t.loose and group in t.groups
    return shown and t.oracle.is_set(group) != run and t.is_group(*others) == stands and _groups_worse(c, t)


def _groups_worse(c, t):
    return t.points(c.held) > t.points(c.ideal) or t.most_grouped(c.held) < t.most_grouped(c.ideal)


@fault("discard")
def threw_joker(c, t):
    return t.wild(c.thrown)


@fault("discard", THROW)
def broke_set(c, t, card, others):
    return _leaves_group(c, t, card, others, run=False, stands=False)


@fault("discard", THROW)
def broke_run(c, t, card, others):
    return _leaves_group(c, t, card, others, run=True, stands=False)


@fault("discard", THROW)
def cut_set(c, t, card, others):
    return _leaves_group(c, t, card, others, run=False, stands=True)


@fault("discard", THROW)
def cut_run(c, t, card, others):
    return _leaves_group(c, t, card, others, run=True, stands=True)


@fault("discard", THROW)
def could_group(c, t, card, others):
    group = (*card, *others)
    possible = t.is_group(*group) and holds(c.ideal, group) and not holds(c.held, group)
    return card == (c.thrown,) and possible and _groups_worse(c, t)


@fault("discard", THROW)
def threw_suit(c, t, card):
    return card == (c.thrown,) and _NEAR_A_CHINCHON <= t.of_a_chinchon(c.ideal) > t.of_a_chinchon(c.held)


def _is_next(t, rival):
    return rival == "next" or len(t.view.playing) == 2


@fault("discard")
def fed(c, t, rival, taken, card):
    took = tuple(t.next_player_took)
    return (
        card == (c.thrown,)
        and _is_next(t, rival)
        and holds(took, taken)
        and all(
            any(t.is_group(*card, each, third) for third in (*t.unseen, *minus(took, [each])))
            for each in taken
        )
    )


@fault("discard")
def kept_dead(c, t, pair, gone):
    return holds(t.loose, pair) and holds(c.held, pair) and c.spare in pair and _are_dead(t, pair, gone)


@fault("discard")
def risked_limit(c, t, total, points, limit):
    return (total, points, limit) == (t.total, t.points(c.held), t.rules.limit) and total + points > limit


@fault("discard", THROW)
def split_pair(c, t, card, other, outs):
    pairs = [(c.thrown, each) for each in other]
    return (
        card == (c.thrown,)
        and all(holds(t.loose, pair) for pair in pairs)
        and all(
            c.loose_after(c.spare, pair) and not holds(c.held, pair) and t.live_thirds(*pair)
            for pair in pairs
        )
        and c.are(outs, {third for pair in pairs for third in t.live_thirds(*pair)})
    )


@fault("discard", THROW)
def lost_outs(c, t, none):
    lost = {each for each in t.helping(c.ideal) - t.helping(c.held) if not t.wild(each)}
    return c.are(none, lost)


@fault("discard", THROW)
def lost_outs_many(c, t, count, card):
    return card == (c.thrown,) and lost_outs(c, t, AnyOf(count))


def _closes_lost(c, t):
    left = t.closing(c.held)
    return {card: close for card, close in t.closing(c.ideal).items() if card not in left}


@fault("discard", THROW)
def lost_closer(c, t, outs):
    lost = _closes_lost(c, t)
    return c.are(outs, lost) and all(
        any(
            c.thrown in loose
            for out in {*c.ideal, new}
            for _, loose in _ways(t, minus(ordered((*c.ideal, new)), [out]))
        )
        for new in lost
    )


def _ways(t, seven):
    return close[3] if (close := t.close(seven)) else []


@fault("discard", THROW)
def lost_close(c, t, none):
    return c.are(none, _closes_lost(c, t))


@fault("discard", THROW)
def lost_close_many(c, t, count, card):
    return card == (c.thrown,) and lost_close(c, t, AnyOf(count))


@fault("discard", THROW)
def kept_loose(c, t, cards):
    grouped = any(not set(cards) & set(loose) for _, loose in t.ways_after(c.spare))
    return c.loose_after(c.thrown, cards) and grouped and t.points(c.ideal) < t.points(c.held)


@fault("discard", THROW)
def kept_dear(c, t, card, points):
    dearer = t.points(c.ideal) < t.points(c.held)
    return card == (c.spare,) and c.loose_after(c.thrown, card) and points == t.value(*card) and dearer


@fault("discard", THROW)
def kept_dear_pair(c, t, pair, points):
    waits = len(pair) == 2 and holds(t.loose, pair) and c.loose_after(c.thrown, pair) and t.live_thirds(*pair)
    return (
        waits and c.spare in pair and points == t.oracle.points(pair) and t.points(c.ideal) < t.points(c.held)
    )


# Re-entering


@gain("reenter")
def reenter(c, t, total):
    return total == t.view.reentry_total


@gain("retire")
def retire(c, t):
    return c.better in map(str, t.view.legal_moves)


# Drawing


@gain("draw")
def draw_to_close(c, t):
    return t.may_close_now and t.close(t.hand)


@gain("draw")
def no_pile(c, t):
    return t.top is None


@gain("draw")
def top_useless(c, t, card):
    return top_no_gain(c, t, card) and not t.in_some_group(t.top, (*t.hand, t.top))


@gain("draw")
def top_no_gain(c, t, card):
    return card == (t.top,) and not t.wild(t.top) and _groups_nothing_new(t)


@gain("draw discard close")
def outs(c, t, outs, jokers):
    helping = t.helping(c.ideal)
    return c.are(outs, [card for card in helping if not t.wild(card)]) and jokers == any(map(t.wild, helping))


@gain("draw")
def draw_lower(c, t, points, outs):
    return points == t.points(t.hand) and c.are(
        outs, [card for card in t.unseen if t.points_with(card) < points]
    )


@gain("draw")
def draw_hidden(c, t):
    """True of any draw, so it is said only where no card would group or lower the hand."""
    return not any(t.points_with(card) < t.points(t.hand) for card in t.unseen)


# Taking


@gain("take")
def take_to_close(c, t):
    return c.close_advised


@gain("take")
def take_joker(c, t):
    return t.wild(t.top) and t.rules.jokers_per_group != 0


@gain("take")
def take_to_group(c, t, others):
    return _takes_into_group(t, others)


@gain("take")
def take_twin(c, t):
    sets = (group for group in t.oracle.groups_in(c.ideal) if t.oracle.is_set(group) and t.top in group)
    return any(_takes_into_group(t, minus(group, [t.top])) for group in sets)


@gain("take")
def take_to_pair(c, t, other):
    return len(other) == 1 and holds(t.loose, other) and t.live_thirds(t.top, *other)


@gain("take")
def take_known(c, t):
    """True of any take, so it is said only where the card lowers nothing."""
    return t.points_with(t.top) >= t.points(t.hand)


@gain("take")
def fewer_points(c, t, before, after):
    return t.points(t.hand) == before > after == t.points_with(t.top)


@gain("take discard close", "draw discard")
def more_grouped(c, t):
    return t.most_grouped(c.ideal) > t.most_grouped(c.held)


@gain("take discard close")
def towards_chinchon(c, t, count):
    return count == t.of_a_chinchon(c.ideal) >= _NEAR_A_CHINCHON


# Closing, and waiting to


@gain("take close")
def close_to_win(c, t):
    return c.close_advised and c.close_advised[0]


@gain("take close")
def close_bonus(c, t, points):
    return c.close_advised and c.close_advised[:2] == (False, -points) and c.close_advised[2] != "loose"


@gain("take close")
def close_loose(c, t, points):
    return c.close_advised and c.close_advised[:3] == (False, -points, "loose")


@gain("close")
def others_pay(c, t):
    return c.close_advised and not c.close_advised[0]


@gain("close", "close")
def lays_better(c, t):
    return min(map(len, t.fitting(c.close_advised))) < max(map(len, t.fitting(c.close_made)))


@gain("discard", "close")
def stay_in(c, t):
    return any(close[:2] > c.close_made[:2] for close in t.closing(c.ideal).values())


@gain("discard")
def would_win(c, t, outs):
    return c.are(outs, [card for card, close in t.closing(c.ideal).items() if close[0]])


@gain("discard")
def would_score(c, t, outs, points):
    return c.are(outs, [card for card, close in t.closing(c.ideal).items() if close[:2] == (False, -points)])


@gain(f"draw {THROW}")
def could_close(c, t, outs):
    return (len(t.hand) > 7 or t.may_close_now) and c.are(outs, t.closing(c.ideal))


# Throwing


@gain(THROW, "discard")
def keep_joker(c, t):
    return t.wild(c.thrown) and not t.wild(c.spare) and t.rules.jokers_per_group != 0


@gain(THROW, "discard")
def saves_points(c, t, after, before):
    return t.points(c.ideal) == after < before == t.points(c.held)


@gain(THROW)
def under_limit(c, t, points):
    return points == t.points(c.ideal) <= t.rules.limit - t.total


@gain(THROW)
def safe(c, t, card, rival):
    took = t.next_player_took
    return card == (c.spare,) and _is_next(t, rival) and took and not t.goes_with_any(c.spare, took)


@gain(THROW, "discard")
def safer(c, t, card, rival):
    def links(card):
        return sum(t.goes_with_any(card, [each]) for each in t.next_player_took)

    return card == (c.spare,) and _is_next(t, rival) and links(c.spare) < links(c.thrown)


@gain(THROW)
def spare_idle(c, t, card):
    """Nothing among all eight goes with it, grouped or not."""
    return card == (c.spare,) and not t.goes_with_any(c.spare, c.ideal)


@gain(THROW)
def spare_alone(c, t, card):
    return card == (c.spare,) and throw_idle(c, t, t.value(c.spare))


@gain(THROW)
def spare_grouped(c, t, card):
    homes = [group for group in t.groups if c.spare in group]
    return (
        card == (c.spare,)
        and c.spare not in t.loose
        and any(t.is_group(*minus(home, card)) for home in homes)
    )


@gain(THROW, "discard")
def more_outs(c, t, more, fewer):
    return more > fewer and c.are(AnyOf(more), t.helping(c.ideal)) and c.are(AnyOf(fewer), t.helping(c.held))


@gain(THROW)
def regroup(c, t, cards):
    new = not any(holds(group, cards) for group in t.groups)
    return new and any(ordered(cards) in groups for groups, _ in t.ways_after(c.spare))


@gain(THROW)
def move_joker(c, t, cards):
    """A joker that is shown with other cards then makes a group with these."""
    jokers = {card for group in t.groups for card in group if t.wild(card) and not holds(group, cards)}
    return any(regroup(c, t, (*cards, joker)) for joker in jokers)


@gain("discard")
def throw_last(c, t):
    return t.loose == (c.spare,)


@gain("discard")
def throw_idle(c, t, points):
    others = c.spare in t.loose and minus(t.loose, [c.spare])
    return others and not t.goes_with_any(c.spare, others) and points == t.value(c.spare)


@gain("discard")
def throw_dearest(c, t, points):
    return c.spare in t.loose and points == t.value(c.spare) == max(map(t.value, t.loose))


@gain("discard")
def throw_dead(c, t, pair, gone):
    return c.spare in pair and holds(t.loose, pair) and _are_dead(t, pair, gone)


@gain("discard")
def leaves(c, t, points):
    return points == t.points(c.ideal)


def _waits(c, t, pair):
    """The two are loose after the better move."""
    return len(pair) == 2 and (
        c.loose_after(c.spare, pair) if c.spare else t.top in pair and holds((*t.loose, t.top), pair)
    )


@gain("take discard close")
def complete_any(c, t, pair):
    return _waits(c, t, pair) and t.oracle.is_set(pair) and t.live_thirds(*pair)


@gain("take discard close")
def complete_run(c, t, pair, outs):
    return _waits(c, t, pair) and not t.oracle.is_set(pair) and c.are(outs, t.live_thirds(*pair))


@gain("take discard close")
def complete_set(c, t, pair, outs):
    return complete_any(c, t, pair) and c.are(outs, t.live_thirds(*pair))
