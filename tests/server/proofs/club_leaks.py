"""Every route about players, clubs and chat is asked by every kind of person, in two twin clubs.

The twins have the same public history and other cards, so an answer that depends on a hidden card differs.
Each answer is also searched for the secrets that its reader has no right to.
"""

import re

from chinchon.rooms.holders import key_of
from tests.progress.days import resigned, today
from tests.server.clients import ok
from tests.server.clubs import Club
from tests.server.people import Person
from tests.server.stored import Stored

SETTINGS = {"moves_per_second": 10**6, "away_seconds": 3600}
_ROUTES = re.compile(r"/api/(clubs|me|players|browser|progress|queue|leaderboard)\b|/messages$|/tables$")
# These would end the asker or their membership before the other routes had been tried.
_LAST = ("post /api/clubs/{club}/link", "delete /api/me")


def routes(api):
    paths = ok(api.get("/openapi.json"))["paths"]
    found = [f"{method} {path}" for path in paths if _ROUTES.search(path) for method in paths[path]]
    return sorted(found, key=lambda route: (not route.startswith("get"), route in _LAST, route))


class World:
    """Ana runs the club and plays Bea. Cris is a member, Dani was removed, and Zoe only saw the table."""

    def __init__(self, api):
        self.api, self.club = api, (club := Club(api, ["Ana", "Bea", "Cris", "Dani"], name="Peña secreta"))
        ana, bea, cris, dani = club.people
        self.readers = {"seated": bea, "member": cris, "removed": dani, "stranger": Person(api, "Zoe")}
        self.sheet = club.score(ana.id, bea.id)
        seats = [club.sit(ana), club.sit(bea)]
        self.table = seats[0].table
        turn = ok(seats[0].post("/start"))["turn"]
        ok(seats[turn].move("draw"))
        ok(seats[0].post("/messages", text="dicho en la mesa"))
        ok(club.ask(ana, "POST", "/messages", text="dicho en la peña"))
        club.ask(ana, "DELETE", f"/members/{dani.id}")
        self.day = today()
        ok(ana.ask("POST", "/me/notes", notes=[resigned(self.day) | {"table": "de-su-cuaderno"}]))
        with Stored(api.server.db) as stored:
            secret = stored.entries(self.table)[0]["secret"]
        credentials = [ana.token, club.way_back(bea.id), ok(ana.ask("POST", "/me/recovery"))["secret"]]
        nobody = [
            secret,
            "de-su-cuaderno",
            '"ending":',
            ana.host().table,
            *credentials,
            *map(key_of, credentials),
        ]
        members = [club.link, "dicho en la peña", "Peña secreta", self.sheet, ana.id]
        self.forbidden = {
            "seated": nobody,
            "member": [*nobody, "dicho en la mesa"],
            "removed": [*nobody, "dicho en la mesa", *(each for each in members if each != "Peña secreta")],
            "stranger": [*nobody, "dicho en la mesa", *members],
        }

    def ask(self, reader, route):
        method, path = route.split()
        names = {
            "club": self.club.id,
            "table": self.table,
            "day": self.day,
            "sheet": self.sheet,
            "player": self.club.people[0].id,
        }
        path = re.sub(r"\{(\w+)\}", lambda name: names.get(name[1], "x" * 16), path)
        answer = self.readers[reader].ask(method, path.removeprefix("/api"), **_body(method, path, names))
        return f"{answer.status_code} {answer.text}"


def _body(method, path, names):
    bodies = {
        "messages": {"text": "hola"}, "guests": {"name": "Tía"}, "clubs": {"name": "Otra"},
        "return": {"secret": "guess"}, "whose": {"secret": "guess"}, "seasons": {"season": 1},
        "me": {"name": "Yo"}, "notes": {"notes": []}, "progress": {"notes": []},
        "players": {"name": "Otro"},
        names["club"]: {"name": "Mía"}, names["player"]: {"organiser": False},
    }  # fmt: skip
    return bodies.get(path.rpartition("/")[2], {}) if method in ("post", "patch") else {}


def _masked(text):
    """Without times, and whatever is drawn at random."""
    return re.sub(r'\d{10}(\.\d+)?|"([\w-]{16,}|\d{8})"', "?", text)


def run(api):
    """What leaked, and the routes that were tried."""
    twins, faults, tried = (World(api), World(api)), [], routes(api)
    for route in tried:
        for reader in twins[0].readers:
            answers = [world.ask(reader, route) for world in twins]
            if _masked(answers[0]) != _masked(answers[1]):
                faults.append(f"{route} depends on a hidden card, for the {reader}: {answers}")
            faults += [
                f"{route} shows the {reader} {secret}"
                for secret in twins[0].forbidden[reader]
                if secret in answers[0] and not ("/blocks/" in route and secret == twins[0].club.people[0].id)
            ]
    return faults, tried
