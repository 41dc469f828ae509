"""Where the sweep's screens start from, each as crowded as it can be.

A scene gets the site's address and the `visit` fixture, and gives a page that has finished loading.
Screens that name the same scene share its page, so the functions that make scenes are cached.
"""

from functools import cache, partial
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.installed import ENGINE_MS, install
from tests.browser.pages import control, with_scripts
from tests.browser.player import QUICK, Sheet, Table
from tests.server.playing import choose

# Eight names of the greatest length: two that differ only at the end, and one with nowhere to break.
NAMES = [
    "María de los Ángeles Paz",
    "María de los Ángeles Gil",
    "Wenceslao Maximiliano Wu",
    "Abuela Concepción Romero",
    "MariaInmaculadaMondragon",
    "Juan Ignacio Etxeberrías",
    "Guillermo Hernández Moya",
    "Encarnación Valdés Prado",
]
REVIEW_MS = 120_000  # the kernel may have to be compiled


@cache
def at(where, shows, patience=None):
    """The page at a path, or at the address that `where(site)` gives, once it shows these words."""

    def scene(site, visit):
        page = visit(where(site) if callable(where) else where)
        expect(page.locator("body")).to_contain_text(shows, timeout=patience)
        return page

    return scene


@cache
def seated(table, seat=0):
    """A game as one of its players sees it."""

    def scene(site, visit):
        page = visit(table(site).link(seat))
        expect(page.locator("[data-phase]")).to_be_visible()
        return page

    return scene


# Tables and sheets that no screen changes are laid once.


@cache
def open_lobby(site):
    return Table(site, NAMES[:7], seats=8, start=False)


@cache
def full_lobby(site):
    return Table(site, NAMES, start=False)


def _first_to_draw(site, names, **setup):
    table = Table(site, names, hints=True, **setup)
    table.give_turn_to((table.view()["turn"] + 1) % len(names))
    table.give_turn_to(0)
    return table


@cache
def drawing(site):
    return _first_to_draw(site, NAMES)


@cache
def duel(site):
    return _first_to_draw(site, NAMES[:2])


@cache
def throwing(site):
    table = _first_to_draw(site, NAMES, clock=300)
    table.move(0, "draw")
    return table


@cache
def round_end(site, players=8):
    table = Table(site, NAMES[:players], rules=QUICK | {"chinchon_points": -50, "limit": 1000})
    return table.play_until(lambda view: view["phase"] == "results")


def about_to_close(site, players, **rules):
    table = Table(site, NAMES[:players], rules=QUICK | {"chinchon_points": -50, "limit": 1000} | rules)
    table.play_until(lambda view: view["turn"] is not None and table.view(view["turn"])["closes"])
    closer = table.view()["turn"]
    return table, closer, f"close {table.view(closer)['closes'][0]['card']}"


def duel_round_end(site):
    return round_end(site, 2)


@cache
def reentry_offer(site):
    """The first player never closes, and so goes over."""
    table = Table(site, NAMES, rules=QUICK | {"limit": 60, "reentries": 1, "chinchon_points": -50})
    return table.play_until(lambda view: "reenter" in view["legal_moves"], first_player_loses)


def first_player_loses(view):
    if view["seat"] == 0 and len(view["hand"]) == 8:
        return f"discard {(view['groups'] or [view['loose']])[0][0]}"
    return choose(view)


@cache
def badly_played(site):
    table = Table(site, NAMES[:2], rules={"limit": 1000})
    table.play_until(lambda view: len(view["history"]) > 30 or view["round"] > 1, first_player_loses)
    table.post("resign", 1)
    return table


@cache
def risky_close(site):
    table = Table(site, NAMES[:2], rules=QUICK | {"limit": 10})
    return table.play_until(
        lambda view: view["closes"] and view["closes"][0]["may_go_out"],
        lambda view: choose(view | {"closes": []}),
    )


def _resigned_in_round_two(site, names):
    table = Table(site, names, rules=QUICK | {"chinchon_points": -50, "limit": 1000})
    table.play_until(lambda view: view["round"] == 2)
    for seat in range(1, len(names)):
        table.post("resign", seat)
    return table


@cache
def finished(site):
    return _resigned_in_round_two(site, NAMES)


@cache
def won_duel(site):
    table = Table(site, NAMES[:2], rules=QUICK | {"limit": 30})
    return table.play_until(lambda view: view["winner"] is not None)


def dealt_anew(site, names, **setup):
    """Twenty games with different cards, though the server gives each the same secret."""
    for number in range(20):
        table = Table(site, names, start=False, **setup)
        table.post("contribution", contribution=f"{number:032x}")
        table.post("start")
        yield table


def one_is_out(site, names):
    """A game that goes on, at the results that put somebody out, and that person's seat."""
    for table in dealt_anew(site, names, rules=QUICK | {"chinchon_points": -50, "limit": 50}):
        view = table.play_until(lambda view: any(player["out"] for player in view["players"])).view()
        if view["winner"] is None:
            return table, [player["out"] for player in view["players"]].index(True)
    raise AssertionError("The first to go out always ends the game")


def gone_out(site, visit):
    table, seat = one_is_out(site, NAMES)
    return at(table.link(seat), "Quedas fuera")(site, visit)


def pausing(site):
    table = Table(site, NAMES, clock=300)
    for seat in range(1, 8):
        table.post("pause", seat)
    return table


_ROUNDS = [[(7 * seat + 3 * number) % 11 for seat in range(8)] for number in range(12)]


@cache
def blank_sheet(site):
    return Sheet(site, NAMES)


@cache
def long_sheet(site):
    return Sheet(site, NAMES, *_ROUNDS)


@cache
def sheet_with_offer(site):
    return Sheet(site, NAMES, *_ROUNDS[:2], [5, 110, 5, 5, 5, 5, 5, 5], reentries=1)


@cache
def won_sheet(site):
    return Sheet(site, NAMES, *_ROUNDS[:2]).write([None] * 8, closer=2, chinchon=True)


@cache
def keeping(sheet):
    return at(lambda site: sheet(site).link, "Deshacer")


def unsent_round(site, visit):
    page = keeping(blank_sheet)(site, visit)
    page.route("**/api/sheets/*/**", lambda route: route.abort())
    for name in ("Anotar ronda", NAMES[0], "Todo ligado"):
        control(page, name).click()
    expect(page.get_by_role("heading", name="Puntos de")).to_be_visible()
    page.keyboard.type("5\n" * 7)
    expect(page.get_by_role("heading", name="Sin enviar todavía")).to_be_visible()
    return page


def home_with_games(site, visit):
    page = visit("/")
    page.route("**/api/players", lambda route: route.abort())  # or each later link would ask whose it is
    for link in (finished(site).link(0), long_sheet(site).link, drawing(site).link(0)):
        page.goto(link)
        expect(page.locator("body")).to_contain_text("Ronda" if "/s/" in link else "Menú")
    page.goto("/")
    expect(control(page, "Sigue donde lo dejaste")).to_be_visible()
    return page


def after_a_first_game(site, visit):
    page = visit("/healthz", asked=False)
    page.evaluate(
        """localStorage["chinchon.tables"] = '{"first": {"names": ["Ana", "Luis"], "over": true}}'"""
    )
    page.goto("/")
    expect(control(page, "en tu casa")).to_be_visible()
    return page


def new_sheet(site, visit):
    page = at("/anotador", "Forma de jugar")(site, visit)
    for number, name in enumerate(NAMES, 1):
        page.get_by_label(f"Jugador {number}", exact=True).fill(name)
        page.keyboard.press("Enter")
    return page


def speaking(site, visit):
    page = visit(throwing(site).link(0), prepare=with_scripts(speaksAloud=True))
    expect(control(page, "Preguntar")).to_be_visible()
    return page


def hint(site, visit):
    page = seated(drawing)(site, visit)
    with page.expect_response("**/hint*"):
        control(page, "Pista").click()
    return page


_HANDS = [
    *("4c-5c-6c-10o-10e-10b-2e", "3e-4e-5e-7c-1b-9o-3o", "12o-12c-12b-8c-6e-1o-11b", "1c-2c-3c-9e-9b-5o-7b"),
    *("4o-4e-4b-8o-8e-2b-11c", "6o-7o-8o-1e-3b-12e-9c", "5b-6b-7b-11o-11e-2o-10c", "J-1o-2o-7e-8b-3c-12c"),
]
EIGHT_HANDS = "/arbitro?" + urlencode({"hand": _HANDS, "name": NAMES, "closer": 0}, doseq=True)


@cache
def known(path, shows):
    """A page for a player who shares the phone with another, and has a finished game."""

    def scene(site, visit):
        page = visit("/healthz")
        ask = partial(page.request.fetch, headers={"Chinchon-Page": "1"}, fail_on_status_code=True)
        for name in NAMES[1::-1]:
            ask("/api/players", method="POST", data={"name": name, "portrait": "abuela"})
        table = _resigned_in_round_two(site, NAMES) if "partidas" in path else None
        if table:
            ask(f"/api/me/games/{table.id}", method="PUT", data={"token": table.tokens[0]})
        page.goto(path)
        expect(page.locator("body")).to_contain_text(shows)
        return page

    return scene


@cache
def rematch_lobby(site):
    table = _resigned_in_round_two(site, NAMES[:7])
    table.id = table.post("rematch")["table"]
    return table


def second_link(site, visit):
    page = seated(drawing)(site, visit)
    page.goto(drawing(site).link(1))
    expect(control(page, "Seguir en mi sitio")).to_be_visible()
    return page


def watching_own_table(site, visit):
    page = seated(drawing)(site, visit)
    page.goto(f"{drawing(site).url}?mirar")
    expect(control(page, "Volver a mi sitio")).to_be_visible()
    return page


def installed(site, visit):
    return install(visit, "/")


def together(site, visit):
    page = visit("/juntos")
    page.get_by_label("Jugador 1", exact=True).click()
    page.keyboard.type("\n".join(NAMES[:7]))
    return page


def cover(site, visit):
    page = together(site, visit)
    control(page, "Repartir").click()
    expect(page.locator(".cover")).to_be_visible(timeout=ENGINE_MS)
    return page
