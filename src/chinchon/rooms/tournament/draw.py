"""Seating one stage, so that people meet new rivals."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from random import Random

# What a draw avoids, worst first: a pair that meets again, another turn at a smaller table, a third meeting.
_MET, _SMALLER, _MET_OFTEN = 10**9, 10**5, 1
# The search is bounded by work, not time, so that a seed always gives the same draw.
_MOST_TRIALS, _SWAPS_FOR_EACH = 800_000, 300


def table_sizes(people: int, most: int) -> list[int]:
    """Largest first. Only pairs with one left over make a table larger than `most`."""
    tables = min(-(-people // most), people // 2)
    return [people // tables + (number < people % tables) for number in range(tables)]


def draw(
    people: Iterable[int], most: int, earlier: Sequence[Sequence[Sequence[int]]], random: Random
) -> list[list[int]]:
    """Tables in seat order. `earlier` holds the tables of each stage so far."""
    met = Counter(pair for stage in earlier for table in stage for pair in combinations(sorted(table), 2))
    smaller: Counter[int] = Counter()
    for stage in earlier:
        largest = max(map(len, stage))
        smaller.update(person for table in stage if len(table) < largest for person in table)
    order = sorted(people)
    random.shuffle(order)
    order.sort(key=lambda person: -smaller[person])  # the smaller tables are filled last
    place = {person: number for number, person in enumerate(order)}
    weights = [[0] * len(order) for _ in order]
    for (a, b), times in met.items():
        if a in place and b in place:
            weights[place[a]][place[b]] = weights[place[b]][place[a]] = _MET + _MET_OFTEN * (times - 1)
    search = _Search(table_sizes(len(order), most), weights, [_SMALLER * smaller[person] for person in order])
    tables: list[list[int]] = [[] for _ in search.tables]
    for person, table in zip(order, search.best(random), strict=True):
        tables[table].append(person)
    for seats in tables:
        random.shuffle(seats)
    return tables


class _Search:
    """A tabu search: someone badly placed makes their best swap, and may not go straight back."""

    def __init__(self, sizes: list[int], weights: list[list[int]], burdens: list[int]) -> None:
        """The people come with the heaviest `burdens` first, which is their best order but for meetings."""
        people = iter(range(len(weights)))
        self.tables = [list(islice(people, size)) for size in sizes]
        self.at = [number for number, size in enumerate(sizes) for _ in range(size)]
        self.weights, self.burdens = weights, burdens
        self.small = [size < sizes[0] for size in sizes]
        self.fair = max((burdens[p] for p, table in enumerate(self.at) if self.small[table]), default=None)
        # What it would cost each person to sit at each table.
        self.costs = [
            [
                sum(row[other] for other in table) + small * burden
                for row, burden in zip(weights, burdens, strict=True)
            ]
            for table, small in zip(self.tables, self.small, strict=True)
        ]
        self.excess = sum(weights[a][b] for table in self.tables for a, b in combinations(table, 2))

    def best(self, random: Random) -> list[int]:
        """Each person's table."""
        people = len(self.at)
        least, best, resting = self.excess, self.at[:], [0] * people
        for step in range(
            min(_MOST_TRIALS // people, _SWAPS_FOR_EACH * people) if len(self.tables) > 1 else 0
        ):
            if not least:
                break
            person = random.choice(self._badly_placed())
            changes = self._changes(person)
            allowed = {o: c for o, c in changes.items() if resting[o] <= step or self.excess + c < least}
            if not allowed:
                continue
            change = min(allowed.values())
            other = random.choice([o for o, c in allowed.items() if c == change])
            self._swap(person, other, change)
            resting[person] = resting[other] = step + random.randint(1, 3)
            if self.excess < least:
                least, best = self.excess, self.at[:]
        return best

    def _badly_placed(self) -> list[int]:
        costs, fair = self.costs, self.fair
        return [
            person
            for person, (table, burden) in enumerate(zip(self.at, self.burdens, strict=True))
            if costs[table][person] >= _MET
            or (fair is not None and (burden > fair if self.small[table] else burden < fair))
        ]

    def _changes(self, person: int) -> dict[int, int]:
        """What a swap with each of those at other tables would add to the cost."""
        costs, own, weights = self.costs, self.at[person], self.weights[person]
        here = costs[own]
        return {
            other: costs[table][person]
            - here[person]
            + here[other]
            - costs[table][other]
            - 2 * weights[other]
            for other, table in enumerate(self.at)
            if table != own
        }

    def _swap(self, a: int, b: int, change: int) -> None:
        for leaves, comes in ((a, b), (b, a)):
            table = self.at[leaves]
            moved = zip(self.costs[table], self.weights[leaves], self.weights[comes], strict=True)
            self.costs[table] = [cost - lost + gained for cost, lost, gained in moved]
        self.at[a], self.at[b] = self.at[b], self.at[a]
        self.excess += change
