"""A second referee: slow, literal and sharing no code with the first. Cards are their text."""

from functools import cache
from itertools import combinations


def ordered(cards):
    return tuple(sorted(map(str, cards)))


def minus(cards, gone):
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


class Oracle:
    def __init__(self, rules):
        self.rules = rules
        self.ladder = [rank for rank in range(1, 13) if rules.pack == 48 or rank not in (8, 9)]
        self.is_group = cache(self.is_group)
        self.groupings = cache(self.groupings)
        self.least_left = cache(self.least_left)

    def wild(self, card):
        return card == "J" or (card == "1o" and self.rules.wild_ace)

    def value(self, card):
        if self.wild(card):
            return self.rules.joker_points
        rank = int(card[:-1])
        return dict(zip((10, 11, 12), self.rules.figure_points, strict=True)).get(rank, rank)

    def points(self, cards):
        return sum(map(self.value, cards))

    def is_set(self, cards):
        ranks = {card[:-1] for card in cards if not self.wild(card)}
        return len(ranks) == 1 and len(cards) <= (self.rules.set_max or 99)

    def is_run(self, cards):
        """Try every run of that length that the pack holds."""
        naturals = [card for card in cards if not self.wild(card)]
        for start in range(len(self.ladder) - len(cards) + 1):
            run = [f"{rank}{naturals[0][-1]}" for rank in self.ladder[start : start + len(cards)]]
            if sum(card in naturals for card in run) == len(naturals):
                return True
        return False

    def is_group(self, cards):
        jokers = sum(map(self.wild, cards))
        if len(cards) < 3 or len(cards) - jokers < 2:
            return False
        if self.rules.jokers_per_group is not None and jokers > self.rules.jokers_per_group:
            return False
        return self.is_set(cards) or self.is_run(cards)

    def groupings(self, cards):
        """Every (groups, loose cards) that sorted cards can be split into."""
        found = {((), cards)}
        for size in range(3, len(cards) + 1):
            for group in filter(self.is_group, set(combinations(cards, size))):
                for groups, loose in self.groupings(minus(cards, group)):
                    found.add((tuple(sorted((group, *groups))), loose))
        return found

    def fewest_points(self, hand):
        return min(self.points(loose) for _, loose in self.groupings(ordered(hand)))

    def close(self, hand):
        """The first row of the table of closes that seven cards allow: its name, points and ways to show."""
        rules, cards = self.rules, ordered(hand)
        whole, jokers = [((cards,), ())], sum(map(self.wild, cards))
        one_run = self.is_group(cards) and self.is_run(cards)
        if (one_run and not jokers) or cards == ("1o", "2o", "3o", "4o", "5o", "6o", "7o"):
            return "chinchon", rules.chinchon_points or 0, whole
        if one_run:
            return "joker_run", rules.joker_run_points[0 if jokers == 1 else 1], whole
        ways = self.groupings(cards)
        if grouped := [way for way in ways if not way[1]]:
            return "all_grouped", rules.all_grouped_points, grouped
        ways = [
            (groups, loose)
            for groups, loose in ways
            if groups and self.points(loose) <= rules.close_max and (len(loose) == 1 or rules.close_sum)
        ]
        if ways:
            ways = self.cheapest(ways)
            return "loose", self.points(ways[0][1]), ways
        return None, None, []

    def cheapest(self, ways):
        least = min(self.points(loose) for _, loose in ways)
        return [way for way in ways if self.points(way[1]) == least]

    def grown(self, group, card):
        """The group with the card laid off on it, if that may be done."""
        larger = ordered((*group, card))
        return (
            larger if self.is_group(larger) and (self.rules.lay_off_jokers or not self.wild(card)) else None
        )

    def least_left(self, table, cards):
        """The fewest points left by laying off one card after another, in every order and place."""
        return min(
            [self.points(cards)]
            + [
                self.least_left(tuple(sorted((*minus(table, [group]), larger))), minus(cards, [card]))
                for card in set(cards)
                for group in set(table)
                if (larger := self.grown(group, card))
            ]
        )

    def audit(self, hands, result):
        """Follow a settlement step by step. Ties may fall either way, but each choice must be a cheapest."""
        hands = [ordered(hand) for hand in hands]
        shown = [[ordered(group) for group in hand.groups] for hand in result.hands]
        held = [minus(hand, sum(groups, ())) for hand, groups in zip(hands, shown, strict=True)]
        close, bonus, ways = self.close(hands[0])
        assert result.close == close
        assert (tuple(sorted(shown[0])), held[0]) in ways
        assert all(self.is_group(group) for groups in shown[1:] for group in groups)

        lay_off = self.rules.lay_off
        if close == "chinchon" or lay_off == "never" or (lay_off == "loose_close" and close != "loose"):
            assert not result.lay_offs
            assert list(map(self.points, held[1:])) == list(map(self.fewest_points, hands[1:]))
        else:
            self.audit_lay_offs(hands, shown, held, list(result.lay_offs))

        points = [self.points(held[0]) if close == "loose" else bonus, *map(self.points, held[1:])]
        wins = close == "chinchon" and self.rules.chinchon_points is None
        assert list(result.points) == ([0] * len(hands) if wins else points)
        assert [ordered(hand.loose) for hand in result.hands] == held

    def audit_lay_offs(self, hands, shown, held, steps):
        def table(owners):
            return tuple(sorted(group for groups in shown[:owners] for group in groups))

        def lay_off(player, owners, least):
            while self.points(held[player]) > least:
                assert steps, "a cheaper way was missed"
                hand, card, owner, group = steps.pop(0)
                assert hand == player and owner < owners
                shown[owner][group] = self.grown(shown[owner][group], str(card))
                assert shown[owner][group]
                held[player] = minus(held[player], [str(card)])

        everyone = len(hands)
        for player in range(1, everyone):
            least = min(self.least_left(table(player), loose) for _, loose in self.groupings(hands[player]))
            lay_off(player, player, least)
        before = None
        while before != held:
            before = held.copy()
            for player in range(everyone):
                lay_off(player, everyone, self.least_left(table(everyone), held[player]))
        assert not steps

    def follow(self, players, events):
        """A whole game from its record's points, answers and resignations: totals, winner and placings."""
        rules, totals, used = self.rules, [0] * players, [0] * players
        still_in, fell, offered, rounds, winner = set(range(players)), {}, [], 0, None
        for event in events:
            assert winner is None
            seat = event.get("seat")
            if event["type"] == "score":
                rounds += 1
                order = [hand["seat"] for hand in event["hands"]]
                assert set(order) == still_in and not offered
                for hand in event["hands"]:
                    totals[hand["seat"]] += hand["points"]
                over = [seat for seat in order if totals[seat] > rules.limit]
                if event["close"] == "chinchon" and rules.chinchon_points is None:
                    winner = order[0]
                elif len(over) == len(order) or rounds == rules.rounds:
                    winner = sorted(order, key=lambda seat: totals[seat])[0]
                still_in -= set(over) - {winner}
                stayed = set(still_in)
                fell.update(dict.fromkeys(over, rounds))
                offered = [seat for seat in over if used[seat] != rules.reentries and winner is None]
            elif event.get("move") == "reenter":
                offered.remove(seat)
                totals[seat], used[seat] = max(totals[other] for other in stayed & still_in), used[seat] + 1
                still_in.add(seat)
            elif event.get("move") == "retire" or (event["type"] == "resign" and seat in offered):
                offered.remove(seat)
            elif event["type"] == "resign":
                still_in.remove(seat)
                fell[seat] = rounds + 0.5
            if offered and len(stayed & still_in) < rules.reentry_min_players:
                offered = []
            if len(still_in) == 1:
                (winner,) = still_in
        if winner is None:
            return totals, None, None
        keys = [
            (seat != winner, -1000 if seat in still_in else -fell[seat], totals[seat])
            for seat in range(players)
        ]
        return totals, winner, tuple(sorted(keys).index(key) + 1 for key in keys)
