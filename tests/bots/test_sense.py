"""Whatever the network has learned, `master` makes no plain mistake and stalls no round."""

from dataclasses import replace

import pytest

from chinchon import Action, Game, Rules, arrange, parse_cards
from chinchon.bots import make_bot
from chinchon.bots.hurry import hurried_move
from chinchon.bots.master import MasterBot, deciding
from chinchon.bots.master.backend.plain import PLAIN
from chinchon.bots.master.sense import odd_moves, points_kept
from chinchon.core.hands.arranging import without
from chinchon.core.play.view import Step
from tests.tables import play, stacked


@pytest.fixture(params=["machine code", "plain Python"])
def master(request, monkeypatch):
    if request.param == "machine code":
        return MasterBot()
    monkeypatch.setattr(deciding, "backend", lambda: PLAIN)
    return MasterBot(effort=0)


def drawn(hand, **table):
    """Seat 0's view after drawing the last of these cards."""
    *seven, last = hand.split()
    return play(stacked(" ".join(seven), "", up="12e", stock=last, **table), "draw").view(0)


def test_it_keeps_nothing_loose_for_the_same_chinchon_draw(master):
    move = master.choose(drawn("5b 6b 7b 9b 10b 11b 12b 8o", totals=(100, 30)))
    assert str(move.card) == "8o"


def test_it_closes_with_the_cheaper_card(master):
    assert str(master.choose(drawn("2e 5c 6b 7b 8b 10b 10e 10o", totals=(68, 89))).card) == "5c"


def test_it_keeps_its_set(master):
    view = drawn("J 2c 3o 4c 4e 5b 5c 5e", totals=(10, 15))
    assert len(arrange(without(view.hand, master.choose(view).card)).loose) == 1


def test_it_keeps_a_dearer_card_that_it_is_sure_to_lay_off(master):
    game = stacked("5o 5e 5b 6b 7b 10b 10e", "1c 3e 6e 8o 9c 11c 12c", up="12e", stock="10o 8b 5c 2e")
    play(game, "draw, discard 5o, take, discard 12c, draw, discard 5e, take, discard 11c")
    play(game, "draw, discard 5b, take, discard 9c, draw")
    view = game.view(0)
    closes = tuple(move for move in view.legal_moves if move.action is Action.CLOSE)
    assert [str(move) for move in closes] == ["close 5c", "close 2e"]
    assert master.choose(replace(view, legal_moves=closes)) == closes[1]


@pytest.mark.parametrize(
    ("hand", "odd"),
    [
        ("1o 2o 5c 5e 8o 10c 4b 11e", ""),
        ("1o 2o J 7e 8o 10c 4b 11e", "1o 2o J"),
        ("5c 5e 5o 1b 3c 8o 10c 11e", "5c 5e 5o"),
        ("2c 4c 5c 7c 8c 11c 11e 11o", ""),  # for a chinchón
        ("2c 4c 5c 7c 8c 2e 2o 11o", "2c 2e 2o"),
        ("4b 5b 7b 8b 9b 10b 10c 10e", "7b 8b 9b 10b"),  # the set may go, for a chinchón
    ],
)
def test_which_discards_are_odd(hand, odd):
    view = drawn(hand)
    found = {move.card for move in odd_moves(view, points_kept(view)) if move.action is Action.DISCARD}
    assert found == set(parse_cards(odd))


@pytest.mark.parametrize(("up", "odd"), [("12e", ["take"]), ("1o", []), ("8c", []), ("J", ["draw"])])
def test_which_draws_are_odd(up, odd):
    view = stacked("2c 3c 4c 5c 6c 3e 3b", "", up=up).view(0)
    assert list(map(str, odd_moves(view, points_kept(view)))) == odd


def late(view, turns):
    return replace(view, history=(*view.history, *[Step("discard", 1, view.discards[0])] * turns))


def test_only_a_round_that_drags_on_is_hurried():
    view = drawn("3c 4c 5c 6c 7c 4o 12o 8c", totals=(80, 0))
    assert hurried_move(late(view, 59)) is None
    assert str(hurried_move(late(view, 60))) == "close 12o"


def test_nobody_is_hurried_into_a_close_that_puts_them_out():
    view = drawn("3c 4c 5c 6c 7c 4o 12o 8c", totals=(98, 0))
    assert hurried_move(late(view, 60)) is None
    assert str(hurried_move(late(view, 100))) in ("discard 4o", "discard 12o")


def test_hurrying_ends_a_round_in_which_four_greedy_bots_hoard_the_low_cards():
    def longest(choose):
        game, turns = Game(4, Rules.preset("cuarenta"), seed=0), 0
        while game.winner is None and game.round <= 6:
            game.play(choose(game.view(game.turn)))
            turns = max(turns, game.state.round.turns)
        return turns

    greedy = make_bot("greedy").choose
    assert longest(lambda view: hurried_move(view) or greedy(view)) <= 150 < longest(greedy)
