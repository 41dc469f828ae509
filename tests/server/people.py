"""Clients that are players: a program with a token, and a page with a cookie."""

from contextlib import contextmanager

from tests.server.clients import Api, Seat, ok

PAGE = {"Chinchon-Page": "1"}


class Person:
    def __init__(self, api, name="Ana", token=None):
        self.api, self.name = api, name
        self.token = token or ok(api.post("/api/players", json={"name": name}))["token"]
        self.id = ok(self.ask("GET", "/me"))["player"]

    def ask(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.api.request(method, f"/api{path}", json=body or None, headers=headers)

    def at(self, table):
        return Seat(self.api, table, self.token)

    def host(self, seats=4, **setup):
        return self.at(ok(self.ask("POST", "/tables", name=self.name, seats=seats, **setup))["table"])

    def sit(self, table, **more):
        ok(self.at(table).post("/seats", name=self.name, **more))
        return self.at(table)

    def games(self, query=""):
        return ok(self.ask("GET", f"/me/games{query}"))["games"]

    def sheets(self):
        return ok(self.ask("GET", "/me/sheets"))["games"]


def game_of(people, **setup):
    """Their seats at a started table."""
    host = people[0].host(seats=len(people), **setup)
    seats = [host, *(person.sit(host.table) for person in people[1:])]
    ok(host.post("/start"))
    return seats


@contextmanager
def page(server, name=None):
    """A browser's page on plain HTTP, which sends no header of its own accord that says where it is."""
    with Api(server, headers=PAGE) as client:
        if name:
            ok(client.post("/api/players", json={"name": name}))
        yield client
