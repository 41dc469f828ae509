"""A tournament with real cards, on the server and on one device."""

from tests.server.clients import ok, refusal

NAMES = ["Ana", "Luis", "Marta", "Pepe", "Lola", "Juan", "=Rosa", "Ana"]


class Organiser:
    def __init__(self, api, token=None, **fields):
        self.api, self.token = api, token
        ticket = ok(self.send("POST", "/api/tournaments", name="Fiestas", **fields))
        self.path, self.token = f"/api/tournaments/{ticket['tournament']}", token or ticket["token"]

    def send(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token or self.token}"} if self.token else {}
        return self.api.request(method, path, json=body or None, headers=headers)

    def ask(self, method, route="", **body):
        return self.send(method, self.path + route, **body)

    def view(self):
        return ok(self.ask("GET"))

    def draw(self):
        return ok(self.ask("POST", "/stages"))["stages"][-1]["tables"]

    def paper(self, table, *totals, **more):
        return ok(self.ask("PUT", f"/results/{table['sheet']}", totals=totals, rounds=5, **more))

    def sheet(self, table):
        return ok(self.send("GET", f"/api/sheets/{table['sheet']}"))


def test_sheets_and_paper_decide_a_final_and_a_correction_says_who_should_have_played_it(api):
    own = Organiser(api, entrants=NAMES, table_size=4, stages=1, finalists=2, rules={"rounds": 1})
    first, second = own.draw()
    assert refusal(own.ask("POST", "/stages")) == (409, "tables_unfinished")
    assert len(ok(own.ask("POST", "/stages", stage=0))["stages"]) == 1

    score, rounds = {"points": [1, 10, 10, 30], "closer": 0}, f"/api/sheets/{first['sheet']}/rounds"
    assert refusal(own.send("POST", rounds, token=second["token"], **score)) == (403, "wrong_token")
    assert refusal(own.ask("POST", "/stages", token=first["token"])) == (403, "wrong_token")
    assert [table["token"] for table in ok(api.get(own.path))["stages"][0]["tables"]] == [None, None]
    ok(own.send("POST", rounds, token=first["token"], id="r", **score))
    ok(own.send("PUT", f"{rounds}/r", **score | {"points": [1, 10, 20, 30]}))
    view = own.paper(second, 40, 20, 20, None, placings=[1, 2, 2, None])
    assert [table["points"] for table in view["stages"][0]["tables"]] == [[12, 8, 4, 0], [12, 6, 6, 0]]
    assert [row["tie_break"] for row in view["standings"][:2]] == [None, "average"]

    (final,) = own.draw()
    assert set(final["entrants"]) == {first["entrants"][0], second["entrants"][0]}
    assert own.paper(final, 50, 10)["winner"] == final["entrants"][1]
    assert refusal(own.ask("POST", "/stages")) == (409, "tournament_over")
    upset = {"stage": 1, "left_out": second["entrants"][1:2], "let_in": second["entrants"][:1]}
    assert own.paper(second, 40, 20, 30, 50)["upsets"] == [upset]
    lines = api.get(f"{own.path}/csv?lang=es").text.splitlines()
    assert lines[0].endswith("Final: total;Final: puntos")
    assert (len(lines), sum(";'=Rosa;" in line for line in lines), lines[1].split(";")[4] in ("1", "8")) == (
        9,
        1,
        True,
    )


def test_after_a_correction_the_true_winner_takes_the_seat_although_another_table_has_played(api):
    own = Organiser(api, entrants=NAMES, table_size=2, stages=0)
    for table in (firsts := own.draw()):
        own.paper(table, 10, 20)
    played, waiting = own.draw()
    own.paper(played, 10, 20)

    def swap(*entrants):
        return own.ask("POST", "/swaps", entrants=entrants, version=own.view()["version"])

    beaten = {table["entrants"][0]: table for table in firsts}
    (wrong, right), (rival, loser) = (beaten[number]["entrants"] for number in waiting["entrants"])
    assert refusal(swap(wrong, right)) == (409, "not_at_a_table")
    own.paper(beaten[wrong], 20, 10)
    for pair in ((wrong, loser), (rival, right), (right, right)):
        assert refusal(swap(*pair)) == (409, "not_at_a_table")
    view = ok(swap(wrong, right))
    assert (view["upsets"], view["stages"][1]["tables"][1]["entrants"]) == ([], [right, rival])
    assert own.sheet(waiting)["players"] == [view["entrants"][right], view["entrants"][rival]]
    assert own.sheet(beaten[wrong])["players"] == [view["entrants"][wrong], view["entrants"][right]]

    own.paper(too_late := beaten[played["entrants"][0]], 20, 10)
    assert refusal(swap(*too_late["entrants"])) == (409, "table_begun")


def test_people_are_added_swapped_replaced_and_withdrawn_and_the_sheets_follow(api):
    own = Organiser(api, entrants=NAMES[:6], table_size=3, stages=2)
    own.draw()
    assert ok(own.ask("DELETE", f"/stages?version={own.view()['version']}"))["stages"] == []
    first, second = own.draw()
    a, b = first["entrants"][0], second["entrants"][1]
    swap = {"entrants": [a, b], "version": own.view()["version"]}
    ok(own.ask("POST", "/swaps", **swap))
    assert refusal(own.ask("POST", "/swaps", **swap)) == (409, "tournament_changed")
    for _ in range(2):
        ok(own.ask("POST", "/entrants", name="Tarde", sheet=first["sheet"], id="x"))
    ok(own.ask("POST", "/entrants", name="Luego"))
    ok(own.ask("PATCH", f"/entrants/{a}", name="Suplente"))
    view = ok(own.ask("PATCH", f"/entrants/{b}", withdrawn=True))
    for table in view["stages"][0]["tables"]:
        assert own.sheet(table)["players"] == [view["entrants"][n] for n in table["entrants"]]
    assert own.sheet(first)["players"][::3] == [NAMES[b], "Tarde"]
    assert (own.sheet(first)["resigned"], own.sheet(second)["players"][1]) == ([0], "Suplente")
    ok(own.ask("PATCH", f"/entrants/{b}", withdrawn=False))
    assert own.sheet(first)["resigned"] == []
    ok(own.ask("PATCH", f"/entrants/{b}", withdrawn=True))

    view = own.paper(first, None, 5, 6, 7)
    assert view["stages"][0]["tables"][0]["places"] == [4, 1, 2, 3]
    assert refusal(own.ask("DELETE", f"/stages?version={view['version']}")) == (409, "table_begun")
    assert own.paper(second, 1, 2, 3)["winner"] is None
    assert ok(own.ask("PUT", "/plan", stages=1))["winner"] == second["entrants"][0]
    ok(own.ask("PUT", "/plan", stages=2))
    assert sorted(n for table in own.draw() for n in table["entrants"]) == [n for n in range(8) if n != b]
    assert refusal(own.ask("POST", "/entrants", name="Nadie")) == (409, "entries_closed")


def test_a_list_that_cannot_be_played_is_refused_with_its_cause(api):
    def made(entrants):
        return api.post("/api/tournaments", json={"name": "Fiestas", "entrants": entrants})

    assert refusal(made(["Ana"])) == (422, "too_few_entrants")
    assert refusal(made(["Ana"] * 257)) == (422, "too_many_entrants")
    assert "x" * 30 in made(["Ana", "x" * 30]).json()["message"]
    assert ok(api.post("/api/tournament-plans", json={"text": "1. Ana\n2. ana"}))["repeated"] == ["Ana"]
