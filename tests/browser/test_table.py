"""The table itself: what fits on a screen, and what a finger can and cannot do."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, SIDEWAYS, TABLET, assert_accessible, assert_fits, button
from tests.browser.player import CORNER, Table, hand, held, wait_for

_CLASHES = """() => {
    const boxes = (query) => [...document.querySelectorAll(query)].map((e) => [e, e.getBoundingClientRect()]);
    const parts = boxes(".plate, .pile, .prompt > div, .hand, .action, .arrange, .table-bar .button");
    const outside = parts.filter(([, b]) =>
        b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight);
    const meet = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const overlapping = parts.filter(([e, a]) => parts.some(([other, b]) => other !== e && meet(a, b)));
    // The far corner of a card's number and suit.
    const covered = boxes(".held").filter(([e, b]) =>
        !e.contains(document.elementFromPoint(b.left + b.width * 0.25, b.top + b.width * 0.45)));
    return [...outside, ...overlapping, ...covered].map(([e]) => `${e.className}: ${e.textContent}`);
}"""


@pytest.fixture
def table(site):
    """Two people, with Ana about to draw."""
    table = Table(site, ["Ana", "Luis"])
    table.give_turn_to(0)
    return table


def showing(view):
    """Has the page's socket deliver this view, for hands that a shuffle would seldom give."""

    def answer(socket):
        socket.on_message(lambda _: socket.send(json.dumps({"view": view})))

    return lambda page: page.route_web_socket("**/live*", answer)


def drag(page, source, target):
    box = source.bounding_box()
    page.mouse.move(box["x"] + CORNER["x"], box["y"] + CORNER["y"])
    page.mouse.down()
    box = target.bounding_box()
    page.mouse.move(box["x"] + CORNER["x"], box["y"] + CORNER["y"], steps=3)
    page.mouse.up()


def test_eight_seats_fit_every_screen(site, visit):
    table = Table(site, [f"María de los Ángeles {number}" for number in range(8)], clock=300)
    table.give_turn_to(0)
    table.move(0, "draw")
    page = visit(table.link(0))
    for large in (False, True):
        button(page, "Menú").click()
        page.get_by_label("Cartas más grandes").set_checked(large)
        if large:
            assert_accessible(page)
        page.keyboard.press("Escape")
        for size in (PHONE, SIDEWAYS, TABLET, DESKTOP):
            page.set_viewport_size(size)
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            expect(page.locator(".plate")).to_have_count(8)
            assert_fits(page)
            assert page.evaluate(_CLASHES) == [], (size, large)
            if size is PHONE:
                assert page.locator(".held").first.bounding_box()["width"] > (110 if large else 95)
                assert_accessible(page)


def test_stray_taps_throw_nothing_and_draw_once(table, visit):
    page = visit(table.link(0))
    page.locator(".pile.stock").dblclick()
    expect(page.locator(".held")).to_have_count(8)
    card = held(page, hand(page)[0])
    card.dblclick(position=CORNER)
    expect(card).to_have_attribute("aria-pressed", "true")
    card.click(position=CORNER)
    page.locator(".pile.discards").click(force=True)
    expect(page.locator("[data-move=discard]")).to_be_disabled()
    assert len(table.view()["hand"]) == 8
    expect(page.locator(".loose-count b")).to_have_text(str(table.view()["points"]))
    expect(page.locator(".toast")).to_have_count(0)


def test_dragging_draws_arranges_and_throws(table, visit):
    page = visit(table.link(0))
    wait_for(page, "draw")
    first, *rest = hand(page)
    drag(page, page.locator(".held").first, page.locator(".held").last)
    expect(button(page, "Ordenar")).to_contain_text("a tu modo")
    taken = table.view()["top_discard"]
    drag(page, page.locator(".pile.discards"), page.locator(".held").first)
    expect(page.locator(".held")).to_have_count(8)
    page.reload()
    expect(page.locator(".held")).to_have_count(8)
    assert hand(page) == [*rest, first, taken]

    drag(page, page.locator(".held").first, page.locator(".pile.discards"))
    expect(page.locator(".held")).to_have_count(7)
    assert hand(page) == [*rest[1:], first, taken]
    assert table.view()["top_discard"] == rest[0]


def test_arranging_and_the_warning_before_a_risky_close(table, visit):
    groups = [["4o", "5o", "6o"], ["2c", "2e", "2b"]]
    view = table.view() | {
        "hand": ["12o", "2b", "5o", "2c", "3c", "4o", "2e", "6o"],
        "groups": groups,
        "scores": [99, 0],
        "legal_moves": ["discard 12o", "close 12o"],
        "closes": [{"card": "12o", "close": "loose", "points": 3, "wins": False, "may_go_out": True}],
    }
    page = visit(table.link(0), prepare=showing(view))
    expect(page.locator(".group-mark")).to_have_text(["Ligadas", "Ligadas"])
    for order in ("4o 5o 6o 2c 2e 2b 12o 3c", "4o 5o 6o 12o 2c 3c 2e 2b", "2c 2e 2b 3c 4o 5o 6o 12o"):
        assert hand(page) == order.split()
        button(page, "Ordenar").click()
    expect(button(page, "rey de oros, suelta")).to_be_visible()

    button(page, "Cerrar con 3").click()
    expect(page.get_by_role("dialog")).to_contain_text("llegarás a 102 puntos")
    with page.expect_request("**/moves") as sent:
        button(page, "Cerrar igualmente").click()
    assert sent.value.post_data_json["move"] == "close 12o"
    # The real table holds other cards, and its refusal is shown.
    expect(page.locator(".toast")).to_be_visible()


def test_the_end_of_a_round_explains_each_score(table, visit):
    ana = {
        "seat": 0,
        "groups": [["1o", "2o", "3o"], ["7c", "7e", "7b"]],
        "loose": ["2e"],
        "values": [2],
        "points": 2,
    }
    luis = {
        "seat": 1,
        "groups": [["9c", "10c", "11c", "12c"]],
        "loose": ["3b", "J"],
        "values": [3, 50],
        "points": 53,
    }
    for shown in (ana, luis):
        shown["grown"] = [[{"card": card, "laid_by": None} for card in group] for group in shown["groups"]]
    ana["grown"][0].append({"card": "4o", "laid_by": 1})
    laid = {"seat": 1, "card": "4o", "owner": 0, "group": 0}
    result = {"closer": 0, "close": "loose", "hands": [ana, luis], "lay_offs": [laid]}
    view = table.view() | {"phase": "results", "result": result, "legal_moves": ["next"]}
    page = visit(table.link(0), prepare=showing(view))
    closer, other = (page.locator(".show-down > li").nth(index) for index in (0, 1))
    expect(closer.locator(".shown-group").first.get_by_role("img", name="4 de oros")).to_be_visible()
    expect(other).to_contain_text("Le coloca a Ana el 4 de oros")
    expect(other).to_contain_text("Sueltas: 3 + 50 = 53")
    assert_accessible(page)

    view["result"] = result | {"close": "chinchon", "closer": 1, "lay_offs": []}
    page.emulate_media(reduced_motion="no-preference")
    page.reload()
    expect(page.locator(".results h1")).to_contain_text("¡Chinchón de Luis!")
    assert page.evaluate("document.querySelector('.shower').getAnimations({subtree: true}).length") > 10


_NOTE_MOTION = """window.seen = new Set();
new MutationObserver(() => {
    const stage = document.querySelector(".table")?.dataset.stage ?? "play";
    if (document.querySelector({draw: ".fan.open", cut: ".stock-top"}[stage] ?? ".flying")) seen.add(stage);
}).observe(document, {subtree: true, childList: true, attributes: true})"""


def test_cards_are_seen_to_move_unless_motion_is_reduced(site, visit):
    table = Table(site, ["Ana", "Luis"])
    turn = table.view()["turn"]
    moving, still = (
        visit(table.link(1 - turn), motion=motion, prepare=lambda page: page.add_init_script(_NOTE_MOTION))
        for motion in (True, False)
    )
    expect(still.locator(".latest")).to_contain_text("Repartes tú, que sacaste")
    expect(moving.locator(".prompt")).to_contain_text("Juega")
    table.move(turn, "draw")
    for page in (moving, still):
        expect(page.locator(".narrator")).to_contain_text("roba del mazo")
    moving.wait_for_function("() => seen.size === 4")
    assert still.evaluate("seen.size") == 0


def test_a_spectator_sees_phrases_and_a_resignation_but_no_hand(table, visit):
    page = visit(table.link(0))
    button(page, "Menú").click()
    button(page, "Invitar a mirar").click()
    watcher = visit(page.get_by_label("Enlace", exact=True).input_value())
    page.keyboard.press("Escape")
    expect(watcher.get_by_text("Estás mirando la partida.")).to_be_visible()
    expect(watcher.locator(".held, .fan.open, .action")).to_have_count(0)

    button(page, "Decir").click()
    button(page, "¡Suerte!").click()
    expect(watcher.locator(".bubble")).to_have_text("¡Suerte!")
    button(page, "Menú").click()
    button(page, "Abandonar la partida").click()
    button(page, "Abandonar", exact=True).click()
    expect(watcher.locator(".results h1")).to_contain_text("Gana Luis")


def test_a_hidden_tab_calls_the_player_with_its_title_and_a_chime(table, visit):
    table.give_turn_to(1)
    count_notes = """window.notes = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); }"""
    page = visit(table.link(0), prepare=lambda page: page.add_init_script(count_notes))
    button(page, "Menú").click()
    page.get_by_label("Sonido").check()
    page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(page).to_have_title("Partida · Chinchón")
    table.give_turn_to(0)
    expect(page).to_have_title("🔔 ¡Te toca! · Chinchón")
    page.wait_for_function("() => notes > 0")
