"""The requests of `server_stalls`. Rooms are planted in the database, so a first request finds them cold."""

import json
import time
from contextlib import ExitStack
from functools import cache

from sqlalchemy import text
from websockets.sync.client import connect

from chinchon.core.rules import CLASICO
from chinchon.core.scoring.written_sheet import MAX_ROUNDS
from chinchon.rooms.holders import Token
from chinchon.rooms.log import stamped
from chinchon.rooms.tournament.plan import MAX_ENTRANTS, MAX_STAGES
from chinchon.rooms.tournament.tournament import Tournament
from chinchon.server.storage.database import open_database
from tests.progress.days import finished, today
from tests.server.clients import Seat, ok
from tests.server.people import Person, game_of
from tests.server.proofs.largest import VETERAN, game_note, long_game, long_sheet, mistake_note

YEARS = {
    "games": 10_000,
    "tournaments": 500,
    "notes": 85_000,
    "rated": 100_000,
    "members": 198,
    "seasons": 100,
}
UPLOAD, BODY, KEY = 1_990_000, 16_000, "k" * 32
NAMES = [f"Vecina {number} Gómez" for number in range(MAX_ENTRANTS)]
TABLE, SHEET, CUP, CLUB = (f"/api/{kind}s/{{{kind}}}" for kind in ("table", "sheet", "tournament", "club"))


def plant(sweep, kind, rooms):
    engine = open_database(sweep.server.db, revision=None)
    for room, bodies in rooms.items():
        with engine.begin() as db:
            db.exec_driver_sql("PRAGMA synchronous=OFF")
            db.execute(text("INSERT INTO logs (id, kind) VALUES (:id, :kind)"), {"id": room, "kind": kind})
            rows = [{"id": room, "version": version, "body": body} for version, body in enumerate(bodies, 1)]
            db.execute(text("INSERT INTO entries VALUES (:id, :version, :body)"), rows)
    engine.dispose()
    sweep.settle()  # a move that waited for this lock is no fault of the next request


def notes(ask):
    bea = Person(ask.api, "Bea").token
    ask("POST /api/me/notes", bea, about="a note of 1.9 MB", status=413, notes=[mistake_note(0, 1_900_000)])
    ask("POST /api/me/notes", bea, about="2,000 notes", notes=[mistake_note(n, 850) for n in range(1, 2001)])
    ask(
        "POST /api/me/notes", bea, about="the longest", notes=[mistake_note(-n, 99_000) for n in range(1, 20)]
    )
    ask("POST /api/me/notes", bea, about="a day's deal", notes=[finished(today())])
    ask("POST /api/progress", about="a full notebook", notes=[])
    ask("POST /api/progress", None, about="2 MB", notes=list(map(game_note, range(11_000))))
    ask("GET /api/me/data", about="a full notebook", read=False)
    for filler in ("[]", "{}", '"["', '"\\""', "1", "1.5"):
        items = ",".join([filler] * (UPLOAD // (len(filler) + 1)))
        raw = f'{{"notes":[{items}],"more":[[],[],[],[],[],[],[]]}}'
        ask("POST /api/me/notes", about=f"2 MB of {filler}", status=422, raw=raw)


def uploads(ask):
    for rounds, each, status in ((8500, 100, 422), (MAX_ROUNDS, 1, 200)):
        ask.parts["sheet"], entries = ask.new_id(), long_sheet(KEY, rounds, 8 if status == 200 else 2, each)
        ask(f"PUT {SHEET}/entries", KEY, about=f"{rounds} rounds", status=status, format=1, entries=entries)


@cache
def _long_game():
    return long_game(VETERAN.id, rounds=36)


def device_games(ask):
    entries, table = _long_game()
    record, bodies = table.record().to_json(), list(map(json.dumps, entries))
    about = f"{len(entries):,} entries"
    ask.parts["table"] = ask("POST /api/records", about=about, record=record, seat=0)["table"]
    for route in (
        "",
        "/record",
        "/replay?round=36",
        "/position?round=36&step=700",
        "/notes",
        "/present",
        "/whose",
    ):
        ask(f"GET {TABLE}{route}", read=False)
    ask(f"GET {TABLE}/review", status=422)
    rests = [n for n, entry in enumerate(entries) if entry["type"] == "moved" and entry["seat"] == 0]
    ask.parts["table"] = ask.new_id()
    plant(ask, "table", {ask.parts["table"]: bodies[: rests[0]]})
    after = ask(f"POST {TABLE}/entries", after=0)["agreed"]
    sent = bodies[rests[0] : rests[0] + 12_000]
    ask(f"POST {TABLE}/entries", about="12,000 entries", after=after, entries=sent)
    ask(f"POST {TABLE}/entries", after=0, read=False)

    ask.parts["table"] = ask.new_id()
    plant(ask, "table", {ask.parts["table"]: bodies[: rests[-4]]})
    version = ask(f"GET {TABLE}", about=about)["version"]
    with Seat(ask.api, ask.parts["table"], VETERAN.token).live():
        view = ask(f"POST {TABLE}/moves", move="draw", version=version, id="a")
        ask(f"PUT {TABLE}/pace", pace=1)
        ask(f"POST {TABLE}/moves", about="again, late", move="draw", version=version, id="a")
        ask(f"GET {TABLE}/hint", status=None if view["hints"] else 409)
        ask(f"POST {TABLE}/pause")
        ask(f"DELETE {TABLE}/pause")
        ask(f"POST {TABLE}/resign")
        ask(f"POST {TABLE}/skip")


def lobby(ask):
    host = ask("POST /api/tables", None, name="Ana", seats=8, hints=True)
    ask.parts |= {"table": host["table"], "seat": 1}
    guest, own = ask(f"POST {TABLE}/seats", None, name="Bea")["token"], host["token"]
    ask(f"DELETE {TABLE}/seats/{{seat}}", guest)
    ask(f"POST {TABLE}/seats", None, name="Bea")
    ask.parts["code"] = ask(f"PUT {TABLE}/name", own, name="Eva")["code"]
    ask("GET /api/codes/{code}")
    ask("POST /api/codes", code=ask.parts["code"])
    ask(f"PUT {TABLE}/portrait", own, portrait="gaucho")
    ask(f"POST {TABLE}/contribution", own, contribution="ab" * 16)
    version = ask(f"PUT {TABLE}/setup", own, seats=8, hints=True)["version"]
    ask(f"PUT {TABLE}/order", own, order=[0, 1], version=version)
    ask(f"PUT {TABLE}/host", own, seat=0)
    ask(f"POST {TABLE}/start", own)
    ask(f"POST {TABLE}/bots", own, status=409, level="master")
    ask(
        f"POST {TABLE}/phrases",
        own,
        phrase=ok(ask.api.get("/openapi.json"))["components"]["schemas"]["SayPhraseBody"]["properties"][
            "phrase"
        ]["enum"][0],
    )
    ask(f"POST {TABLE}/messages", own, text="x" * 280)
    ask(f"GET {TABLE}/messages", own)
    ask(f"POST {TABLE}/seats/{{seat}}/stand-in", own, status=409)
    ask(f"POST {TABLE}/seats/{{seat}}/recovery", own, status=409)
    ask(f"POST {TABLE}/borrowed", own, status=403, token="a" * 32)
    ask(f"DELETE {TABLE}/stand-in", own)
    ask("PUT /api/me/games/{table}", token=own)
    ask(f"POST {TABLE}/resign")
    ask(f"POST {TABLE}/rematch")


def sheet(ask):
    ask("POST /api/sheets", players=NAMES[:8])
    ask.parts |= {"sheet": (room := ask.new_id()), "round": "r0", "player": 1}
    plant(ask, "sheet", {room: long_sheet(KEY, MAX_ROUNDS - 1, players=7)})
    ask(f"GET {SHEET}", about="499 rounds")
    with ExitStack() as following:
        for number in range(20):
            url = f"ws{ask.server.url.removeprefix('http')}/api/sheets/{room}/live"
            socket = following.enter_context(connect(url, proxy=None, max_queue=None))
            socket.send(json.dumps({"token": Person(ask.api, f"F{number}").token}))
            socket.recv()
        ask(f"POST {SHEET}/rounds", KEY, about="with 20 followers", points=[1] * 7, closer=0, before="r0")
    ask(f"PUT {SHEET}/rounds/{{round}}", KEY, points=[2] * 7, closer=0)
    ask(f"POST {SHEET}/reentries", KEY, round="r0", player=1, reenters=None)
    ask(f"DELETE {SHEET}/rounds/{{round}}", KEY)
    ask(f"PUT {SHEET}/first-dealer", KEY, dealer=3)
    ask(f"POST {SHEET}/players", KEY, name="Tarde")
    ask(f"PATCH {SHEET}/players/{{player}}", KEY, resigned=True)
    ask(f"POST {SHEET}/players/{{player}}/return", KEY)
    ask(f"PUT {SHEET}/rules", KEY, rules={"limit": 999})
    ask(f"PUT {SHEET}/result", KEY, totals=list(range(8)))
    ask(f"DELETE {SHEET}/result", KEY)
    version = ask(f"PUT {SHEET}/stop", KEY, stopped=True)["version"]
    ask(f"POST {SHEET}/undo", KEY, version=version)
    ask(f"GET {SHEET}/csv")
    ask(f"GET {SHEET}/entries", KEY)
    ask(f"POST {SHEET}/rematch", KEY)
    ask(f"POST {SHEET}/resume", KEY)
    ask.parts["code"] = ask(f"POST {SHEET}/code")["code"]
    ask("GET /api/sheet-codes/{code}")
    ask("PUT /api/me/sheets/{sheet}", token=KEY)


def _drawn(ask, stages):
    """The entries of a tournament of pairs, in which each stage turns the second half one place on."""
    half, now = MAX_ENTRANTS // 2, time.time()
    shape = {"table_size": 2, "stages": MAX_STAGES, "finalists": 8, "rules": CLASICO.to_dict(), "clock": None}
    whose = {"key": Token.of(KEY).id, "secret": "0" * 64, "organiser": None, "club": None}
    entries = [{"type": "created", "name": "Fiestas", "entrants": NAMES, **whose, **shape}]
    for stage in range(stages):
        tables = [{"room": ask.new_id(), "entrants": [n, half + (n + stage) % half]} for n in range(half)]
        entries.append({"type": "drawn", "kind": "qualifying", "tables": tables})
    ask.parts["tournament"] = room = ask.new_id()
    bodies = [stamped(entry, now) for entry in entries]
    return Tournament(room).extended(bodies), bodies


def tournament(ask):
    rows = "\n".join(name + "\t600000001" * 10 for name in NAMES)
    ask("POST /api/tournament-plans", about="256 rows of 11 cells", text=rows)
    ask("POST /api/tournaments", name="Fiestas", entrants=NAMES, table_size=2)
    made, entries = _drawn(ask, MAX_STAGES)
    kept = {each.room: long_sheet(KEY, 60, 2, tournament=made.id) for each in made.tables[:64]}
    ask(f"PUT {CUP}/entries", KEY, about="64 long sheets", format=1, entries=entries, sheets=kept)

    made, entries = _drawn(ask, MAX_STAGES - 1)
    stop = {"type": "stop", "start": 8, "end": 8, "lines": [{"type": "stop"}]}
    played = [*long_sheet(KEY, 8, 2, tournament=made.id), stamped(stop, time.time())]
    plant(ask, "tournament", {made.id: entries})
    plant(ask, "sheet", {each.room: played for each in made.tables})
    stamp = ask(f"GET {CUP}", None, about=f"{len(made.tables):,} sheets")["stamp"]
    ask("PUT /api/me/tournaments/{tournament}", token=KEY)
    view = ask(f"POST {CUP}/stages", about="the twelfth of 128 pairs")
    ask(f"GET {CUP}/changes?since={stamp}", None)
    ask(f"DELETE {CUP}/stages?version={view['version']}")
    ask.parts |= {"stage": MAX_STAGES - 1, "entrant": 3}
    tables = [table["entrants"] for table in view["stages"][-1]["tables"]][::-1]
    view = ask(f"PUT {CUP}/stages/{{stage}}", version=view["version"] + 1, tables=tables)
    ask(f"POST {CUP}/swaps", entrants=[0, 1], version=view["version"])
    ask(f"PATCH {CUP}/entrants/{{entrant}}", name="Otra")
    ask(f"POST {CUP}/entrants", status=409, name="Tarde")
    ask(f"PUT {CUP}/plan", stages=MAX_STAGES, finalists=4)
    ask.parts["sheet"] = view["stages"][-1]["tables"][0]["sheet"]
    ask(f"PUT {CUP}/results/{{sheet}}", totals=[10, 20], rounds=5)
    ask(f"GET {CUP}/csv")
    ask(f"POST {CUP}/entries", read=False, held={})
    ask("GET /api/me/tournaments")

    made = ask("POST /api/tournaments", name="Fiestas", entrants=NAMES, table_size=8, stages=MAX_STAGES)
    ask.parts["tournament"], ana = made["tournament"], Person(ask.api, token=VETERAN.token)
    for stage in range(1, MAX_STAGES + 1):
        view = ask(f"POST {CUP}/stages", about="the twelfth of 32 eights" * (stage == MAX_STAGES))
        for table in view["stages"][-1]["tables"] if stage < MAX_STAGES else ():
            ok(ana.ask("PUT", f"/sheets/{table['sheet']}/result", totals=list(range(8))))


def online(ask):
    ask.parts["tournament"] = ask("POST /api/tournaments", name="Fiestas", table_size=2, clock=3600)[
        "tournament"
    ]
    people = [Person(ask.api, name) for name in NAMES]
    for person in people[1:]:
        ok(person.ask("POST", f"/tournaments/{ask.parts['tournament']}/signups"))
    ask(f"POST {CUP}/signups", people[0].token)
    ask(f"POST {CUP}/stages", about="128 tables online")
    ask(f"GET {CUP}", people[0].token)


def club(ask):
    member, bea, cris = "person0000000001", Person(ask.api, "Bea"), Person(ask.api, "Cris")
    ask("POST /api/clubs", name="Otra")
    ask.parts |= {"club": VETERAN.club[::-1], "player": VETERAN.id, "day": today()}
    for route in (
        "",
        "/tonight",
        "/invitation",
        "/games",
        "/seasons",
        "/tournaments",
        "/daily/{day}",
        "/messages",
    ):
        ask(f"GET {CLUB}{route}")
    ask(f"GET {CLUB}/members/{{player}}/rivals")
    ask(f"PATCH {CLUB}", name="Los de siempre")
    ask(f"POST {CLUB}/messages", text="x" * 280)
    ask(f"POST {CLUB}/namesake", name="P7")
    ask(f"POST {CLUB}/members", bea.token)
    ana = Person(ask.api, token=VETERAN.token)
    for _ in range(300):
        kept = ok(ana.ask("POST", f"/clubs/{ask.parts['club']}/sheets", members=[VETERAN.id, member]))[
            "sheet"
        ]
        ok(ana.ask("PATCH", f"/sheets/{kept}/players/1", member=False))
        ok(ana.ask("PUT", f"/sheets/{kept}/result", totals=[1, 2]))
    ask.parts |= {"game": ask(f"POST {CLUB}/sheets", members=[VETERAN.id, member])["sheet"], "seat": 1}
    ask(f"PUT {CLUB}/games/{{game}}/players/{{seat}}", member=False)
    ask(f"GET {CLUB}/games/{{game}}/players/{{seat}}/others?member={member}")
    ask(f"PUT {CLUB}/games/{{game}}/players/{{seat}}", about="in 300 games", member=member, everywhere=True)
    ask.parts |= {"table": ask(f"POST {CLUB}/seats")["table"], "player": cris.id}
    cris.sit(ask.parts["table"])
    ask(f"POST {TABLE}/visitors", cris.token)
    ask(f"GET {TABLE}/visitors")
    ask(f"POST {TABLE}/visitors/{{player}}")
    ask(f"PATCH {CLUB}/members/{{player}}", organiser=True)
    ask(f"DELETE {CLUB}/members/{{player}}")
    ask(f"POST {CLUB}/guests", name="Abuela")
    ask.parts["player"] = member
    secret = ask(f"POST {CLUB}/members/{{player}}/return")["secret"]
    ask(f"POST {CLUB}/return/whose", secret=secret)
    ask(f"POST {CLUB}/return", Person(ask.api, "P1").token, secret=secret)
    ask(f"POST {CLUB}/seasons", season=YEARS["seasons"] + 1)
    ask(f"POST {CLUB}/link")
    seats = game_of([ana, *(Person(ask.api, name) for name in NAMES[:7])])
    for seat in seats[1:]:
        ok(seat.post("/resign"))
    ok(seats[0].post("/rematch"))
    ask.parts["table"] = seats[0].table
    ask(f"GET {TABLE}/club")
    ask(f"POST {TABLE}/club", about="eight people and a rematch", name="Los del jueves")


def by_turns(ask):
    """The longest game, and a club of 200 in which the veteran has a game with everyone."""
    entries, _ = _long_game()
    rests = [n for n, entry in enumerate(entries) if entry["type"] == "moved" and entry["seat"] == 0]
    created = entries[0] | {"setup": entries[0]["setup"] | {"by_turns": True, "days": 14}}
    played = [created, *(entry for entry in entries[1 : rests[-4]] if entry["type"] != "ready")]
    ask.parts["table"] = ask.new_id()
    plant(ask, "table", {ask.parts["table"]: list(map(json.dumps, played))})
    ask(f"GET {TABLE}/since?version=1", about=f"{len(played):,} entries", read=False)
    ask(f"GET {TABLE}/since", read=False)
    ask(f"PUT {TABLE}/reentry", answer="retire")
    ask(f"POST {TABLE}/close", status=409)

    ana, people = Person(ask.api, token=VETERAN.token), [Person(ask.api, name) for name in NAMES[:199]]
    ask.parts["club"] = ask("POST /api/clubs", name="Por turnos")["club"]
    path, service = f"/clubs/{ask.parts['club']}", ask.push_service
    for person in people:
        ok(person.ask("POST", f"{path}/members"))
        service.phone().subscribe(person, kinds=["turn", "end", "club", "chat"])
    for person in people[7:]:
        person.sit(ok(ana.ask("POST", f"{path}/turns", members=[person.id], days=14))["table"])
    ask(f"POST {CLUB}/turns", about="told to 199", seats=8)
    ask(f"POST {CLUB}/messages", about="told to 199", text="x" * 280)
    ask.parts["table"] = ask(f"POST {CLUB}/turns", members=[person.id for person in people[:7]])["table"]
    ask(f"GET {TABLE}/told")
    for route in (CLUB, f"{CLUB}/tonight", "/api/me/games?unfinished=true", "/api/me/games?current=true"):
        ask(f"GET {route}", about="194 games by turns", read=False)

    ask("GET /api/push")
    *phones, new = (service.phone().subscription for _ in range(22))
    for phone in phones:
        ask("PUT /api/me/push", **phone, time_zone="America/Argentina/Cordoba")
    ask("PUT /api/browser/push", None, **new, replaces=phones[-1]["endpoint"])
    ask("DELETE /api/me/push", **phones[-1])


def referee(ask):
    hands = [
        "1o 2o 3o 4o 5o 6o J",
        *(f"1{s} 2{s} 3{s} 5{s} 6{s} 7{s} J" for s in "ceb"),
        *(
            f"4{s} 8{s} 9{s} 10{s} 11{s} 12{s} 7o" if s == "o" else f"4{s} 8{s} 9{s} 10{s} 11{s} 12{s} 7{s}"
            for s in "oceb"
        ),
    ]
    ask("POST /api/referee/round", hands=hands, closer=0)
    ask("POST /api/referee/hand", cards="1o 2o 3o 4o 5o J J 7o", rules={"wild_ace": True})
    ask("POST /api/referee/command", status=422, text="1, " * 66, hand="1o 2o 3o 4o 5o 6o 7o 8o")
    ask("POST /api/referee/cards", status=422, cards="1, " * (BODY // 3))
    ask("POST /api/rulebook", players=8)
    longest = f"1o 2o 3o 4o 5o J J 7o pile {'12b taken ' * 399} 12b totals {'0 ' * 8}"
    ask("POST /api/positions", position=longest)
    ask("POST /api/positions/analysis", position=longest, refined=True)
    endless = "1o 2c 4e 5b 7o 8c 10e pile 12b rules limit=1000 jokers=0 figure_points=1,1,1"
    ask("POST /api/positions/games", position=endless, rival="master", seed=1, played="0" * 10_000)
    ask("POST /api/positions/moves", position=longest.replace("12b taken ", "", 9), move="discard 7o")
    ask.parts["day"] = today()
    for route in (
        "/api/lesson",
        "/api/site",
        "/api/privacy",
        "/healthz",
        "/api/daily/{day}/master",
        "/openapi.json",
    ):
        ask(f"GET {route}")
    ask("POST /api/daily/{day}/tables", name="Ana")


def strangers(ask):
    ask.parts["player"] = "person0000000002"
    for route in ("leaderboard", "players/{player}", "tables", "queue"):
        ask(f"GET /api/{route}")
    ask("PUT /api/me/blocks/{player}")
    ask("GET /api/me/blocks")
    ask("DELETE /api/me/blocks/{player}")
    ask("POST /api/reports", player=ask.parts["player"])
    ask("POST /api/queue", players=2)
    ask("DELETE /api/queue")


def player(ask):
    """Last, since the veteran is forgotten."""
    for route in ("", "/games", "/games?limit=1000", "/sheets", "/clubs"):
        ask(f"GET /api/me{route}", read=False)
    ask("PATCH /api/me", name="Ana María")
    ask("POST /api/players/recovery", secret=ask("POST /api/me/recovery")["secret"])
    ask.parts["device"] = ask("GET /api/me/devices")["devices"][-1]["device"]
    ask("DELETE /api/me/devices/{device}")
    ask.keeps_cookies = True
    other = ask("POST /api/players", None, name="Ana")["player"]
    ask("POST /api/me/notes", None, notes=list(map(game_note, range(10**6, 10**6 + 2000))))
    ask("POST /api/players/pairing", None, code=ask("POST /api/me/pairing")["code"])
    ask("GET /api/browser", None)
    ask("PUT /api/browser", None, player=VETERAN.id)
    ask("POST /api/browser/joined", None, player=other)
    ask("DELETE /api/me", about="with all of the above")


SCENES = {
    scene.__name__: scene
    for scene in (
        notes,
        uploads,
        lobby,
        sheet,
        tournament,
        online,
        club,
        by_turns,
        referee,
        strangers,
        device_games,
        player,
    )
}
