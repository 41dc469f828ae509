"""A position as the reader sees it, and what brute force makes of it. Cards are their text."""

from collections import Counter
from functools import cache, cached_property, lru_cache
from itertools import combinations

from chinchon.core.hands.arranging import best_split
from tests.core.oracle import Oracle, minus, ordered


class Counting(Oracle):
    """The oracle, spared the groups whose natural cards share neither a rank nor a suit."""

    def __init__(self, rules):
        super().__init__(rules)
        self.groupings = lru_cache(maxsize=1 << 14)(self.groupings.__wrapped__)  # it outlives many positions

    def groupings(self, cards):
        groups = self.groups_in(cards)
        found = {((), cards), *(((group,), minus(cards, group)) for group in groups)}
        for first in groups:
            rest = minus(cards, first)
            found |= {
                (tuple(sorted((first, second))), minus(rest, second))
                for second in groups
                if holds(rest, second)
            }
        return found

    def groups_in(self, cards):
        jokers, families = [card for card in cards if self.wild(card)], {}
        for card in cards:
            for shared in () if card in jokers else (card[:-1], card[-1]):
                families.setdefault(shared, []).append(card)
        return {
            group
            for family in families.values()
            for size in range(3, len(family) + len(jokers) + 1)
            for group in combinations(sorted(family + jokers), size)
            if self.is_group(group)
        }


def holds(cards, some):
    return all(cards.count(card) >= some.count(card) for card in some)


_oracle_of = lru_cache(maxsize=4)(Counting)


@lru_cache(maxsize=2)
def table_of(view):
    return Table(view)


class Table:
    def __init__(self, view):
        self.view, self.rules, self.oracle = view, view.rules, _oracle_of(view.rules)
        self.wild, self.value = self.oracle.wild, self.oracle.value
        self.hand, self.total = ordered(view.hand), view.scores[view.seat]
        self.top = str(view.discards[-1]) if view.discards else None
        # The grouping on the screen is the referee's, and is taken as given.
        shown = best_split(view.hand, view.rules) if view.hand else None
        self.groups = [ordered(group) for group in shown.groups] if shown else []
        self.loose = ordered(shown.loose) if shown else ()
        self.close, self.best_close = cache(self.close), cache(self.best_close)

        self.taken = {seat: [] for seat in range(len(view.scores)) if seat != view.seat}
        for action, seat, card in view.history:
            if action == "take" and seat in self.taken:
                self.taken[seat].append(str(card))
            elif action == "discard" and str(card) in self.taken.get(seat, ()):
                self.taken[seat].remove(str(card))
        self.gone = Counter(map(str, view.discards)) + sum(map(Counter, self.taken.values()), Counter())
        self.naturals = [f"{rank}{suit}" for suit in "oceb" for rank in self.oracle.ladder]
        packs = self.rules.packs or (1 if len(view.scores) <= 4 else 2)
        self.unseen = (
            Counter((self.naturals + ["J"] * self.rules.jokers) * packs) - self.gone - Counter(self.hand)
        )

    @cached_property
    def next_player_took(self):
        seats = len(self.view.scores)
        after = ((self.view.seat + step) % seats for step in range(1, seats))
        return self.taken[next(seat for seat in after if seat in self.view.playing)]

    def is_group(self, *cards):
        return self.oracle.is_group(ordered(cards))

    def in_some_group(self, card, cards):
        return any(card in group for group in self.oracle.groups_in(ordered(cards)))

    def thirds(self, first, second):
        """The natural cards that group two natural ones."""
        if self.wild(first) or self.wild(second) or (first[:-1] != second[:-1] and first[-1] != second[-1]):
            return []
        return [card for card in self.naturals if not self.wild(card) and self.is_group(first, second, card)]

    def live_thirds(self, first, second):
        return [card for card in self.thirds(first, second) if card in self.unseen]

    def goes_with_any(self, card, others):
        return any(self.wild(card) or self.wild(other) or self.thirds(card, other) for other in others)

    def points(self, cards):
        return self.oracle.fewest_points(cards)

    def most_grouped(self, cards):
        return len(cards) - min(len(loose) for _, loose in self.oracle.groupings(ordered(cards)))

    def helping(self, seven):
        """The unseen cards with which more of these could be grouped."""
        most = self.most_grouped(seven)
        return {card for card in self.unseen if self.most_grouped((*seven, card)) > most}

    def points_with(self, card):
        """The fewest that the hand can be left with by getting the card, and throwing any but a joker."""
        return min(self.points((*minus(self.hand, [out]), card)) for out in self.hand if not self.wild(out))

    def ways_after(self, thrown):
        """How the screen may group the rest. A loose card goes, and leaves all else as it is."""
        if thrown in self.loose:
            return [(self.groups, minus(self.loose, [thrown]))]
        return self.oracle.cheapest(self.oracle.groupings(minus(self.hand, [thrown])))

    def close(self, seven):
        """(wins, −points, name, ways to show), so that the better is the greater; or None."""
        name, points, ways = self.oracle.close(seven)
        over = name == "loose" and self.total + points > self.rules.limit and not self.rules.close_over_limit
        return (
            None
            if not name or over
            else (name == "chinchon" and self.rules.chinchon_points is None, -points, name, ways)
        )

    def best_close(self, eight):
        eight = ordered(eight)
        if self.most_grouped(eight) < (3 if self.rules.close_sum else 6):
            return None
        closes = filter(None, (self.close(minus(eight, [card])) for card in set(eight)))
        return max(closes, key=lambda close: close[:2], default=None)

    def closing(self, seven):
        """The unseen cards with which these could close, each with its best close."""
        return {card: close for card in self.unseen if (close := self.best_close((*seven, card)))}

    @property
    def may_close_now(self):
        thrown = any(step.seat == self.view.seat and step.action == "discard" for step in self.view.history)
        return thrown or self.rules.close_first_lap

    def of_a_chinchon(self, cards):
        """The most that these hold of a chinchón whose other cards may still come."""
        ladder = self.oracle.ladder
        runs = (
            [f"{rank}{suit}" for rank in ladder[low : low + 7]]
            for suit in "oceb"
            for low in range(len(ladder) - 6)
        )
        alive = (run for run in runs if all(card in cards or card in self.unseen for card in run))
        return max((sum(card in cards for card in run) for run in alive), default=0)

    def fitting(self, close):
        """For each way to show a close: the unseen natural cards that could be laid off on it."""
        *_, name, ways = close
        allowed = name != "chinchon" and self.rules.lay_off in (
            "always",
            "loose_close" if name == "loose" else "always",
        )
        cards = [card for card in self.unseen if allowed and not self.wild(card)]
        return [
            {card for card in cards if any(self.is_group(*group, card) for group in groups)}
            for groups, _ in ways
        ]
