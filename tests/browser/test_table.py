"""The table itself: what fits on a screen, and what a finger can and cannot do."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, SIDEWAYS, TABLET, assert_accessible, button, choices, resize
from tests.browser.player import CORNER, Table, accepted, hand, held, wait_for
from tests.browser.sweep.scenes import about_to_close

_CLASHES = """() => {
    const boxes = (query) => [...document.querySelectorAll(query)].map((e) => [e, e.getBoundingClientRect()]);
    const parts = boxes(".plate, .pile, .prompt > div, .hand, .action, .arrange, .table-bar .button");
    const outside = parts.filter(([, b]) =>
        b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight);
    const meet = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const overlapping = parts.filter(([e, a]) => parts.some(([other, b]) => other !== e && meet(a, b)));
    const bubbles = boxes(".bubble").filter(([e, a]) =>
        parts.some(([other, b]) => meet(a, b) && !e.parentElement.contains(other)));
    return [...outside, ...overlapping, ...bubbles].map(([e]) => `${e.className}: ${e.textContent}`);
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


def setting(page, label, fold=None):
    button(page, "Menú").click()
    button(page, "Ajustes").click()
    if fold:
        page.get_by_text(fold).click()
    page.get_by_label(label).check()
    page.keyboard.press("Escape")


def test_eight_seats_and_their_phrases_fit_every_screen_without_scrolling(site, visit):
    table = Table(site, [f"María de los Ángeles {number}" for number in range(8)], clock=300)
    table.give_turn_to(0)
    table.move(0, "draw")
    page = visit(table.link(0))
    expect(page.locator(".plate")).to_have_count(8)
    assert len(set(page.locator(".short-name").all_inner_texts())) == 7
    for large in (False, True):
        if large:
            setting(page, "Cartas más grandes")
        for size in (PHONE, SIDEWAYS, TABLET, DESKTOP):
            resize(page, size)
            assert page.evaluate(_CLASHES) == [], (size, large)
            if size is PHONE:
                assert page.locator(".held").first.bounding_box()["width"] > (80 if large else 55)
    resize(page, PHONE)
    for seat in (0, 1, 4, 7):
        table.post("phrases", seat, phrase="well_played")
    page.wait_for_function(f"() => document.querySelector('.left .bubble') && !({_CLASHES})().length")


def test_the_dealers_mark_leaves_ones_own_name_clear(table, visit):
    page = visit(table.link(table.view()["dealer"]))
    for size in (PHONE, SIDEWAYS, DESKTOP):
        resize(page, size)
        mark, name = (
            page.locator(f".plate.own {part}").bounding_box() for part in (".dealer", ".plate-name")
        )
        assert any(
            mark[start] + mark[length] <= name[start] + 1
            for start, length in (("x", "width"), ("y", "height"))
        ), size


def test_a_zoomed_page_keeps_its_piles_and_cards(table, visit):
    page = visit(table.link(0), {"width": 180, "height": 320})
    expect(page.locator(".pile.stock")).to_be_in_viewport()
    assert page.locator(".pile.stock").bounding_box()["width"] >= 44
    page.locator(".pile.stock").click()
    expect(accepted(page)).to_have_count(8)
    page.locator(".held").last.click(position=CORNER)
    page.locator("[data-move=discard]").click()
    expect(accepted(page)).to_have_count(7)


def test_stray_taps_throw_nothing_and_draw_once(table, visit):
    page = visit(table.link(0))
    page.locator(".pile.stock").dblclick()
    expect(accepted(page)).to_have_count(8)
    page.locator(".pile.discards").click(force=True)
    expect(page.locator("[data-move=discard]")).to_be_disabled()
    card = held(page, hand(page)[0])
    card.dblclick(position=CORNER)
    expect(card).to_have_attribute("aria-pressed", "true")
    assert len(table.view()["hand"]) == 8
    expect(page.locator(".loose-count")).to_contain_text(f"{table.view()['points']} punto")
    expect(page.locator(".toast")).to_have_count(0)


def test_a_hint_covers_nothing_keeps_its_card_chosen_and_closes_on_escape(site, visit):
    table = Table(site, ["Ana", "Luis"], hints=True)
    table.give_turn_to(0)
    table.move(0, "draw")
    page = visit(table.link(0))
    button(page, "Pista").click()
    advised = page.locator(".held[data-glow=true]")
    advised.click(position=CORNER)
    expect(advised).to_have_attribute("aria-pressed", "true")
    assert page.evaluate(_CLASHES) == []
    page.keyboard.press("Escape")
    expect(page.locator(".hint")).to_have_count(0)
    expect(page.locator("[data-move=discard]")).to_be_enabled()


@pytest.mark.parametrize("memory_aid", [True, False])
def test_seats_tell_the_round_unless_it_is_a_test_of_memory(site, visit, memory_aid):
    table = Table(site, ["Ana", "Luis"], memory_aid=memory_aid)
    table.give_turn_to(1)
    taken, thrown = table.view()["top_discard"], table.view(1)["hand"][0]
    table.move(1, "take")
    table.move(1, f"discard {thrown}")
    page = visit(table.link(0))
    wait_for(page, "draw")

    def cards_in(place):
        return page.locator(f"{place} .card-index").evaluate_all("all => all.map((e) => e.dataset.card)")

    assert cards_in(".plate-did") == ([taken, thrown] if memory_aid else [])
    assert cards_in(".plate-holds") == ([taken] if memory_aid else [])
    page.locator(".seat").click()
    if memory_aid:
        expect(page.locator(".round-moves ol > li").first).to_contain_text(re.compile("Luis.*tomó.*tiró"))
        assert_accessible(page)
    else:
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_quick_throw_makes_a_turn_two_taps_and_a_new_speed_reaches_the_table(table, visit):
    page = visit(table.link(0))
    setting(page, "Tirar con un toque", "ritmo y toques")
    setting(page, "Rápido", "ritmo y toques")
    page.locator(".pile.stock").click()
    expect(accepted(page)).to_have_count(8)
    card = hand(page)[-1]
    held(page, card).click(position=CORNER)
    expect(accepted(page)).to_have_count(7)
    assert (table.view()["top_discard"], table.view()["pace"]) == (card, 0.2)


def test_dragging_draws_arranges_and_throws(table, visit):
    page = visit(table.link(0))
    wait_for(page, "draw")
    first, *rest = hand(page)
    drag(page, page.locator(".held").first, page.locator(".held").last)
    expect(button(page, "Ordenar")).to_contain_text("por grupos")
    taken = table.view()["top_discard"]
    drag(page, page.locator(".pile.discards"), page.locator(".held").first)
    expect(accepted(page)).to_have_count(8)
    page.reload()
    expect(accepted(page)).to_have_count(8)
    assert hand(page) == [*rest, first, taken]
    expect(page.locator(".held").last).to_have_attribute("data-fresh", "nueva")

    drag(page, page.locator(".held").first, page.locator(".pile.discards"))
    expect(accepted(page)).to_have_count(7)
    assert hand(page) == [*rest[1:], first, taken]
    assert table.view()["top_discard"] == rest[0]


def test_arranging_and_the_warning_before_a_risky_close(table, visit):
    groups = [["4o", "5o", "6o"], ["2c", "2e", "2b"]]
    view = table.view() | {
        "hand": ["12o", "2b", "5o", "2c", "3c", "4o", "2e", "6o"],
        "groups": groups,
        "pairs": [],
        "scores": [99, 0],
        "legal_moves": ["discard 12o", "close 12o"],
        "closes": [{"card": "12o", "close": "loose", "points": 3, "wins": False, "may_go_out": True}],
    }
    page = visit(table.link(0), prepare=showing(view))
    expect(page.locator(".group-mark")).to_have_text(["Ligadas", "Ligadas"])
    for name, order in (
        ("por palos", "4o 5o 6o 12o 2c 3c 2e 2b"),
        ("por número", "2c 2e 2b 3c 4o 5o 6o 12o"),
        ("por grupos", "4o 5o 6o 2c 2e 2b 3c 12o"),
    ):
        button(page, f"Ordenar {name}").dblclick()
        assert hand(page) == order.split()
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
    closer, other = (page.locator(".shown").nth(index) for index in (0, 1))
    expect(closer.locator(".shown-group").first.get_by_role("img", name="4 de oros")).to_be_visible()
    expect(other).to_contain_text("Te coloca el 4 de oros")
    expect(other).to_contain_text("Sueltas: 3 + 50 = 53")
    assert_accessible(page)


# Holds every animation of the show-down still, and notes what each would change.
_HOLD_THE_SHOW = """window.acted = new Set();
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, options) {
    const animation = animate.call(this, frames, options);
    if (this.closest(".results")) {
        animation.pause();
        for (const frame of frames) for (const property in frame) acted.add(property);
    }
    return animation;
}"""


def test_the_show_down_is_acted_once_and_a_tap_skips_it(site, visit):
    table, closer, close = about_to_close(site, 2)
    page = visit(
        table.link(1 - closer), motion=True, prepare=lambda page: page.add_init_script(_HOLD_THE_SHOW)
    )
    expect(page.locator(".prompt")).to_contain_text("Juega")
    table.move(closer, close)
    expect(page.locator(".pile-top")).to_have_attribute("data-closed", "true")
    expect(page.locator(".shown .back")).to_have_count(14)
    expect(button(page, "Siguiente ronda")).to_have_count(0)
    assert set(page.evaluate("[...acted]")) <= {"transform", "opacity", "offset", "easing"}
    page.mouse.click(180, 320)
    for _ in ("skipped", "reloaded"):
        expect(button(page, "Siguiente ronda")).to_be_visible()
        expect(page.locator(".shown-why").last).to_contain_text("ueltas")
        expect(page.locator(".shown .back")).to_have_count(0)
        page.reload()


def test_a_double_tap_on_the_next_round_does_not_draw(site, visit):
    table, closer, close = about_to_close(site, 2)
    table.move(closer, close)
    leader = table.view()["dealer"]
    table.move(1 - leader, "next")
    page = visit(table.link(leader))
    # The page's time stands still between the two taps however slow the machine is.
    page.clock.install()
    box = button(page, "Siguiente ronda").bounding_box()
    spot = (box["x"] + box["width"] * 0.75, box["y"] + box["height"] / 2)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.mouse.click(*spot)
    expect(page.locator("[data-move=take]")).to_be_visible()
    page.mouse.click(*spot)
    page.clock.resume()
    page.locator("[data-move=draw]").click()
    expect(accepted(page)).to_have_count(8)
    assert table.view()["history"][-1]["action"] == "draw"


def test_the_score_sheet_opens_at_the_latest_round_under_its_names(table, visit):
    row = {"points": [1, 2], "closer": 0, "chinchon": False, "went_out": [], "restarts": [None, None]}
    view = table.view() | {"sheet": [row | {"totals": [n, 2 * n]} for n in range(1, 31)], "scores": [30, 60]}
    view["players"][1] |= {"out": True, "resigned": True}
    page = visit(table.link(0), prepare=showing(view))
    button(page, "Puntos", exact=True).click()
    for part in ("tbody tr:last-child", "thead", "tfoot"):
        expect(page.locator(f".score-sheet {part}")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".score-sheet tbody tr").first).not_to_be_in_viewport()
    expect(page.locator(".score-sheet tfoot td")).to_have_text(["30", "60 abandonó"])


_NOTE_MOTION = """window.seen = new Set();
new MutationObserver(() => {
    const stage = document.querySelector(".table")?.dataset.stage ?? "play";
    const sign = {draw: ".drawn-for-dealer", cut: ".stock-top"}[stage] ?? ".flying";
    if (document.querySelector(sign)) seen.add(stage);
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
        expect(page.locator(".latest")).to_contain_text("roba del mazo")
    moving.wait_for_function("() => seen.size === 4")
    assert still.evaluate("seen.size") == 0


def test_a_spectator_sees_phrases_and_a_resignation_but_no_hand(table, visit):
    page = visit(table.link(0))
    button(page, "Menú").click()
    page.get_by_text("Reglas y más").click()
    button(page, "Invitar a mirar").click()
    watcher = visit(page.get_by_label("Enlace", exact=True).input_value())
    page.keyboard.press("Escape")
    expect(watcher.get_by_text("Estás mirando la partida.")).to_be_visible()
    expect(watcher.locator(".held, .seat .card, .action")).to_have_count(0)

    button(page, "Decir").click()
    expect(button(page, "¡Gracias!")).to_be_visible()
    assert len(choices(page)) <= 12
    page.get_by_text("Más frases").click()
    button(page, "¡Suerte!").click()
    expect(watcher.locator(".bubble")).to_have_text("¡Suerte!")
    button(page, "Menú").click()
    button(page, "Abandonar la partida").click()
    button(page, "Abandonar", exact=True).click()
    expect(watcher.locator(".results h1")).to_contain_text("Gana Luis")


def test_a_rival_greets_and_the_short_menu_opens_with_no_network(visit):
    page = visit()
    button(page, "Jugar ahora").click()
    expect(page.locator(".bubble")).to_have_text(re.compile("Ya empezamos|los deberes"))
    page.context.set_offline(True)
    button(page, "Menú").click()
    expect(button(page, "Ajustes")).to_be_visible()
    assert len(choices(page)) <= 5
    button(page, "Ajustes").click()
    page.get_by_text("ritmo y toques").click()
    page.get_by_label("Frases y gestos").uncheck()
    expect(page.locator(".bubble, [data-mood]")).to_have_count(0)


def test_a_hidden_tab_calls_the_player_with_its_title_a_chime_and_a_shake(table, visit):
    table.give_turn_to(1)
    count_notes = """window.notes = 0;
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (at) { notes++; start.call(this, at); };
        navigator.vibrate = () => (window.shaken = true)"""
    page = visit(table.link(0), prepare=lambda page: page.add_init_script(count_notes))
    button(page, "Menú").click()
    button(page, "Ajustes").click()
    expect(page.get_by_role("dialog").get_by_label("Sonido")).to_be_checked()
    page.get_by_text("ritmo y toques").click()
    page.get_by_label("Vibrar").check()
    page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(page).to_have_title("Partida · Chinchón")
    table.give_turn_to(0)
    expect(page).to_have_title("🔔 ¡Te toca! · Chinchón")
    page.wait_for_function("() => notes > 0 && window.shaken")
