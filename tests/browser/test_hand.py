"""One's own hand and one's own table: pairs, the fan, felts, backs and decks, and a shared phone."""

import json
import re

from playwright.sync_api import expect

from chinchon import Rules
from chinchon.core.cards import CARD_BY_TEXT
from chinchon.rooms.table.position import open_hand
from tests.browser.pages import button, choices, control
from tests.browser.player import QUICK, Table, hand, held, wait_for
from tests.browser.test_table import drag, showing

# Whether a card in the hand has the large numbers' band of oros or of copas down its edge.
_BANDED = """() => [...document.querySelectorAll(".held img")].some((face) => {
    const pen = new OffscreenCanvas(200, 310).getContext("2d");
    pen.drawImage(face, 0, 0, 200, 310);
    return ["255,201,31,255", "217,40,26,255"].includes(pen.getImageData(40, 270, 1, 1).data.join());
})"""

# The middle of the strip that shows of each card, beside its number, and that strip's width.
_STRIPS = """() => [...document.querySelectorAll(".held")].map((card) => {
    const box = card.getBoundingClientRect(), y = box.top + box.height * 0.3;
    const xs = [...Array(innerWidth).keys()].filter((x) => card.contains(document.elementFromPoint(x, y)));
    return {x: xs[xs.length >> 1], y, width: xs.length, whole: box.left >= 0 && box.right <= innerWidth};
})"""


def drawn(site):
    table = Table(site, ["Ana", "Luis"])
    table.give_turn_to(0)
    table.move(0, "draw")
    return table


def test_pairs_lie_together_on_one_row(site, visit):
    table = drawn(site)
    cards = tuple(CARD_BY_TEXT[card] for card in ["6o", "3c", "11c", "12c", "6e", "12e", "8b"])
    page = visit(table.link(0), prepare=showing(table.view() | open_hand(cards, Rules())))
    expect(page.locator(".held")).to_have_count(7)
    assert hand(page) == ["11c", "12c", "12e", "6o", "6e", "3c", "8b"]
    assert len({held(page, card).bounding_box()["y"] for card in ("11c", "12c", "12e")}) == 1
    expect(button(page, "6 de oros, suelta, va con el 6 de espadas")).to_be_visible()


def test_a_table_is_chosen_from_pictures_and_its_fan_answers_a_finger_a_drag_and_keys(site, visit):
    table, fetched = drawn(site), []
    page = visit(
        table.link(0),
        has_touch=True,
        prepare=lambda page: page.on("request", lambda r: fetched.append(r.url)),
    )
    for name in ("Menú", "Ajustes"):
        control(page, name).click()
    expect(control(page, "Baraja, abanico")).to_be_visible()
    assert len(choices(page)) <= 8
    assert not [
        url for url in fetched if any(art in url for art in ("/bold", "/tartan", "/sun-", "/carnation"))
    ]
    for name in ("Baraja, abanico", "Números grandes", "En abanico", "Vino", "Sol"):
        control(page, name).click()
    page.reload()
    page.wait_for_function(_BANDED)
    expect(page.locator("html")).to_have_css("background-color", "rgb(61, 16, 27)")
    assert "/assets/sun-" in page.locator(".stock .card-back").first.evaluate(
        "e => getComputedStyle(e).background"
    )

    cards, strips = hand(page), page.evaluate(_STRIPS)
    assert all(strip["whole"] and strip["width"] >= 30 for strip in strips), strips
    for card, strip in zip(page.locator(".held").all(), strips, strict=True):
        page.touchscreen.tap(strip["x"], strip["y"])
        expect(card).to_have_attribute("aria-pressed", "true")
    page.mouse.move(strips[0]["x"], strips[0]["y"])
    page.mouse.down()
    page.mouse.move(strips[3]["x"], strips[3]["y"], steps=3)
    page.mouse.up()
    expect(page.locator(".held").nth(3)).to_have_attribute("data-card", cards[0])
    page.locator(".held").nth(3).press("Shift+End")
    expect(page.locator(".held").last).to_be_focused()
    assert hand(page) == [*cards[1:], cards[0]]


def passed_round(table, visit):
    """The table as a phone has it that all its people share."""
    saved = json.dumps(json.dumps({table.id: {"token": table.tokens[0], "tokens": table.tokens}}))
    return visit(
        table.url, prepare=lambda page: page.add_init_script(f"localStorage['chinchon.tables'] ??= {saved}")
    )


def take_the_phone(page):
    page.locator(".cover").get_by_role("button").click()
    wait_for(page, "draw")


def test_on_a_shared_phone_each_keeps_their_order_and_a_resignation_waits_for_a_tap(site, visit):
    table = Table(site, ["Ana", "Luis", "Eva"])
    table.give_turn_to(0)
    page = passed_round(table, visit)
    take_the_phone(page)
    drag(page, page.locator(".held").first, page.locator(".held").last)
    anas = hand(page)
    table.move(0, "draw")
    table.move(0, f"discard {table.view()['drawn']}")
    take_the_phone(page)
    expect(button(page, "Ordenar")).to_contain_text("por palos")
    for name in ("Menú", "Abandonar la partida"):
        control(page, name).click()
    page.get_by_role("dialog", name="¿Abandona Luis?").get_by_role("button", name="Abandonar").click()
    expect(page.locator("h1")).to_have_text("Luis deja la partida")
    table.give_turn_to(0)
    assert (hand(page), page.locator(".cover").count()) == ([], 0)
    button(page, "Seguir").click()
    expect(page.locator("h1")).to_have_text("Le toca a Ana")
    take_the_phone(page)
    assert hand(page) == anas


def test_on_a_shared_phone_the_results_name_everyone(site, visit):
    table = Table(site, ["Ana", "Luis", "Eva"], rules=QUICK | {"limit": 1000})
    table.play_until(lambda view: view["turn"] is not None and table.view(view["turn"])["closes"])
    closer = table.view()["turn"]
    page = passed_round(table, visit)
    page.locator(".cover").get_by_role("button").click()
    page.locator("[data-move=close]").click()
    expect(page.locator(".results h1")).to_contain_text(f"Cierra {table.view()['players'][closer]['name']}")
    page.locator(".results").get_by_role("button", name="Puntos").click()
    expect(page.locator(".score-sheet")).to_be_visible()
    assert not re.findall(r"\b(tú|te|tu|tus)\b", page.locator("main").inner_text().lower())
