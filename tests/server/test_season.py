"""A club's season: its arithmetic, and the games that feed it."""

from chinchon.server.clubs import season
from tests.server.clients import ok, play_until, refusal
from tests.server.clubs import Club


def test_a_standing_counts_places_and_streaks():
    assert season.standing("a", [1, 1, 1, 4, 2, 1, 1], 3) == {
        "player": "a", "played": 7, "wins": 5, "placings": [5, 1, 0, 1],
        "chinchones": 3, "streak": 2, "best_streak": 3,
    }  # fmt: skip


def test_wins_rank_first_then_the_average_place_then_chinchones():
    played = {"idle": ([], 0), "last": ([4], 0), "steady": ([1, 2], 0), "twin": ([2, 1], 0)}
    played |= {"uneven": ([1, 3], 5), "lucky": ([1, 2], 1), "keen": ([1, 1, 4, 4, 4], 0)}
    table = season.ranked(season.standing(name, *games) for name, games in played.items())
    assert [(row["player"], row["rank"]) for row in table] == [
        ("keen", 1), ("lucky", 2), ("steady", 3), ("twin", 3), ("uneven", 5), ("last", 6), ("idle", 7),
    ]  # fmt: skip
    assert season.champions(season.ranked([season.standing("a", [2], 0)])) == []


def test_a_game_at_a_table_counts_once_and_so_does_its_rematch(serve, db):
    club = Club(serve(db))
    ana, bea, cris = club.people
    host = ana.host(seats=2, club=club.link)
    assert host.view()["rules"]["limit"] == 25
    seats = [host, bea.sit(host.table)]
    ok(host.post("/start"))
    assert club.standing(ana.id)["played"] == 0
    winner = play_until(seats)["winner"]
    assert [club.standing(person.id)["wins"] for person in (ana, bea)] == [winner == 0, winner == 1]
    rematch = ana.at(ok(host.post("/rematch"))["table"])
    assert club.sit(cris).table == rematch.table
    assert [club.standing(person.id)["played"] for person in club.people] == [1, 1, 0]
    assert [game["table"] for game in club.view()["games"]] == [host.table]
    ok(rematch.post("/start"))
    for person in (ana, bea):
        ok(person.at(rematch.table).post("/resign"))
    assert [club.standing(person.id)["played"] for person in club.people] == [2, 2, 1]


def test_a_corrected_sheet_corrects_the_table(api):
    club = Club(api)
    ana, bea, _ = club.people
    guest = ok(club.ask(bea, "POST", "/guests", name="Abuela"))["player"]
    assert ok(club.ask(ana, "POST", "/guests", name=" abuela "))["player"] == guest
    sheet = club.score(guest, ana.id, bea.id)
    assert [club.standing(player)["placings"] for player in (guest, ana.id, bea.id)] == [
        [1],
        [0, 1],
        [0, 0, 1],
    ]
    ok(ana.ask("PUT", f"/sheets/{sheet}/rounds/r", points=[30, 40, 1], closer=2))
    assert [row["player"] for row in club.view()["standings"][:3]] == [bea.id, guest, ana.id]
    ok(ana.ask("DELETE", f"/sheets/{sheet}/rounds/r"))
    assert {row["played"] for row in club.view()["standings"]} == {0}
    assert [game["sheet"] for game in club.view()["open"]] == [sheet]


def test_a_sheet_is_started_once_for_members_only_and_its_rematch_counts(api):
    club = Club(api)
    ana, bea, _ = club.people
    start = lambda *members: club.ask(ana, "POST", "/sheets", members=list(members))  # noqa: E731
    assert ok(start(ana.id, bea.id)) == ok(start(ana.id, bea.id))
    assert refusal(start(ana.id, ana.id)) == (422, "bad_request")
    assert refusal(start(ana.id, Club(api, ["Zoe"]).people[0].id)) == (404, "unknown_member")
    again = ok(ana.ask("POST", f"/sheets/{club.score(ana.id, bea.id)}/rematch"))["sheet"]
    ok(ana.ask("POST", f"/sheets/{again}/rounds", points=[1, 30], closer=0))
    assert club.standing(ana.id)["streak"] == 2


def test_head_to_head_chinchones_and_past_games(api):
    club = Club(api)
    ana, bea, cris = (person.id for person in club.people)
    sheets = [club.score(ana, bea, cris), club.score(bea, ana, chinchon=True), club.score(ana, bea)]
    assert ok(club.ask(club.people[2], "GET", f"/members/{ana}/rivals"))["rivals"] == [
        {"player": bea, "played": 3, "ahead": 2, "behind": 1},
        {"player": cris, "played": 1, "ahead": 1, "behind": 0},
    ]
    assert [club.standing(player)["chinchones"] for player in (ana, bea)] == [0, 1]
    earlier = ok(club.ask(club.people[0], "GET", f"/games?after={sheets[2]}"))["games"]
    assert [game["sheet"] for game in earlier] == [sheets[1], sheets[0]]


def test_a_season_ends_once_and_keeps_its_champion(api):
    club = Club(api)
    ana, bea, cris = club.people

    def champions():
        seasons = ok(club.ask(ana, "GET", "/seasons"))["seasons"]
        return [[champion["name"] for champion in each["champions"]] for each in seasons]

    assert refusal(club.ask(ana, "POST", "/seasons", season=1)) == (409, "season_empty")
    first = club.score(cris.id, bea.id)
    for _ in range(2):
        assert ok(club.ask(ana, "POST", "/seasons", season=1))["season"] == 2
    assert champions() == [["Cris"]]
    ok(ana.ask("PUT", f"/sheets/{first}/rounds/r", points=[30, 1], closer=1))
    assert (champions(), club.standing(bea.id)["played"]) == ([["Bea"]], 0)

    for winner, loser in ((bea, cris), (bea, cris), (cris, bea)):
        club.score(winner.id, loser.id)
    ok(club.ask(ana, "POST", "/seasons", season=2))
    assert club.ask(bea, "DELETE", f"/members/{bea.id}").status_code == 204
    assert champions() == [["Bea"], ["Bea"]]
    ok(bea.ask("DELETE", "/me"))
    assert champions() == [["Anónimo"], ["Anónimo"]]
    assert club.view()["games"][0]["players"][0]["name"] == "Cris"
