"""In a tournament with real cards, an absence is not a score."""

from tests.hosts.test_tournaments import NAMES, Organiser
from tests.server.clients import ok, refusal


def hall(api, people, **shape):
    own = Organiser(api, entrants=NAMES[:people], **{"stages": 2, "rules": {"rounds": 5}} | shape)
    return own, *own.draw()


def table_of(view, number=0):
    return view["stages"][-1]["tables"][number]


def withdraw(own, table, seat, withdrawn=True, **more):
    return ok(own.ask("PATCH", f"/entrants/{table['entrants'][seat]}", withdrawn=withdrawn, **more))


def write_round(own, table, *points):
    return ok(own.send("POST", f"/api/sheets/{table['sheet']}/rounds", points=points, closer=0))


def test_a_blank_stays_an_absence_when_another_total_is_corrected_and_is_told_so_everywhere(api):
    own, table = hall(api, 4)
    shown = table_of(own.paper(table, 30, 15, None, 45))["totals"]
    view = own.paper(table, *shown[:3], 54)
    assert (table_of(view)["totals"], table_of(view)["points"]) == ([30, 15, None, 54], [8, 12, 0, 4])
    assert [(row["played"], row["absences"], row["average"]) for row in view["standings"][2:]] == [
        (1, 0, 10.8),
        (0, 1, None),
    ]
    assert (own.sheet(table)["absent"], own.sheet(table)["placings"]) == ([2], [2, 1, 4, 3])
    assert api.get(f"{own.path}/csv?lang=es").text.splitlines()[-1].endswith(";1;ausente;;0")
    assert api.get(f"/api/sheets/{table['sheet']}/csv?lang=es").text.splitlines()[-3:] == [
        "Total;;;;;;;30;15;;54",
        "Resultado;;;;;;;;gana;ausente;",
        "Puesto;;;;;;;2;1;;3",
    ]
    assert table_of(own.paper(table, 10, 20, None, None))["points"] == [12, 8, 0, 0]


def test_one_who_played_and_lost_reaches_the_final_before_an_absentee(api):
    own, first, second = hall(api, 4, table_size=2, stages=1, finalists=3)
    own.paper(first, 10, None)
    own.paper(second, 10, 20)
    assert set(own.draw()[0]["entrants"]) == {first["entrants"][0], *second["entrants"]}


def test_in_a_knock_out_nobody_goes_on_for_a_winner_who_withdraws_if_the_other_was_absent(api):
    own, *tables = hall(api, 6, table_size=2, stages=0)
    for table, other in zip(tables, (None, 20, 20), strict=True):
        own.paper(table, 10, other)
    withdraw(own, tables[0], 0)
    assert set(own.draw()[0]["entrants"]) == {table["entrants"][0] for table in tables[1:]}


def test_if_neither_of_a_pair_comes_nobody_scores_and_nobody_is_champion(api):
    own, first, second = hall(api, 4, table_size=2, stages=1)
    assert table_of(own.paper(first, None, None))["points"] == [0, 0]
    assert table_of(withdraw(own, second, 0), 1)["points"] == [0, 12]
    view = withdraw(own, second, 1)
    assert (table_of(view, 1)["points"], view["over"], view["winner"]) == ([0, 0], True, None)
    assert [own.sheet(table)["winner"] for table in (first, second)] == [None, None]
    assert table_of(withdraw(own, second, 0, False), 1)["points"] == [12, 0]


def test_a_leader_who_withdraws_is_last_even_if_the_paper_still_has_her_total(api):
    own, table = hall(api, 3)
    write_round(own, table, 3, 10, 20)
    assert table_of(withdraw(own, table, 0))["totals"] == [None, 10, 20]
    for hers in (None, 3):
        assert table_of(own.paper(table, hers, 40, 50))["points"] == [0, 12, 6]
    placed = {"totals": [3, 40, 50], "rounds": 5, "placings": [1, 2, 3]}
    assert refusal(own.ask("PUT", f"/results/{table['sheet']}", **placed)) == (409, "left_with_total")


def test_someone_who_was_withdrawn_before_their_paper_came_in_keeps_what_they_won(api):
    own, table = hall(api, 3)
    withdraw(own, table, 0)
    assert table_of(own.paper(table, 0, 40, 50))["points"] == [12, 6, 0]


def test_a_pair_plays_on_after_a_mistaken_withdrawal_unless_the_return_is_for_the_next_stage(api):
    own, table = hall(api, 2)
    write_round(own, table, 3, 10)
    assert table_of(withdraw(own, table, 0))["may_resume"] == table["entrants"][:1]
    assert table_of(withdraw(own, table, 0, False))["state"] == "playing"
    assert write_round(own, table, 1, 5)["totals"] == [4, 15]
    withdraw(own, table, 0)
    view = withdraw(own, table, 0, False, resumes=False)
    assert (table_of(view)["points"], view["withdrawn"], view["next_stage"]) == ([0, 12], [], "qualifying")


def test_a_game_does_not_go_on_with_someone_who_withdrew_while_it_was_over(api):
    own, table = hall(api, 2)
    write_round(own, table, 3, 10)
    withdraw(own, table, 0)
    assert table_of(withdraw(own, table, 1))["points"] == [0, 12]
    assert table_of(withdraw(own, table, 0, False))["points"] == [12, 0]


def test_a_keeper_cannot_bring_back_someone_whom_the_organiser_has_withdrawn(api):
    own, table = hall(api, 3)
    withdraw(own, table, 0)
    sheet, token = f"/api/sheets/{table['sheet']}", table["token"]
    for method, route, body in (
        ("POST", "undo", {"version": own.sheet(table)["version"]}),
        ("PATCH", "players/0", {"resigned": False}),
        ("POST", "players/0/return", {"total": None}),
    ):
        assert refusal(own.send(method, f"{sheet}/{route}", token, **body)) == (409, "withdrawn")
    for resigned, absent in ((True, [0, 1]), (False, [0])):
        assert ok(own.send("PATCH", f"{sheet}/players/1", token, resigned=resigned))["absent"] == absent


def test_a_tie_for_first_asks_who_won_and_the_rest_follow_by_their_totals(api):
    own, table = hall(api, 4)
    tied = own.ask("PUT", f"/results/{table['sheet']}", totals=[70, 15, 15, 40], rounds=5)
    assert refusal(tied) == (422, "tied_first")
    assert table_of(own.paper(table, 70, 15, 15, 40, placings=[None, None, 1]))["places"] == [4, 2, 1, 3]


def test_a_total_that_so_many_rounds_cannot_give_is_refused_by_either_door(api):
    own, table = hall(api, 2)
    for path in (f"{own.path}/results/{table['sheet']}", f"/api/sheets/{table['sheet']}/result"):
        for total in (-9999, -101, 796):
            assert refusal(own.send("PUT", path, totals=[total, 10], rounds=5)) == (422, "impossible_total")
        ok(own.send("PUT", path, totals=[-100, 795], rounds=5))


def test_an_absence_and_a_win_by_it_are_not_swapped_onto_someone_else(api):
    own, first, second = hall(api, 4, table_size=2)
    swap = {"entrants": [first["entrants"][1], second["entrants"][0]]}
    version = withdraw(own, first, 0)["version"]
    assert refusal(own.ask("POST", "/swaps", version=version, **swap)) == (409, "table_begun")
