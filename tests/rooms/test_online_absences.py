"""Who is absent from a tournament's table, and that the table and the standings say the same."""

from unittest.mock import patch

import pytest

from chinchon.rooms.holders import Player
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table import absence, play
from chinchon.rooms.table.autoplay import play_for
from chinchon.rooms.table.moment import Asker, Attendance
from chinchon.rooms.table.roll_call import with_roll
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import table_view
from chinchon.rooms.tournament import organising
from chinchon.rooms.tournament.entrants import change_entrant, sign_up
from chinchon.rooms.tournament.games import results_of
from chinchon.rooms.tournament.rights import Part
from chinchon.rooms.tournament.stages import draw_stage
from chinchon.rooms.tournament.standings import LATE_SECONDS
from chinchon.rooms.tournament.tournament import Tournament
from chinchon.rooms.tournament.view import tournament_view
from tests.rooms.host import QUICK, InMemory, Seeded
from tests.server.playing import choose


class Cup:
    """All sit at one table. Those who are `gone` are seats."""

    def __init__(self, people, seed=0, stages=3, **rules):
        self.step = InMemory(Player("organiser"), chance=Seeded(seed), on_device=False)
        rules = QUICK | {"limit": 1000, "rounds": 3} | rules
        made = organising.create_tournament(self.step, None, "Copa", None, 8, stages, 0, rules, 30)
        self.id = made["tournament"]
        for number in range(people):
            self.sign_up(number)
        self.draw()

    @property
    def log(self):
        return self.step.read(Tournament, self.id)

    @property
    def seating(self):
        return self.log.current_tables[0]

    @property
    def table(self):
        return self.step.read(Table, self.seating.room)

    def sign_up(self, number):
        with patch.object(self.step, "holder", Player(f"p{number}", name=f"P{number}")):
            sign_up(self.step, self.log)

    def draw(self):
        draw_stage(self.step, self.log)

    def gone(self, *seats, for_long=True):
        self.step.attendance = Attendance(frozenset(seats), frozenset(seats if for_long else ()))

    def look(self):
        return tournament_view(self.log, results_of(self.step, self.log), Part())

    def asker(self, seat):
        return Asker(seat, self.step.moment(self.table))

    def view(self, seat=None):
        return table_view(self.table, seat, self.step.moment(self.table))

    def act(self, seat, decision):
        self.step.append(self.table, decision(self.table, self.asker(seat)))

    def play(self, until=lambda table: table.phase == "over", idle=(), looks=True):
        """The clock or a bot plays for whoever is gone or `idle`."""
        while not until(table := self.table):
            seat = table.waiting[0]
            if seat in (*self.step.attendance.disconnected, *idle):
                entry = with_roll(table, play_for(table, seat), self.step.attendance)
            else:
                entry = play.moved(table, self.asker(seat), choose(self.view(seat)), table.version)
            self.step.append(table, entry)
            if looks:
                self.look()

    def result(self):
        """The points by seat, once the table's own view is seen to agree."""
        shown, view = self.look()["stages"][-1]["tables"][0], self.view()
        absent = [player["absent"] for player in view["players"]]
        assert view["placings"] == shown["places"]
        assert view["winner"] == (shown["places"].index(1) if 1 in shown["places"] else None)
        assert absent == [n in shown["absent"] for n in shown["entrants"]]
        assert absent == [total is None for total in shown["totals"]]
        return shown["points"]


@pytest.mark.parametrize("looks", [True, False])
def test_an_absentee_is_last_even_where_their_bot_has_the_lowest_total(looks):
    bots_won = 0
    for seed in range(8):
        cup = Cup(2, seed)
        cup.gone(1)
        cup.play(looks=looks)
        assert cup.result() == [12, 0]
        if cup.table.game.winner == 1:
            bots_won += 1
            assert (cup.view()["won_by"], [p["wins"] for p in cup.view()["players"]]) == ("absence", [1, 0])
    assert bots_won


@pytest.mark.parametrize("looks", [True, False])
def test_someone_who_misses_a_turn_and_comes_back_is_present_with_no_tap(looks):
    cup = Cup(2, rounds=1, close_max=5, close_sum=False)
    cup.gone(1)
    cup.play(until=lambda table: table.seats[1].stand_in)
    assert cup.view()["players"][1]["absent"]
    cup.gone()
    if looks:
        cup.look()
        assert not cup.table.seats[1].stand_in
    cup.play(idle=() if looks else [1], looks=looks)
    cup.result()
    assert not cup.table.absent


def test_an_open_page_that_misses_three_turns_is_shown_as_absent_until_its_person_says_otherwise():
    cup = Cup(2, rounds=9)
    cup.play(until=lambda table: 1 in table.absent, idle=[1])
    assert (cup.view()["players"][1]["stand_in"], cup.table.phase == "over") == (True, False)
    cup.act(1, absence.come_back)
    assert not cup.table.absent


def test_someone_whose_turn_never_came_is_absent_only_if_they_were_not_there():
    for gone, absent in ((True, 1), (False, 0)):
        cup = next(c for seed in range(200) if can_close_at_once(c := Cup(2, seed, rounds=1)))
        cup.gone(*[1 - cup.table.turn] * gone)
        cup.play()
        assert (len(cup.table.came), len(cup.table.absent)) == (1, absent)


def can_close_at_once(cup):
    game = cup.table.game.copy()
    game.play(choose(cup.view(game.turn)))
    return any(str(move).startswith("close") for move in game.legal_moves())


def test_those_who_resign_are_absent_and_cannot_say_afterwards_that_they_are_back():
    cup = Cup(3)
    change_entrant(cup.step, cup.log, cup.seating.entrants[0], withdrawn=True)
    cup.act(0, absence.come_back)
    cup.act(1, play.resign)
    assert cup.result() == [0, 0, 12]


@pytest.mark.parametrize(("for_long", "points"), [(True, [0, 0]), (False, [0, 12])])
def test_a_resignation_gives_nothing_to_a_rival_who_has_had_time_to_come_and_has_not(for_long, points):
    cup = Cup(2)
    cup.gone(1, for_long=for_long)
    cup.act(0, play.resign)
    assert cup.result() == points


def test_withdrawing_both_of_a_pair_that_never_came_gives_neither_the_game():
    cup = Cup(2)
    cup.gone(0, 1, for_long=False)
    for entrant in (0, 1):
        change_entrant(cup.step, cup.log, entrant, withdrawn=True)
    assert cup.result() == [0, 0]


def test_a_deserted_table_has_no_winner_and_a_reload_does_not_desert_it():
    cup = Cup(2)
    cup.step.now += 500
    cup.gone(0, 1, for_long=False)
    assert cup.look()["stages"][0]["tables"][0]["state"] == "playing"
    cup.gone(0, 1)
    assert (cup.result(), cup.look()["winner"]) == ([0, 0], None)


def test_someone_who_never_came_is_not_drawn_again_until_they_say_that_they_are_here():
    cup = Cup(4, stages=4)
    late, leaver = cup.seating.entrants[:2]
    cup.gone(0)
    cup.play(until=lambda table: 1 in table.came)
    cup.gone(0, 1)
    cup.play()
    assert (cup.result()[:2], cup.look()["missing"]) == ([0, 0], [late])
    cup.gone()
    for _ in range(2):
        cup.draw()
        assert (late in cup.seating.entrants, leaver in cup.seating.entrants) == (False, True)
        cup.play()
    cup.sign_up(late)
    assert cup.look()["missing"] == []
    cup.draw()
    assert late in cup.seating.entrants


def test_a_tournament_that_ended_for_want_of_people_is_not_reopened_the_next_day():
    cup = Cup(2)
    present, late = cup.seating.entrants
    cup.gone(1)
    cup.play()
    assert cup.step.now < cup.look()["late_until"] <= cup.step.now + LATE_SECONDS
    cup.step.now = cup.look()["late_until"] + 1
    with pytest.raises(RefusalError, match="is over"):
        cup.sign_up(late)
    assert cup.look()["winner"] == present
    change_entrant(cup.step, cup.log, late, withdrawn=False)
    assert cup.look()["next_stage"] == "qualifying"
