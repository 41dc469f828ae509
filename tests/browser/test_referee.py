import httpx
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, assert_accessible, button

CLOSER = "4c 5c 6c 10o 10e 10b 2e"
SUITS = {"o": "Oros", "c": "Copas", "e": "Espadas", "b": "Bastos"}


def pick(page, cards):
    for card in cards.split():
        button(page, SUITS[card[-1]], exact=True).click()
        page.locator(f'.pick[data-card="{card}"]').click()


def type_cards(page, text):
    page.get_by_label("O escríbelas").fill(text)
    page.keyboard.press("Enter")


def test_a_hand_is_picked_judged_and_has_a_link(visit):
    page = visit("/arbitro")
    verdict = page.locator(".verdict")
    pick(page, "4c 5c 6c 10o 10e 10b 7e")
    expect(verdict).to_contain_text("La carta suelta, el 7 de espadas, vale 7")
    expect(verdict.get_by_role("heading", name="No se puede cerrar")).to_be_in_viewport()
    pick(page, "4e")
    expect(verdict).to_contain_text("Se cierra con 4Para cerrar se tira el 7 de espadas boca abajo.")
    pick(page, "1e")
    expect(page.get_by_role("alert")).to_contain_text("Ya hay 8 cartas")
    assert_accessible(page)

    button(page, "Forma de jugar").click()
    page.get_by_label("Con reenganche").check()
    button(page, "Listo").click()
    expect(verdict).to_contain_text("puede valer 3 como mucho")
    type_cards(page, "ocho de oros")
    expect(page.locator("form").get_by_role("alert")).to_contain_text("El 8 de oros no está en esta baraja")

    button(page, "Compartir estas cartas").click()
    other = visit(page.get_by_label("Enlace", exact=True).input_value(), DESKTOP, "en-GB")
    expect(other.locator(".verdict")).to_contain_text(
        "the 4 of swords, is worth 4; the most for closing is 3"
    )


def test_typed_cards_join_the_tapped_ones_and_nothing_is_wiped(visit):
    page = visit(f"/arbitro?hand={CLOSER.replace(' ', '-')}{'&hand=' * 4}")
    button(page, "Poner cartas: Jugador 2").click()
    pick(page, "1o 2o 2o")
    button(page, "Repetir el as de oros").click()
    expect(page.locator("dialog button.tray-card")).to_have_count(2)
    page.keyboard.press("Escape")

    page.get_by_label("¿Puedo cerrar?").check()
    pick(page, "4c 5c 6c 7o 7e 7b")
    type_cards(page, "el cuatro de copas")
    expect(page.get_by_text("Ojo: se repite el 4 de copas.")).to_be_visible()
    page.wait_for_url(lambda url: "7b-4c" in url)
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("Se cierra con 4")
    page.get_by_label("Contar puntos").check()
    expect(page.locator(".entrant .tray-card:not(.blank)")).to_have_count(9)


def test_a_disputed_round_is_settled_and_put_on_the_sheet(visit, site):
    with httpx.Client(base_url=site, trust_env=False, verify=False) as http:
        body = {"players": ["Ana", "Blas", "Cruz", "Dani"], "rules": {"limit": 40, "close_max": 2}}
        sheet, token = http.post("/api/sheets", json=body).json().values()
        http.post(
            f"/api/sheets/{sheet}/rounds",
            json={"points": [-10, 45, 5, 7], "closer": 0},
            headers={"Authorization": f"Bearer {token}"},
        ).raise_for_status()

        page = visit(f"/s/{sheet}#token={token}")
        page.wait_for_function("() => localStorage['chinchon.sheets']?.includes('Dani')")
        page.goto("/arbitro")
        page.get_by_label("Contar puntos").check()
        page.get_by_role("link", name="Usar la hoja de Ana").click()
        button(page, "Poner cartas: Ana").click()
        type_cards(page, "3, 4 y 5 de espadas, 8c 1b 9o 3o")
        button(page, "Seguir con Cruz").click()
        pick(page, "3e")
        expect(page.get_by_role("alert")).to_have_text("Ana ya tiene el 3 de espadas.")
        type_cards(page, CLOSER)
        button(page, "Seguir con Dani").click()
        type_cards(page, "12o 12c 12b 7c 6e 1o 11b")
        button(page, "Listo").click()

        page.get_by_label("Ana", exact=True).check()
        expect(page.get_by_role("alert")).to_contain_text("Ana no puede cerrar con esas cartas.")
        page.get_by_label("Cruz", exact=True).check()
        expect(page.locator(".shown-name b")).to_have_text(["Cruz", "Dani", "Ana"])
        page.reload()
        # Ana's 8 fits only after Dani's 7, and Dani's 6 and the closer's 2 only once Ana has shown.
        expect(page.locator(".shown-points b")).to_have_text(["0", "+12", "+13"])
        expect(page.locator(".laid")).to_have_count(4)
        assert_accessible(page)

        button(page, "Anotar en la hoja").click()
        page.wait_for_url(f"**/s/{sheet}")
        expect(page.locator(".score-sheet")).to_contain_text("+13")
        last = http.get(f"/api/sheets/{sheet}").json()["rounds"][1:]
        assert [(written["points"], written["closer"]) for written in last] == [([13, None, 0, 12], 2)]

    follower = visit(f"/arbitro?sheet={sheet}&closer=3")
    expect(follower.get_by_label("Dani", exact=True)).to_be_checked()


def test_a_linked_round_starts_a_sheet_and_a_damaged_link_says_so(visit):
    hands = f"hand=3e-4e-5e-7c-1b-9o-3o&hand={CLOSER.replace(' ', '-')}"
    page = visit(f"/arbitro?{hands}&name=<b>Ana&name=&closer=1&limit=70")
    expect(page.locator(".shown-name b")).to_have_text(["Jugador 2", "<b>Ana"])
    button(page, "Anotar en una hoja nueva").click()
    expect(page.locator(".score-sheet")).to_contain_text("+13")
    for query in ("cards=4c-13o", "cards=4c&pack=41"):
        page.goto(f"/arbitro?{query}")
        expect(page.get_by_text("Este enlace está incompleto")).to_be_visible()
    page.get_by_role("link", name="Abrir el árbitro sin cartas").click()
    expect(page.get_by_text("Toca tus siete cartas")).to_be_visible()
