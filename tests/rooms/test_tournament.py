"""Whole tournaments, against standings that are worked out here from what each table was told to write."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random
from unittest.mock import patch

import pytest

from chinchon.core.scoring.written_sheet import Tally
from chinchon.rooms.chance import Chance
from chinchon.rooms.tournament import organising
from chinchon.rooms.tournament.draw import draw, table_sizes
from chinchon.rooms.tournament.entrants import change_entrant
from chinchon.rooms.tournament.pasted import read_list
from chinchon.rooms.tournament.plan import plan
from chinchon.rooms.tournament.results import Result
from chinchon.rooms.tournament.rights import Part
from chinchon.rooms.tournament.stages import draw_stage
from chinchon.rooms.tournament.tournament import Tournament
from chinchon.rooms.tournament.view import tournament_view
from tests.rooms.host import InMemory


class Dice(Chance):
    def __init__(self, random):
        self.secret = lambda: random.randbytes(32)


class Evening:
    def __init__(self, people, size, stages, finalists):
        self.random, self.results, self.games, self.left = Random(people), {}, [], set()
        self.chance, self.people, self.stages, self.finalists = Dice(self.random), people, stages, finalists
        names = [f"P{number}" for number in range(people)]
        self.step = InMemory(chance=self.chance)
        self.id = organising.create_tournament(self.step, None, "Fiestas", names, size, stages, finalists)[
            "tournament"
        ]

    @property
    def log(self):
        return self.step.read(Tournament, self.id)

    def do(self, decision, *arguments, **fields):
        """The results are made up, so that places can be shared."""
        with patch(f"{draw_stage.__module__}.results_of", lambda *_: self.results):
            decision(self.step, self.log, *arguments, **fields)

    def view(self):
        return tournament_view(self.log, self.results, Part())

    def play(self, stage, table):
        """Few different totals, so that places are shared and every tie-break is needed."""
        room, entrants = table
        totals = [self.random.randint(1, 4) for _ in entrants]
        totals[self.random.randrange(len(totals))] = 0
        rounds = self.random.randint(1, 2)
        places = tuple(sorted(totals).index(total) + 1 for total in totals)
        self.results[room] = Result(
            True, rounds, tuple(totals), places, tuple(Tally(t, rounds) for t in totals)
        )
        self.games[stage][room] = sorted(zip(totals, entrants, strict=True)), rounds

    def order(self, stages):
        """Everyone, by these stages alone, and their points."""
        points, wins, cards, rounds = Counter(), Counter(), Counter(), Counter()
        for rows, played in (game for stage in stages for game in stage.values()):
            prizes = [12 - Fraction(12 * place, len(rows) - 1) for place in range(len(rows))]
            wins[rows[0][1]] += 1
            for total, entrant in rows:
                shared = [prize for prize, (other, _) in zip(prizes, rows, strict=True) if other == total]
                points[entrant] += sum(shared) / len(shared)
                cards[entrant] += total
                rounds[entrant] += played

        def rank(n):
            return -points[n], -wins[n], Fraction(cards[n], rounds[n]) if rounds[n] else 99, self.log.lot(n)

        return sorted(range(self.people), key=rank), points

    def due(self, stage, left):
        if stage < max(self.stages, 1):
            return set(range(self.people)) - left
        if self.stages:
            return set([n for n in self.order(self.games[:stage])[0] if n not in left][: self.finalists])
        tables = (
            [(total, self.log.lot(n), n) for total, n in rows if n not in left]
            for rows, _ in self.games[stage - 1].values()
        )
        return {min(table)[2] for table in tables if table}


def test_tournaments_of_every_size_agree_with_standings_worked_out_separately(monkeypatch):
    monkeypatch.setattr("chinchon.rooms.tournament.draw._MOST_TRIALS", 1000)  # any draw serves here
    seen = Counter()
    for people in range(4, 257):
        size, stages, finalists = 2 + people % 5, people % 4, (0, 4, 2)[people % 3]
        evening, left_at = Evening(people, size, stages, finalists), []
        random = evening.random
        while (view := evening.view())["next_stage"]:
            stage = len(evening.games)
            evening.do(draw_stage)
            tables = evening.log.current_tables
            assert sorted(n for table in tables for n in table.entrants) == sorted(
                evening.due(stage, evening.left)
            )
            sizes = sorted(len(table.entrants) for table in tables)
            assert sizes[-1] - sizes[0] <= 1
            assert view["next_stage"] == "final" or sizes[-1] <= size or (size, sizes.count(3)) == (2, 1)
            evening.games.append({})
            left_at.append(set(evening.left))
            for table in tables:
                evening.play(stage, table)
            if people > 5 and (leaver := random.randrange(people)) not in evening.left:
                evening.left.add(leaver)
                evening.do(change_entrant, leaver, withdrawn=True)
            corrected = random.randint(0, stage)
            evening.play(corrected, random.choice(evening.log.stages[corrected].tables))

        seated = [{n for rows, _ in stage.values() for _, n in rows} for stage in evening.games]
        order, points = evening.order(evening.games[: stages or None])
        if evening.log.stages[-1].kind == "final":
            final = {n: total for total, n in next(iter(evening.games[-1].values()))[0]}
            order.sort(key=lambda n: final.get(n, 99))
        elif not stages:  # all but one of those who would have gone on have left
            seated.append(evening.due(len(seated), evening.left))
        if not stages:
            order.sort(key=lambda n: -max(at for at, there in enumerate(seated) if n in there))
        assert [(row["entrant"], row["points"]) for row in view["standings"]] == [
            (n, float(points[n])) for n in order
        ]
        assert view["winner"] == order[0]
        upsets = [
            {"stage": at, "left_out": sorted(due - seated[at]), "let_in": sorted(seated[at] - due)}
            for at, left in enumerate(left_at)
            if (due := evening.due(at, left)) != seated[at]
        ]
        assert view["upsets"] == upsets
        seen.update([*(row["tie_break"] for row in view["standings"]), *["upset"] * len(upsets)])
    assert min(seen[each] for each in ("wins", "average", "lot", "upset")) > 10


def stages_of(people, size, stages, seed):
    earlier, random = [], Random(seed)
    for _ in range(stages):
        earlier.append(draw(range(people), size, earlier, random))
    return earlier


def repeats(stages):
    pairs = [pair for stage in stages for table in stage for pair in combinations(sorted(table), 2)]
    return len(pairs) - len(set(pairs))


@pytest.mark.parametrize(
    ("people", "size", "stages", "seeds"),
    [(23, 4, 3, 100), (16, 4, 3, 20), (9, 3, 4, 10), (25, 4, 4, 5), (256, 8, 5, 1)],
)
def test_nobody_meets_twice_or_goes_twice_to_a_small_table_while_that_can_be_avoided(
    people, size, stages, seeds
):
    for seed in range(seeds):
        drawn = stages_of(people, size, stages, seed)
        at_small = Counter(n for stage in drawn for table in stage if len(table) < size for n in table)
        turns = [at_small[n] for n in range(people)]
        assert (repeats(drawn), max(turns) - min(turns) <= 1) == (0, True)


def test_where_repeats_cannot_be_avoided_they_are_the_fewest():
    assert [repeats(stages_of(people, 4, 2, 1)) for people in (4, 8, 12)] == [6, 4, 3]
    assert [table_sizes(*each) for each in [(5, 4), (7, 2), (9, 4), (3, 2)]] == [
        [3, 2],
        [3, 2, 2],
        [3, 3, 3],
        [3],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ana\r\n\r\n  Luis   Gil \r\nÍñigo\r\n",
        "*Apuntados para el sábado:*\n1. \u2060Ana\n2) Luis Gil\n3.- Íñigo\n4.\n",
        "1 Ana\n2 - Luis Gil\n#3 I\u0301ñigo",
        "Nº\tNombre\tApellido\n1\tAna\t\n2\tLuis\tGil\n3\tÍñigo\t\t600 123 456",
        '- Ana\n• "Luis Gil",\n-----\n3\ufe0f\u20e3 Íñigo',
        "Vienen: Ana, Luis Gil e Íñigo.",
        "1. Ana 2. Luis Gil 3. Íñigo\ud83d",
    ],
)
def test_names_are_read_as_people_paste_them(text):
    assert read_list(text, {}).names == ["Ana", "Luis Gil", "Íñigo"]


def test_a_plan_points_out_equal_and_overlong_names_and_grows_with_the_stages():
    long = "María de los Ángeles Fernández"
    short = plan(
        InMemory(), None, f"José\nGil, Ana\njose\n{long}\n50Cent", stages=2, finalists=4, rules={"rounds": 5}
    )
    assert short["names"] == ["José", "Gil, Ana", "jose", long, "50Cent"]
    assert (short["repeated"], short["unfit"], short["tables"], short["games"]) == (
        ["José"],
        [long],
        [3, 2],
        3,
    )
    assert (
        short["minutes"] < plan(InMemory(), None, "A\nB\nC\nD\nE", stages=4, rules={"rounds": 5})["minutes"]
    )
    assert plan(InMemory(), None, "\n".join(f"P{n}" for n in range(64)), stages=0)["games"] == 3
