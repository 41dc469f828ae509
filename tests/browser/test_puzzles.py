from urllib.parse import parse_qs, urlencode

from playwright.sync_api import expect

from tests.browser.pages import SHORT_PHONE, TAP_SHIELD, button, control, resize, wait_until
from tests.browser.sweep.puzzle_scenes import BANK


def posed(page, after=None):
    def in_address():
        text = parse_qs(page.url.partition("?")[2]).get("p", [None])[0]
        return next((each for each in BANK if each["position"] == text and each != after), None)

    puzzle = wait_until(page, in_address)
    expect(page.locator(".coach")).to_contain_text("¿")
    return puzzle


def test_a_puzzle_is_judged_by_its_first_try_and_outlives_a_reload(visit):
    page = visit("/problemas?tema=take")
    first = posed(page)
    assert (first["theme"], first["difficulty"]) == ("take", 1)
    [(wrong, fault)] = first["wrong"].items()
    page.locator(f"[data-move={wrong}]").click()
    expect(page.locator(".coach")).to_contain_text(fault["es"])
    page.reload()
    assert posed(page) == first
    page.locator(f"[data-move={first['answer']}]").click()
    expect(page.locator(".coach")).to_contain_text(f"¡Esa es! {first['reason']['es']}")

    control(page, "Preguntar al maestro").click()
    page.wait_for_url("**/analisis?*")
    assert parse_qs(page.url.partition("?")[2])["p"] == [first["position"]]
    page.go_back()
    button(page, "Otro problema").click()
    second = posed(page, after=first)
    assert second["theme"] == "take"
    page.locator(f"[data-move={second['answer']}]").click()

    button(page, "Temas").click()
    expect(page.get_by_role("dialog")).to_contain_text("Llevas 1 de 2 a la primera")
    button(page, "Leer al rival").click()
    assert posed(page, after=second)["theme"] == "rival"
    expect(page.locator(".seen")).to_contain_text("El rival tomó")

    page.goto("/")
    button(page, "Más opciones").click()
    expect(control(page, "Problemas y consejos")).to_be_visible()
    expect(page.get_by_text("Por enviar")).to_have_count(0)


def test_a_new_puzzle_takes_no_late_tap_and_the_longest_answer_leaves_the_hand_in_sight(visit):
    def length(puzzle):
        return len(puzzle["reason"]["es"]) + 50 * (len(puzzle["position"].split()) > 19)

    page = visit(f"/problemas?{urlencode({'p': max(BANK, key=length)['position']})}")
    resize(page, SHORT_PHONE)
    button(page, "Solución").click()
    expect(page.locator(".coach")).to_contain_text("Lo mejor es")
    assert page.locator(".table-layout").evaluate("(table) => table.scrollHeight - table.clientHeight") == 0

    # Watched from within the page, since a busy test could miss half a second.
    assert button(page, "Otro problema").evaluate(
        """(next, shield) => new Promise((done) => {
            const {x, y} = next.getBoundingClientRect();
            const beneath = () => document.elementFromPoint(x + 9, y + 9);
            const look = () => next.isConnected || done(beneath().matches(shield));
            new MutationObserver(look).observe(document.body, {childList: true, subtree: true});
            next.click();
        })""",
        TAP_SHIELD,
    )
