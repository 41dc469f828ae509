"""When a game has to wait: for the server, for a socket, or by agreement."""

from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.player import Table, accepted, wait_for


def anas_turn(site, **setup):
    table = Table(site, ["Ana", "Luis"], **setup)
    table.give_turn_to(0)
    return table


def test_a_move_waits_for_the_server_even_through_a_reload(site, visit):
    table = anas_turn(site)
    page = visit(table.link(0))
    locked = {"code": "database_away", "message": "Ocupado."}
    page.route("**/moves", lambda route: route.fulfill(status=503, json=locked))
    page.locator(".pile.stock").click()
    expect(page.locator(".toast", has_text="Tu jugada está esperando")).to_be_visible()
    page.reload()
    expect(page.locator(".toast", has_text="Tu jugada está esperando")).to_be_visible()
    page.unroute("**/moves")
    expect(accepted(page)).to_have_count(8)
    expect(page.locator(".toast")).to_have_count(0)


def test_a_table_is_played_while_every_socket_hangs(site, visit):
    table = Table(site, ["Ana", "Luis"])
    table.give_turn_to(1)
    page = visit(table.link(0), prepare=lambda page: page.route_web_socket("**/live*", lambda _: None))
    expect(accepted(page)).to_have_count(7)
    table.give_turn_to(0)
    wait_for(page, "draw")
    page.locator(".pile.stock").click()
    expect(accepted(page)).to_have_count(8)
    expect(page.locator(".toast")).to_have_count(0)


def test_a_table_pauses_by_agreement_and_anyone_resumes(site, visit):
    table = anas_turn(site, clock=300)
    ana, luis = visit(table.link(0)), visit(table.link(1))
    expect(accepted(luis)).to_have_count(7)
    button(ana, "Menú").click()
    button(ana, "Pedir una pausa").click()
    button(luis, "Prefiero seguir").click()
    expect(ana.locator(".toast", has_text="Luis prefiere seguir jugando")).to_be_visible()
    button(ana, "Menú").click()
    button(ana, "Pedir una pausa").click()
    expect(ana.get_by_role("dialog", name="Has pedido una pausa")).to_be_visible()
    assert not table.view()["paused"]
    button(luis.get_by_role("dialog", name="Ana pide una pausa"), "De acuerdo").click()
    expect(ana.get_by_role("dialog", name="Partida en pausa")).to_be_visible()
    expect(ana.get_by_role("timer", include_hidden=True)).to_have_count(0)
    button(luis.get_by_role("dialog"), "Reanudar la partida").click()
    expect(ana.get_by_role("timer")).to_be_visible()
    expect(ana.get_by_role("dialog")).to_have_count(0)
