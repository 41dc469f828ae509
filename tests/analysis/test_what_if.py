from chinchon import View
from chinchon.analysis.what_if import Decision


def test_no_card_is_taken_from_a_stock_that_has_run_out():
    hand = "1e 2c 5e 5b 6o 8c 11o 11e"
    view = View.of(hand, list(View.of(hand).unseen.elements())[:35])
    changed = Decision(view, *view.legal_moves[:2]).with_gone(view.unseen).view
    assert (view.stock_size, changed) == (0, view)
