"""A table by turns, for people who are never there together. The telling of an absence is in vitest."""

from playwright.sync_api import expect

from tests.browser.pages import LARGE_PHONE, SHORT_PHONE, button, control, wait_until, with_scripts
from tests.browser.player import QUICK, Table, by_clicking, look, wait_for
from tests.browser.test_players import lan, shows, tap  # noqa: F401
from tests.servers import Clock, embedded

DAY = 24 * 3600
_NOTE_SHARING = "navigator.share = async (shared) => { window.sent = shared }"


def sharing(page):
    page.add_init_script(_NOTE_SHARING)


def above(upper, lower):
    box = upper.bounding_box()
    return box["y"] + box["height"] <= lower.bounding_box()["y"]


def take_turn(page):
    for step in ("draw", "discard"):
        wait_for(page, step)
        seen = look(page)
        by_clicking(page, seen)
        expect(page.locator(".game")).not_to_have_attribute("data-version", seen["version"])


def test_from_the_link_to_a_rematch_that_is_an_invitation(visit, lan):  # noqa: F811
    ana = visit(f"{lan}/nueva", size=SHORT_PHONE, prepare=sharing)
    ana.get_by_label("Tu nombre").fill("Ana")
    tap(ana, "Por turnos")
    wait_until(ana, lambda: above(ana.get_by_label("¿Cuántos van a jugar?"), button(ana, "Crear la mesa")))
    expect(control(ana, "Forma de jugar")).to_contain_text("Clásico · 48 cartas con comodines · a 50")
    tap(ana, "Crear la mesa", "Mandar el enlace")
    shows(ana, "Ya puedes irte. La partida empieza sola")
    link = ana.evaluate("window.sent.url")
    ana.goto("/nueva")
    expect(control(ana, "Forma de jugar")).to_contain_text("a 100")

    mama, late = visit(link, prepare=sharing), visit(link)
    shows(late, "Se juega por turnos")
    mama.get_by_label("Tu nombre").fill("Mamá")
    tap(mama, "Sentarme a jugar")
    shows(mama, "a 50 puntos")
    shows(late, "Se llenaron todos los sitios")
    if look(mama)["step"] != "draw":
        mama.goto("/")
        ana.goto(link)
        take_turn(ana)
        ana.goto("/")
        mama.goto(link)
    take_turn(mama)
    shows(mama, "Le toca a Ana")
    tap(mama, "Avisar a Ana")
    assert mama.evaluate("window.sent.url") == link
    tap(mama, "Decir", "¡Bien jugado!")
    expect(mama.get_by_role("log")).to_contain_text("¡Bien jugado!")
    mama.goto("/")

    ana.goto(link)
    expect(ana.get_by_role("dialog", name="Tienes un mensaje")).to_contain_text("¡Bien jugado!")
    tap(ana, "Jugar mi turno")
    shows(ana, "Mientras no estabas: Mamá roba del mazo y tira")
    tap(ana, "Menú", "Abandonar la partida")
    button(ana, "Abandonar", exact=True).click()
    expect(ana.locator(".deal-check")).to_have_attribute("data-verdict", "witnessed")
    tap(ana, "Revancha")
    shows(ana, "empieza sola cuando acepte Mamá")
    rematch = ana.url

    mama.goto(link)
    shows(mama, "¡Has ganado!")
    expect(mama.locator(".deal-check")).to_have_attribute("data-verdict", "witnessed")
    mama.goto(rematch)
    shows(mama, "Ana te invita a jugar por turnos")
    tap(mama, "Acepto")
    for page in (ana, mama):
        expect(page.locator(".held")).to_have_count(7)
        page.wait_for_function(
            "(table) => JSON.parse(localStorage['chinchon.witnessed'])[table].taken",
            arg=rematch.split("/")[-1],
        )


def test_a_missed_show_down_a_holiday_and_a_game_that_is_called_off(visit, client, tmp_path):
    clock = Clock()
    with embedded(tmp_path / "games.db", seed=1, clock=clock, static=client) as server:
        rules = QUICK | {"limit": 1000, "chinchon_points": -50}
        table = Table(server.url, ["Ana", "Bea", "Eva"], start=False, by_turns=True, rules=rules)
        table.give_turn_to(0)
        ana = visit(table.link(0))
        wait_for(ana, "draw")
        ana.goto("about:blank")
        table.play_until(lambda view: view["turn"] != 0, lambda view: view["legal_moves"][0])
        table.play_until(lambda view: view["round"] == 2)

        ana.emulate_media(reduced_motion="no-preference")
        ana.goto(table.url)
        expect(ana.locator(".results[data-acting=true]")).to_be_visible()
        ana.emulate_media(reduced_motion="reduce")
        ana.reload()
        wait_for(ana, "next")
        tap(ana, "Siguiente ronda")
        shows(ana, "Ronda 2")
        table.give_turn_to(1)
        ana.reload()
        shows(ana, "Le toca a Bea")

        table.post("pause", 1)
        shows(ana, "Bea está de vacaciones")
        expect(ana.get_by_role("dialog")).to_have_count(0)
        tap(ana, "Menú", "Quitar la pausa")
        expect(ana.get_by_role("dialog")).to_have_count(0)
        expect(ana.locator(".turn-terms")).to_have_text("Puedes irte y volver luego.")
        clock.advance(31 * DAY)
        ana.reload()
        tap(ana, "Anular la partida")
        button(ana, "Anular", exact=True).click()
        shows(ana, "Nadie gana ni pierde")
        expect(ana.locator(".deal-check")).to_have_attribute("data-verdict", "consistent")
        ana.close()


def test_the_offer_of_notices_covers_no_card_and_where_there_is_room_hides_nothing(visit, site):
    table = Table(site, ["Ana"], seats=2, start=False, by_turns=True, days=3)
    unasked = "Object.defineProperty(Notification, 'permission', {value: 'default'})"
    page = visit(table.url, size=SHORT_PHONE, prepare=with_scripts(unasked))
    page.get_by_label("Tu nombre").fill("Mamá")
    tap(page, "Sentarme a jugar")
    expect(page.locator(".held")).to_have_count(7)
    if table.view()["turn"] == 1:
        take_turn(page)
    expect(button(page, "Sí, avisar")).to_be_visible()
    wait_until(
        page, lambda: all(above(card, page.locator(".turn-wait")) for card in page.locator(".held").all())
    )
    page.set_viewport_size(LARGE_PHONE)
    expect(button(page, "Ordenar")).to_be_visible()


def test_whoever_invites_is_told_that_it_was_declined(visit, site):
    old = Table(site, ["Ana", "Bea"], start=False, by_turns=True)
    old.post("resign", 1)
    link = f"{site}/t/{old.post('rematch')['table']}#token="
    ana, bea = (visit(link + token) for token in old.tokens)
    shows(ana, "aún no responde")
    tap(bea, "No, gracias")
    shows(bea, "Jugar ahora")
    shows(ana, "La invitación no se ha aceptado")
