"""Whole tournaments on real sheets, with absences, leavers, ties and corrections in any order.

The standings are worked out here from the rulings, with none of the product's scoring.
"""

from collections import Counter
from fractions import Fraction
from math import inf
from random import Random

from chinchon.rooms.scorekeeper import keeping
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import sheet_view
from chinchon.rooms.tournament import organising
from chinchon.rooms.tournament.entrants import change_entrant
from chinchon.rooms.tournament.games import results_of
from chinchon.rooms.tournament.rights import Part
from chinchon.rooms.tournament.stages import draw_stage
from chinchon.rooms.tournament.tournament import Tournament
from chinchon.rooms.tournament.view import tournament_view
from tests.rooms.host import InMemory, Seeded

LIMIT, ROUNDS = 30, 3


class Game:
    """One table, by entrant."""

    def __init__(self, room, people):
        self.room, self.people, self.rounds = room, people, 0
        self.totals, self.scored = dict.fromkeys(people, 0), {n: [] for n in people}
        self.left, self.out, self.closer, self.paper = {}, {}, people[0], None

    @property
    def still_in(self):
        return [n for n in self.people if n not in self.left and n not in self.out]

    @property
    def over(self):
        return self.paper is not None or self.rounds == ROUNDS or len(self.still_in) < 2

    def lowest(self, among):
        at = self.people.index(self.closer)
        return min((n for n in self.people[at:] + self.people[:at] if n in among), key=self.totals.get)

    def score(self, points, closer):
        self.rounds, self.closer = self.rounds + 1, closer
        for n, scored in points.items():
            self.totals[n] += scored
            self.scored[n].append(scored)
        stay = [n for n in points if self.totals[n] <= LIMIT] or [self.lowest(points)]
        self.out |= {n: self.rounds for n in points if n not in stay}

    def leave(self, n):
        if self.paper is None and n in self.still_in and not (self.over and self.rounds):
            self.left[n] = self.rounds

    def come_back(self, n):
        if self.paper is not None or n not in self.left or (self.over and self.left[n] < self.rounds):
            return
        if self.left[n] < self.rounds:
            self.totals[n] = max(self.totals[other] for other in [n, *self.still_in])
        del self.left[n]

    def finishers(self):
        """What orders each, their card points, and their rounds."""
        if self.paper is not None or not self.over:
            return self.paper or {}
        winner = self.lowest(self.still_in) if self.still_in else None
        return {
            n: ((n != winner, -self.out.get(n, inf), self.totals[n]), sum(own), len(own))
            for n, own in self.scored.items()
            if n not in self.left
        }

    def points(self):
        orders = sorted(order for order, _, _ in self.finishers().values())
        prizes = [12 - Fraction(12 * place, len(self.people) - 1) for place in range(len(orders))]
        shares = {own: [p for p, order in zip(prizes, orders, strict=True) if order == own] for own in orders}
        return {n: sum(shares[own]) / len(shares[own]) for n, (own, _, _) in self.finishers().items()}


class Hall:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.people, self.stages = random.randint(2, 11), random.randint(0, 3)
        self.finalists = random.choice([0, 2, 3]) if self.stages else 0
        self.step, self.games, self.withdrawn = InMemory(chance=Seeded(seed)), [], set()
        self.eligible, names = [], [f"P{n}" for n in range(self.people)]
        shape = random.randint(2, 4), self.stages, self.finalists, {"limit": LIMIT, "rounds": ROUNDS}
        self.id = organising.create_tournament(self.step, None, "Fiestas", names, *shape)["tournament"]

    @property
    def log(self):
        return self.step.read(Tournament, self.id)

    def view(self):
        return tournament_view(self.log, results_of(self.step, self.log), Part())

    def keep(self, game, decision, *arguments, **fields):
        sheet = self.step.read(Sheet, game.room)
        self.step.append(sheet, decision(self.step, sheet, *arguments, **fields))

    def draw(self):
        draw_stage(self.step, self.log)
        self.games.append([Game(room, list(people)) for room, people in self.log.current_tables])
        self.eligible.append(set(range(self.people)) - self.withdrawn)
        seated = sorted(n for game in self.games[-1] for n in game.people)
        assert seated == sorted(self.due(len(self.games) - 1, self.eligible[-1]))

    def write_round(self, game):
        if not game.over:
            closer = self.random.choice(game.still_in)
            points = {
                n: self.random.choice([-10, 0, 5] if n == closer else [5, 10, 25]) for n in game.still_in
            }
            self.keep(
                game, keeping.add_round, [points.get(n) for n in game.people], game.people.index(closer)
            )
            game.score(points, closer)

    def write_paper(self, game):
        """Also over any earlier result. A tie for first is answered; a leaver's total may be left on it."""
        rounds, choices = self.random.randint(4, 5), [None, 11, 11, 23, 37]
        totals = {n: total for n in game.people if (total := self.random.choice(choices))}
        stale = {n: game.totals[n] for n in game.left if game.scored[n] and self.random.random() < 0.5}
        totals = {n: total for n, total in totals.items() if n not in stale}
        tied = [n for n, total in totals.items() if total == min(totals.values())]
        winner = self.random.choice(tied or [None])
        placings = [1 if n == winner else None for n in game.people] if len(tied) > 1 else None
        typed = [(totals | stale).get(n) for n in game.people]
        organising.write_totals(self.step, self.log, game.room, typed, rounds, placings)
        game.paper = {n: ((n != winner, total), total, rounds) for n, total in totals.items()}

    def walk_out(self, game):
        if not game.over:
            leaver = self.random.choice(game.still_in)
            self.keep(game, keeping.change_player, game.people.index(leaver), resigned=True)
            game.leave(leaver)

    def withdraw(self, game):
        change_entrant(self.step, self.log, leaver := self.random.choice(game.people), withdrawn=True)
        self.withdrawn.add(leaver)
        for each in (each for each in self.games[-1] if leaver in each.people):
            for n in (leaver, *(n for n in each.people if n in self.withdrawn)):
                each.leave(n)

    def bring_back(self, _):
        if self.withdrawn:
            back, resumes = self.random.choice(sorted(self.withdrawn)), self.random.random() < 0.7
            change_entrant(self.step, self.log, back, withdrawn=False, resumes=resumes)
            self.withdrawn.remove(back)
            for each in (each for each in self.games[-1] if resumes and back in each.people):
                each.come_back(back)
                for other in (n for n in each.people if n in self.withdrawn):
                    each.leave(other)

    def added_up(self, stages):
        """Everyone's rank by these stages alone, and their points."""
        points, wins, cards, rounds = Counter(), Counter(), Counter(), Counter()
        for game in (game for stage in stages for game in stage):
            points.update(game.points())
            for n, (_, total, played) in game.finishers().items():
                wins[n] += game.points()[n] == 12
                cards[n], rounds[n] = cards[n] + total, rounds[n] + played
        average = {n: Fraction(cards[n], played) for n, played in rounds.items() if played}
        return lambda n: (-points[n], -wins[n], average.get(n, inf), self.log.lot(n)), points

    def due(self, stage, eligible):
        if stage < max(self.stages, 1):
            return eligible
        if self.stages:
            return set(sorted(eligible, key=self.added_up(self.games[:stage])[0])[: self.finalists])
        tables = (
            [(order, self.log.lot(n), n) for n, (order, _, _) in game.finishers().items() if n in eligible]
            for game in self.games[stage - 1]
        )
        return {min(table)[2] for table in tables if table}

    def check(self):
        view = self.view()
        for stage, shown in zip(self.games, view["stages"], strict=True):
            for game, table in zip(stage, shown["tables"], strict=True):
                absent = [n for n in game.people if n not in game.finishers()]
                assert (table["state"] == "over") == game.over
                if game.over:
                    assert table["points"] == [float(game.points().get(n, 0)) for n in game.people]
                    assert table["absent"] == absent
                    assert [total is None for total in table["totals"]] == [n in absent for n in game.people]
        seated = [{n for game in stage for n in game.people} for stage in self.games]
        rank, points = self.added_up(self.games[: self.stages or None])
        has_final = self.log.stages[-1].kind == "final"
        final = self.games[-1][0].finishers() if has_final else {}
        if not self.stages and not has_final:
            seated.append(self.due(len(seated), set(range(self.people)) - self.withdrawn))
        qualified = seated[self.stages :]

        def standing(n):
            reached = max((at for at, there in enumerate(qualified, 1) if n in there), default=0)
            return -reached, n not in final, final.get(n, [()])[0], rank(n)

        order = sorted(range(self.people), key=standing)
        assert [(row["entrant"], row["points"]) for row in view["standings"]] == [
            (n, float(points[n])) for n in order
        ]
        finished = {n for stage in self.games for game in stage for n in game.finishers()}
        assert view["winner"] == (order[0] if view["over"] and order[0] in finished else None)
        settled = [at for at in range(len(self.games)) if all(g.over for s in self.games[:at] for g in s)]
        assert [(each["stage"], each["left_out"]) for each in view["upsets"]] == [
            (at, sorted(due - seated[at]))
            for at in settled
            if (due := self.due(at, self.eligible[at])) != seated[at]
        ]
        return view

    def check_sheet(self, game):
        """It tells the same result as the tournament."""
        shown = sheet_view(self.step.read(Sheet, game.room), keeper=False)
        winner = [n for n, points in game.points().items() if points == 12]
        assert [game.people[seat] for seat in [shown["winner"]] if seat is not None] == winner
        absent = set(game.people) - set(game.finishers()) if game.over else set(game.left)
        assert {game.people[seat] for seat in shown["absent"]} == absent


def test_evenings_of_absences_leavers_ties_and_corrections_agree_with_standings_worked_out_apart():
    seen = Counter()
    for seed in range(100):
        hall = Hall(seed)
        acts = [hall.write_round] * 8 + [hall.walk_out, hall.withdraw, hall.bring_back, hall.write_paper]
        hall.draw()
        while not (view := hall.check())["over"]:
            if view["next_stage"] and hall.random.random() < 0.5:
                hall.draw()
                continue
            act, game = hall.random.choice(acts), hall.random.choice(hall.games[-1])
            if hall.random.random() < 0.05:
                act, game = hall.write_paper, hall.random.choice(hall.random.choice(hall.games))
            act(game)
            hall.check_sheet(game)
        games = [game for stage in hall.games for game in stage]
        seen.update(
            nobody_came=sum(not game.finishers() for game in games),
            left_above_one_who_went_out=sum(bool(g.left and g.out and g.paper is None) for g in games),
            upsets=len(view["upsets"]),
            **Counter(str(row["tie_break"]) for row in view["standings"]),
        )
    assert len(seen) == 7
    assert min(seen.values()) > 0, seen


def test_a_leaver_stored_by_release_1_1_keeps_the_points_that_it_gave():
    hall = Hall(next(seed for seed in range(99) if Hall(seed).people == 3))
    hall.draw()
    (game,) = hall.games[0]
    for seat in (0, 1):
        sheet = hall.step.read(Sheet, game.room)
        entry = keeping.changing(sheet, "player", sheet.game.with_resigned(seat, True))
        assert [line["type"] for line in entry["lines"]] == ["resignation"]
        hall.step.append(sheet, entry)
    assert hall.view()["stages"][0]["tables"][0]["points"] == [3, 3, 12]
