"""A player who knows only what the page shows, and tables laid beforehand through the API."""

import httpx
from playwright.sync_api import expect

from tests.browser.pages import button, wait_until
from tests.server.playing import choose

# Rounds of a few turns.
QUICK = {"close_sum": True, "close_max": 30}

# A tap on a card's corner, which the next card never covers.
CORNER = {"x": 12, "y": 30}

LOOK = """() => {
    const game = document.querySelector(".game");
    const has = (selector) => !!game?.querySelector(selector);
    const offers = (text) => game.querySelector(".results-foot .primary")?.textContent === text;
    const step = !game || game.dataset.ahead ? null
        : game.dataset.phase === "over" ? "over"
        : offers("Me reengancho") ? "reenter"
        : offers("Siguiente ronda") ? "next"
        : has("[data-move=draw]") ? "draw"
        : has("[data-move=close]") ? "close"
        : has("[data-move=discard]") ? "discard" : null;
    const cards = (selector) => [...document.querySelectorAll(selector)].map((card) => card.dataset.card);
    const version = game?.dataset.version;
    const risky = /puedes pasarte/.test(game?.querySelector("[data-move=close]")?.textContent);
    return {step, version, risky, loose: cards(".held[data-grouped=false]"), hand: cards(".held")};
}"""


def look(page):
    return page.evaluate(LOOK)


def hand(page):
    return look(page)["hand"]


def accepted(page):
    """The cards in the hand, and none while a move is on show that the host has yet to answer."""
    return page.locator(".game:not([data-ahead]) .held")


def held(page, card):
    return page.locator(f'.held[data-card="{card}"]').last


def worst_card(seen):
    return max(seen["loose"] or seen["hand"], key=lambda card: 0 if card == "J" else int(card[:-1]))


def wait_for(page, step):
    page.wait_for_function(f"() => ({LOOK})().step === '{step}'")


def controls_for(page, seen):
    """What to tap, in order, for the step that the page shows."""
    match seen["step"]:
        case "next":
            return [button(page, "Siguiente ronda")]
        case "reenter":
            return [button(page, "Me reengancho")]
        case "discard":
            return [held(page, worst_card(seen)), page.locator("[data-move=discard]")]
        case move:
            return [page.locator(f"[data-move={move}]"), *[button(page, "Cerrar igualmente")] * seen["risky"]]


def by_clicking(page, seen):
    for target in controls_for(page, seen):
        if not target.get_attribute("data-card"):
            target.click()
        elif target.get_attribute("aria-pressed") != "true":  # a hint may have picked it
            target.click(position=CORNER)


def play(pages, act=by_clicking, until="over", or_over=False):
    """Plays every page's moves until one of them comes to the step `until`, and returns it.

    An end that was not asked for is waited out: the last game stays on show until its rematch has arrived.
    """
    idle = [None] if or_over or until == "over" else [None, "over"]

    def movers():
        return [(page, seen) for page in pages if (seen := look(page))["step"] not in idle]

    for _ in range(1000):
        page, seen = wait_until(pages[0], movers)[0]
        if seen["step"] in (until, "over"):
            return page
        act(page, seen)
        expect(page.locator(".game")).not_to_have_attribute("data-version", seen["version"])
    raise AssertionError("The game does not end")


def _client(site):
    return httpx.Client(base_url=site, trust_env=False, verify=False, headers={"Connection": "close"})


class Table:
    """People's names, then bots up to `seats`. Keywords are the table's setup."""

    def __init__(self, site, names, seats=None, start=True, **setup):
        seats = seats or len(names)
        self._http = _client(site)
        ticket = self._http.post("/api/tables", json={"name": names[0], "seats": seats, **setup}).json()
        self.id, self.tokens = ticket["table"], [ticket["token"]]
        self._site = site
        self.tokens += [self.post("seats", None, name=name)["token"] for name in names[1:]]
        if start:
            for _ in range(seats - len(names)):
                self.post("bots", level="greedy")
            self.post("start")

    @property
    def url(self):
        return f"{self._site}/t/{self.id}"

    def link(self, seat):
        return f"{self.url}#token={self.tokens[seat]}"

    def post(self, route, seat=0, **body):
        return self._ask("POST", f"/{route}", seat, body or None)

    def view(self, seat=0):
        return self._ask("GET", "", seat, None)

    def record(self):
        return self._ask("GET", "/record", 0, None)

    def review(self):
        return self._ask("GET", "/review", 0, None)["review"]

    def move(self, seat, move):
        return self.post("moves", seat, move=move, version=self.view(seat)["version"])

    def give_turn_to(self, seat):
        """The people before that seat draw and throw."""
        self.play_until(lambda view: view["turn"] == seat, lambda view: view["legal_moves"][0])

    def play_until(self, done, choose=choose):
        """Moves for all the people until the first one's view is `done`."""
        for _ in range(5000):
            if done(view := self.view()):
                return self
            assert view["winner"] is None, "The game ended first"
            if people := [seat for seat in view["waiting"] if seat < len(self.tokens)]:
                view = self.view(people[0]) if people[0] else view
                self.post("moves", people[0], move=choose(view), version=view["version"])
        raise AssertionError("The game does not get there")

    def _ask(self, method, route, seat, body):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        answer = self._http.request(method, f"/api/tables/{self.id}{route}", headers=headers, json=body)
        return answer.raise_for_status().json() if answer.status_code != 204 else None


class Sheet:
    """A score sheet with these rounds on it. Keywords are its rules."""

    def __init__(self, site, players, *rounds, **rules):
        self._http = _client(site)
        ticket = self._http.post("/api/sheets", json={"players": players, "rules": rules}).json()
        self.id, self.token = ticket["sheet"], ticket["token"]
        self._http.headers["Authorization"] = f"Bearer {self.token}"
        self.url = f"{site}/s/{self.id}"
        self.link = f"{self.url}#token={self.token}"
        for points in rounds:
            self.write(points)

    def write(self, points, closer=None, **more):
        return self.do("POST", "rounds", points=points, closer=closer, **more)

    def do(self, method, route, **body):
        self._http.request(method, f"/api/sheets/{self.id}/{route}", json=body).raise_for_status()
        return self

    def view(self):
        return self._http.get(f"/api/sheets/{self.id}").raise_for_status().json()
