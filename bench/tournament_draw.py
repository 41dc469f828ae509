"""How long a stage takes to draw, and how many meetings it repeats, beside a plain shuffle."""

import time
from itertools import combinations, islice
from random import Random

from chinchon.rooms.tournament.draw import draw, table_sizes

CASES = [(256, 4, 5), (256, 8, 12), (100, 4, 5), (23, 4, 3), (16, 4, 3)]  # people, table size, stages
SEEDS = 3


def shuffled(people, size, earlier, random):
    order = iter(random.sample(people, len(people)))
    return [list(islice(order, seats)) for seats in table_sizes(len(people), size)]


def measure(seat, people, size, stages):
    """The CPU seconds of the slowest stage, and the most meetings repeated in one tournament."""
    slowest = most = 0
    for seed in range(SEEDS):
        earlier, random = [], Random(seed)
        for _ in range(stages):
            start = time.process_time()
            earlier.append(seat(range(people), size, earlier, random))
            slowest = max(slowest, time.process_time() - start)
        pairs = [pair for stage in earlier for table in stage for pair in combinations(sorted(table), 2)]
        most = max(most, len(pairs) - len(set(pairs)))
    return slowest, most


if __name__ == "__main__":
    print("people  size  stages  slowest draw  repeats  when shuffled")
    for case in CASES:
        seconds, repeats = measure(draw, *case)
        print(
            "{:6} {:5} {:7} {:11.3f} s {:8} {:14}".format(
                *case, seconds, repeats, measure(shuffled, *case)[1]
            )
        )
