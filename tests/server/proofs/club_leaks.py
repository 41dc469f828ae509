"""Every route about players, clubs and chat is asked by every kind of person, in two twin clubs.

The twins have the same public history and other cards, so an answer that depends on a hidden card differs.
Each answer is also searched for the secrets that its reader has no right to. So is each notice, as it is
decrypted, with its headers.
"""

import re
from itertools import count

from chinchon.core.play.game import Game
from chinchon.core.play.shuffle import Seal
from chinchon.core.rules import Rules
from chinchon.rooms.holders import key_of
from tests.progress.days import resigned, today
from tests.server.clients import ok
from tests.server.clubs import SHORT, Club
from tests.server.people import Person
from tests.server.proofs.leaks import sent_to
from tests.server.stored import Stored

SETTINGS = {"moves_per_second": 10**6, "away_seconds": 3600}
_ROUTES = re.compile(
    r"/api/(clubs|me|players|browser|progress|push|queue|leaderboard)\b|/(messages|tables|told)$"
)
_CARD = re.compile(r"\b\d{1,2}[oceb]\b|\b(oros|copas|espadas|bastos|comodín|coins|cups|swords|clubs|joker)\b")
_KINDS = ["turn", "end", "club", "tournament", "chat"]
# These would end the asker or their membership before the other routes had been tried.
_LAST = ("post /api/clubs/{club}/link", "delete /api/me")


def routes(api):
    paths = ok(api.get("/openapi.json"))["paths"]
    found = [f"{method} {path}" for path in paths if _ROUTES.search(path) for method in paths[path]]
    return sorted(found, key=lambda route: (not route.startswith("get"), route in _LAST, route))


class World:
    """Ana runs the club and plays Bea. Cris is a member, Dani was removed, and Zoe only saw the table.

    Ana and Bea also play by turns. All but Ana have subscribed to notices, as had a phone that Bea removed.
    """

    def __init__(self, api, service):
        self.api, self.club = api, (club := Club(api, ["Ana", "Bea", "Cris", "Dani"], name="Peña secreta"))
        ana, bea, cris, dani = club.people
        self.readers = {"seated": bea, "member": cris, "removed": dani, "stranger": Person(api, "Zoe")}
        code = ok(bea.ask("POST", "/me/pairing"))["code"]
        lost = Person(api, token=ok(api.post("/api/players/pairing", json={"code": code}))["token"])
        people = self.readers | {"removed device": lost}
        self.phones = {name: service.subscribe(each, kinds=_KINDS) for name, each in people.items()}
        device = next(each for each in ok(lost.ask("GET", "/me/devices"))["devices"] if each["this"])
        ok(bea.ask("DELETE", f"/me/devices/{device['device']}"))
        self.sheet, secrets = club.score(ana.id, bea.id), []
        with Stored(api.server.db) as stored:
            # Its end comes after Dani's removal, and is no news for Dani.
            his = self.dealt(stored, secrets, ok(club.ask(ana, "POST", "/turns"))["table"], dani)
            sent_to(stored, self.phones["removed"])
            club.ask(ana, "DELETE", f"/members/{dani.id}")
            assert his.view()["phase"] == "over"
            challenge = ok(club.ask(ana, "POST", "/turns", members=[bea.id]))["table"]
            by_turns = self.dealt(stored, secrets, challenge, bea)
            ok(by_turns.put("/reentry", answer="retire"))
            ok(by_turns.move("draw"))
            ok(by_turns.move(f"discard {by_turns.view()['drawn']}"))
            live = self.dealt(stored, secrets, club.sit(ana).table, bea)
            self.table = live.table
            ok(live.move("draw"))
            ok(live.post("/messages", text="dicho en la mesa"))
            ok(club.ask(ana, "POST", "/messages", text="dicho en la peña"))
        self.day = today()
        ok(ana.ask("POST", "/me/notes", notes=[resigned(self.day) | {"table": "de-su-cuaderno"}]))
        credentials = [ana.token, club.way_back(bea.id), ok(ana.ask("POST", "/me/recovery"))["secret"]]
        nobody = [
            *secrets,
            '"retire"',
            *(
                each
                for phone in self.phones.values()
                for each in (phone.path, *phone.subscription["keys"].values())
            ),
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

    def dealt(self, stored, secrets, table, rival):
        """Ana's seat. Her rival's part in the shuffle is chosen so that she plays first in both twins."""
        secrets.append(stored.entries(table)[0]["secret"])
        rules, secret, ana = Rules.from_dict(SHORT), bytes.fromhex(secrets[-1]), self.club.people[0]
        part = next(n for n in map(str, count()) if Game(2, rules, Seal.of(secret, ["", n])).turn == 0)
        sent_to(stored)
        if rival.sit(table, contribution=part).view()["phase"] == "lobby":
            ok(ana.at(table).post("/start"))
        sent_to(stored)
        return ana.at(table)

    def notices(self, reader):
        with Stored(self.api.server.db) as stored:
            return sent_to(stored, self.phones[reader])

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
    return re.sub(r'"turns_mark":\d+|\d{10}(\.\d+)?|[\w-]{16,}|"\d{8}"', "?", text)


def leaked_by_notices(twins):
    world = twins[0]
    tokens = [person.token for person in world.readers.values()]
    hidden = [*world.forbidden["member"], "dicho en la peña", world.club.link, *tokens]
    for reader in world.phones:
        own, others = (twin.notices(reader) for twin in twins)
        if reader not in ("seated", "member"):
            yield from (f"a notice goes to the {reader}: {text}" for text in own)
        elif not own:
            yield f"no notice goes to the {reader}"
        if sorted(map(_masked, own)) != sorted(map(_masked, others)):
            yield f"a notice depends on a hidden card, for the {reader}: {own} {others}"
        for text in own:
            yield from (f"a notice shows the {reader} {secret}" for secret in hidden if secret in text)
            yield from [f"a notice names a card: {text}"] if _CARD.search(_masked(text)) else ()


def run(api, service):
    """What leaked, and the routes that were tried. The server's `push_services` is that stand-in."""
    twins, tried = (World(api, service), World(api, service)), routes(api)
    faults = list(leaked_by_notices(twins))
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
