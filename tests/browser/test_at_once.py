"""A move shows before its answer, and comes back if it is not played."""

from playwright.sync_api import expect

from tests.browser.pages import wait_until
from tests.browser.player import CORNER, Table, accepted, hand, held, wait_for

_KEYS = "(cards) => cards.map((card) => card.dataset.key)"


def holding_moves(site, visit):
    """Ana's turn, on a line that delivers each move only when it is told to."""
    table, sent = Table(site, ["Ana", "Luis"]), []
    table.give_turn_to(0)
    page = visit(table.link(0), prepare=lambda page: page.route("**/moves", lambda route: sent.append(route)))
    wait_for(page, "draw")
    return table, page, lambda: wait_until(page, lambda: sent).pop()


def test_a_draw_and_a_throw_show_before_their_answers(site, visit):
    table, page, next_sent = holding_moves(site, visit)
    first, cards = hand(page)[0], page.locator(".held")
    page.locator("[data-move=draw]").click()
    expect(page.get_by_role("button", name="boca abajo")).to_have_attribute("data-waiting", "true")
    expect(page.locator(".prompt")).to_have_text("Un momento…")
    expect(page.locator("[data-move=take]")).to_be_disabled()
    keys = cards.evaluate_all(_KEYS)
    held(page, first).click(position=CORNER)

    next_sent().continue_()
    expect(accepted(page)).to_have_count(8)
    assert sorted(cards.evaluate_all(_KEYS)) == sorted(keys)
    assert sorted(hand(page)) == sorted(table.view()["hand"])

    page.locator("[data-move=discard]").click()
    expect(cards).to_have_count(7)
    expect(page.locator(".pile-top")).to_have_attribute("data-waiting", "true")
    assert len(table.view()["hand"]) == 8
    next_sent().continue_()
    expect(accepted(page)).to_have_count(7)
    assert table.view()["top_discard"] == first


def test_a_refused_throw_comes_back_to_its_place(site, visit):
    table, page, next_sent = holding_moves(site, visit)
    table.move(0, "draw")
    wait_for(page, "discard")
    before = hand(page)
    held(page, before[2]).click(position=CORNER)
    page.locator("[data-move=discard]").click()
    expect(page.locator(".held")).to_have_count(7)
    next_sent().fulfill(status=409, json={"code": "not_your_turn", "message": "No es tu turno."})
    expect(page.locator(".toast")).to_have_text("Tu jugada no se hizo. No es tu turno.")
    assert hand(page) == before
    expect(page.locator("[data-move=discard]")).to_be_enabled()


def test_a_take_that_is_overtaken_after_a_reload_is_undone_and_explained(site, visit):
    table, page, next_sent = holding_moves(site, visit)
    top = table.view()["top_discard"]
    page.locator("[data-move=take]").click()
    next_sent()
    page.reload()
    expect(held(page, top)).to_have_attribute("data-waiting", "true")
    table.move(0, "draw")
    next_sent().continue_()
    expect(page.locator(".toast", has_text="ya habías jugado desde otra pantalla")).to_be_visible()
    expect(accepted(page)).to_have_count(8)
    assert sorted(hand(page)) == sorted(table.view()["hand"])
