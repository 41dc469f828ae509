"""Who sits where, who hosts, and who is dealt into a rematch, as people come and go."""

from chinchon.rooms.names import told_apart
from tests.server.clients import Seat, ok, refusal
from tests.server.people import Person, game_of
from tests.servers import Clock


def column(view, field="name"):
    return [player[field] for player in view["players"]]


def people(api, *names):
    return [Person(api, name) for name in names]


def test_the_role_passes_to_someone_present_who_can_give_the_hosts_seat_back(serve):
    api = serve(clock=(clock := Clock()))
    ana, bea = people(api, "Ana", "Bea")
    lost, guest = game_of([ana, bea])
    hand = lost.view()["hand"]
    assert refusal(guest.post("/seats/0/recovery")) == (403, "not_host")
    clock.advance(31)
    assert guest.view()["host"] == guest.holding(None).view()["host"] == 1
    token, afresh = ok(guest.post("/seats/0/recovery"))["token"], Person(api, "Ana")
    assert refusal(bea.ask("PUT", f"/me/games/{lost.table}", token=token)) == (409, "already_seated")
    assert [afresh.ask("PUT", f"/me/games/{lost.table}", token=token).status_code for _ in range(2)] == [
        204
    ] * 2
    back = afresh.at(lost.table).view()
    assert (back["hand"], back["host"], column(guest.view(), "recovered")) == (hand, 0, [1, 0])
    assert (refusal(guest.holding(token).get()), lost.view()["seat"]) == ((403, "wrong_token"), None)


def test_a_seat_can_be_given_back_as_soon_as_it_shows_as_disconnected_and_stays_its_players(api):
    host, guest = game_of(people(api, "Ana", "Bea"))
    with host.live() as live:
        with guest.live() as leaving:
            leaving.view()
        live.view(lambda view: not view["players"][1]["connected"])
        ok(host.post("/seats/1/recovery"))
    assert guest.view()["seat"] == 1


def test_removing_a_player_twice_removes_one_who_is_told_why(api):
    host, bea = api.host(), Person(api, "Bea")
    removed, carlos, _ = bea.sit(host.table), host.invite("Carlos"), host.invite("Dora")
    path = f"/seats/1?version={host.view()['version']}"
    with removed.live() as live:
        assert not live.view()["removed"]
        ok(host.delete(path))
        assert live.view(lambda view: view["removed"])["seat"] is None
    assert refusal(host.delete(path)) == (409, "lobby_changed")
    assert column(host.view()) == ["Ana", "Carlos", "Dora"]
    ok(host.delete("/seats/1"))
    assert "taken you off" in carlos.get().json()["message"]
    assert not bea.sit(host.table).view()["removed"]


def test_the_host_reorders_the_seats_and_hands_the_role_over(api):
    host = api.host()
    guest, version = host.invite("Bea"), ok(host.post("/bots", level="greedy"))["version"]
    assert refusal(guest.put("/order", order=[2, 0, 1], version=version)) == (403, "not_host")
    assert refusal(host.put("/order", order=[0, 0, 1], version=version)) == (422, "bad_request")
    view = ok(host.put("/order", order=[2, 0, 1], version=version))
    assert (column(view)[1:], view["seat"], view["host"]) == (["Ana", "Bea"], 1, 1)
    assert refusal(host.put("/order", order=[2, 0, 1], version=version)) == (409, "lobby_changed")
    assert refusal(host.put("/host", seat=0)) == (409, "seat_is_bot")
    assert refusal(host.put("/host", seat=2, version=version)) == (409, "lobby_changed")
    assert ok(host.put("/host", seat=2))["host"] == 2
    assert refusal(host.post("/start")) == (403, "not_host")
    version = ok(guest.post("/start"))["version"]
    assert refusal(guest.put("/order", order=[2, 0, 1], version=version)) == (409, "table_started")
    assert ok(guest.put("/host", seat=1))["host"] == 1


def test_equal_names_are_accepted_and_told_apart_in_the_csv(api):
    assert told_apart(["Ana", "ana", "Ana 2", "Eva"]) == ["Ana 1", "ana 3", "Ana 2", "Eva"]
    sheet = ok(api.post("/api/sheets", json={"players": ["Ana", "Ana"]}))["sheet"]
    assert "Ana 1,Ana 2,Total Ana 1,Total Ana 2" in api.get(f"/api/sheets/{sheet}/csv").text


def test_a_watcher_joins_a_rematch_to_which_the_old_code_leads_for_a_while(serve):
    api = serve(clock=(clock := Clock()))
    host, eva = api.host(seats=2), Person(api, "Eva")
    guest, code = host.invite(), host.view()["code"]
    assert refusal(eva.at(host.table).post("/seats", name="Eva", add_seat=True)) == (409, "table_full")
    ok(host.post("/start"))
    ok(guest.post("/resign"))
    rematch = ok(host.post("/rematch"))["table"]
    assert ok(api.get(f"/api/codes/{code}"))["table"] == eva.at(host.table).view()["rematch"] == rematch
    assert refusal(eva.at(rematch).post("/seats", name="Eva")) == (409, "table_full")
    view = eva.sit(rematch, add_seat=True).view()
    assert (view["seats"], view["seat"], view["games_before"], column(view, "wins")) == (3, 2, 1, [1, 0, 0])
    ok(Seat(api, rematch, host.token).post("/start"))
    clock.advance(25 * 3600)
    assert refusal(api.get(f"/api/codes/{code}")) == (404, "unknown_code")


def test_asking_again_for_a_rematch_gives_a_seat_after_leaving_removal_or_expiry(serve):
    api = serve(clock=(clock := Clock()), lobby_seconds=20)
    old = api.game()
    ok(old[0].post("/resign"))

    def ask(seat):
        return Seat(api, ok(seat.post("/rematch"))["table"], seat.token)

    ana, bea = map(ask, old)
    for remover in (bea, ana):
        ok(remover.delete("/seats/1"))
        assert column(ask(old[1]).view(), "wins") == [0, 1]
    clock.advance(21)
    assert refusal(bea.get()) == (404, "unknown_table")
    again = ask(old[1]).view()
    assert (again["seat"], again["table"]) == (1, old[0].view()["rematch"])


def test_a_rematch_leaves_out_whoever_left_for_good_and_counts_the_evenings_wins(serve):
    api = serve(clock=(clock := Clock()))
    everyone = people(api, "Ana", "Bea", "Carlos")
    ana, bea, carlos = game_of(everyone)
    ok(carlos.post("/resign"))
    clock.advance(31)
    ok(bea.post("/resign"))
    ana, bea, _ = (person.at(ok(ana.post("/rematch"))["table"]) for person in everyone)
    assert column(ok(ana.post("/start"))) == ["Ana", "Bea"]
    view = ok(bea.post("/resign"))
    assert (column(view, "wins"), view["games_before"]) == ([2, 0], 1)
