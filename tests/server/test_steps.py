"""One step is one transaction, also when it writes to several rooms."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from tests.hosts.conftest import pocket_api
from tests.hosts.pocket import Worker
from tests.hosts.test_sheets import Keeper
from tests.hosts.test_tournaments import NAMES, Organiser
from tests.server.clients import ok, refusal
from tests.server.clubs import Club
from tests.server.stored import Stored
from tests.server.test_uploads import send_up


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: ok(request()), requests))


@contextmanager
def dying_at(api, statement):
    """The server's writes fail from that one on, counted from 0."""
    engine, writes = api.server.services.ledger.store._engine, count()

    def fail(_connection, _cursor, text, *_):
        if text.startswith(("INSERT", "UPDATE", "DELETE")) and next(writes) >= statement:
            raise OperationalError("killed", None, OSError())

    event.listen(engine, "before_cursor_execute", fail)
    yield
    event.remove(engine, "before_cursor_execute", fail)


def a_rematch(api):
    club = Club(api)
    seats = [club.sit(person) for person in club.people[:2]]
    ok(seats[0].post("/start"))
    ok(seats[0].post("/resign"))
    return lambda: seats[1].post("/rematch")


def a_sheets_resumption(api):
    keeper = Keeper(api)
    keeper.do("POST", "/rematch")
    return lambda: keeper.send("POST", "/resume")


def sitting_down(api):
    club = Club(api)
    return lambda: club.ask(club.people[0], "POST", "/seats")


def a_removal(api):
    club = Club(api)
    club.sit(club.people[1])
    return lambda: club.ask(club.people[0], "DELETE", f"/members/{club.people[1].id}?new_link=true")


def a_draw(api):
    own = Organiser(api, entrants=NAMES)
    return lambda: own.ask("POST", "/stages")


def a_swap(api):
    own = Organiser(api, entrants=NAMES)
    pair = [table["entrants"][0] for table in own.draw()]
    return lambda: own.ask("POST", "/swaps", entrants=pair, version=2)


def a_sheet_going_up(api):
    with pocket_api(worker := Worker()) as device:
        (keeper := Keeper(device)).score([1, 2, 3, 4])
    return lambda: send_up(api, worker, keeper)


@pytest.mark.parametrize(
    "scene", [a_rematch, a_sheets_resumption, sitting_down, a_removal, a_draw, a_swap, a_sheet_going_up]
)
def test_wherever_a_step_is_cut_short_nothing_of_it_is_stored(serve, scene):
    api = serve()
    request = scene(api)
    with Stored(api.server.db) as stored:
        before = stored.everything()
        for statement in count():
            with dying_at(api, statement):
                answer = request()
            if answer.is_success:
                break
            assert (refusal(answer), stored.everything()) == ((503, "database_away"), before)
        assert statement
        assert stored.everything() != before


def test_those_who_come_at_once_by_several_servers_share_one_table_and_one_rematch(serve, db):
    servers = [serve(db) for _ in range(4)]
    for _ in range(4):
        club = Club(servers[0], NAMES[:5])
        for number, person in enumerate(club.people):
            person.api = servers[number % 4]
        sitting = (lambda each=each, club=club: club.ask(each, "POST", "/seats") for each in club.people)
        (table,) = {answer["table"] for answer in at_once(*sitting)}
        seats = sorted((person.at(table) for person in club.people), key=lambda seat: seat.view()["seat"])
        ok(seats[0].post("/start"))
        for seat in seats[1:]:
            ok(seat.post("/resign"))
        (again,) = {each["table"] for each in at_once(*(lambda s=s: s.post("/rematch") for s in seats))}
        assert [(game["table"], len(game["players"])) for game in club.view()["open"]] == [(again, 5)]


def test_the_same_sheet_sent_up_twice_at_once_is_taken_both_times(serve, db):
    servers = [serve(db), serve(db)]
    with pocket_api(worker := Worker()) as device:
        for _ in range(5):
            keeper = Keeper(device)
            for _ in range(2):
                on_device = keeper.score([1, 2, 3, 4])
                at_once(*(lambda api=api, k=keeper: send_up(api, worker, k) for api in servers * 2))
            keeper.api = servers[0]
            assert keeper.do("GET") == on_device
