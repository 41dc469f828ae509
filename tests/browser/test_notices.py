"""From a move on a real server to the table, by a notice. `push.py` says what is stood in for."""

import os
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.engines import program
from tests.browser.pages import SEED, UNPAINTED, button, control, wait_until, with_scripts
from tests.browser.player import Table, hand, wait_for
from tests.browser.push import Worker, subscribing_at
from tests.browser.visits import Visits
from tests.server.push_service import PushService
from tests.servers import ForkedServer

_NOTE_THE_CARDS = """new MutationObserver(() => {
    for (const card of document.querySelectorAll(".held")) seen.add(card.dataset.card);
}).observe(document, {subtree: true, childList: true});
window.seen = new Set();"""


@pytest.fixture(scope="module")
def whole_browser(browser):
    """The headless shell shows no notices. This one can look up no name, so it reaches no push service."""
    path = program(os.environ.get("CHINCHON_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    with closing(browser.browser_type.launch(executable_path=path, args=flags)) as whole:
        yield whole


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def site(client, tmp_path, service):
    with ForkedServer(tmp_path / "told.db", static=client, seed=SEED, push_services=service.origin) as server:
        yield server.url


@pytest.fixture
def visit(whole_browser, site, request):
    with closing(Visits(whole_browser, site, request.node.name, UNPAINTED)) as visits:
        yield partial(visits, permissions=["notifications"])
    assert not visits.faults


def ask(page, method, path, **body):
    headers = {"Chinchon-Page": "1"}
    return page.request.fetch(path, method=method, data=body, headers=headers, fail_on_status_code=True)


def sit(page, name, table, seat):
    """A new person takes the phone, and the seat is theirs."""
    ask(page, "POST", "/api/players", name=name)
    ask(page, "PUT", f"/api/me/games/{table.id}", token=table.tokens[seat])


def turn_on(page):
    page.goto("/yo")
    for name in ("Avisos", "Activar los avisos"):
        control(page, name).click()
    expect(page.get_by_role("dialog")).to_contain_text("Están activados")


def told_of_the_turn(table, seat, phone):
    """Plays round to that seat, and gives what its push service then decrypts."""
    table.give_turn_to(1 - seat)
    before = len(phone.pushes)
    table.give_turn_to(seat)
    return phone.wait(before + 1)[-1]


def test_a_move_becomes_a_notice_whose_tap_opens_the_table_as_its_person(visit, site, service):
    table, phone = Table(site, ["Mamá", "Papá"], start=False, by_turns=True), service.phone()
    table.give_turn_to(1)
    page = visit("/healthz", prepare=with_scripts(subscribing_at(phone.subscription)))
    sit(page, "Mamá", table, 0)
    turn_on(page)
    worker = Worker(page, site)
    assert page.evaluate("navigator.serviceWorker.controller") is None, "it waited for the whole app"
    sit(page, "Papá", table, 1)
    page.goto(table.url)
    wait_for(page, "draw")

    push = told_of_the_turn(table, 0, phone)
    notice = {"title": f"Mamá · {push.notice['title']}", "body": push.notice["body"]}
    assert worker.deliver(push.text) == worker.deliver(push.text) == [notice]
    hers = sorted(table.view(0)["hand"])
    assert worker.tap() == ["focus"]
    expect(page.locator(".toast")).to_have_text("Ahora juegas como Mamá.")
    wait_until(page, lambda: sorted(hand(page)) == hers)
    assert (page.url, worker.notices()) == (table.url, [])

    # The tab is now in his live game, which the next notice leaves alone.
    live = Table(site, ["Papá", "Lucía"])
    page.goto("/yo")
    button(page, "Cambiar a Papá").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Papá")
    ask(page, "PUT", f"/api/me/games/{live.id}", token=live.tokens[0])
    page.goto(live.url)
    expect(page.locator(".held")).to_have_count(7)
    worker.deliver(push.text)
    (address,) = worker.tap()
    assert page.url == live.url
    opened = page.context.new_page()
    opened.add_init_script(_NOTE_THE_CARDS)
    opened.goto(address)
    wait_until(opened, lambda: sorted(hand(opened)) == hers)
    assert (opened.url, opened.evaluate("[...seen].sort()")) == (table.url, sorted(set(hers)))

    assert worker.deliver("") == [{"title": "Tienes un aviso del juego", "body": ""}]
