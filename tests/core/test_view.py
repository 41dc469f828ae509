"""What a view works out from what the table saw."""

from chinchon import Rules, parse_cards
from tests.tables import play, stacked

CLOSER = "1o 2o 3o 7c 7e 7b 4e"


def test_cards_seen_taken_are_known_until_they_are_thrown():
    game = play(stacked("12o 11o", "10b", up="5c", stock="6c"), "take, discard 12o, take, discard 10b, take")
    assert game.view(None).known_cards == (tuple(parse_cards("5c 10b")), tuple(parse_cards("12o")))
    play(game, "discard 5c, draw, discard 12o")
    assert game.view(1).known_cards == (tuple(parse_cards("10b")), ())


def test_the_first_turn_lasts_until_the_first_throw_and_may_bar_a_close():
    game = stacked(CLOSER, "", stock="12b 11b 10b", rules=Rules(close_first_lap=False))
    view = play(game, "draw").view(0)
    assert (view.first_turn, view.allowed_closings(), view.hand_sizes) == (True, {}, (8, 7))
    view = play(game, "discard 12b, draw, discard 11b, draw").view(0)
    assert (view.first_turn, list(view.allowed_closings())) == (False, parse_cards("10b"))


def test_the_results_view_shows_the_round_that_ended_and_nothing_of_the_next():
    game = play(stacked(CLOSER, "", stock="12b", rules=Rules(limit=500)), "draw, close 12b")
    now, ended = game.view(0), game.results_view(0)
    assert (now.round, now.result, now.dealer) == (2, None, 0)
    assert (ended.round, ended.result.closer, ended.dealer) == (1, 0, 1)
    assert (ended.hand, ended.rows) == (tuple(parse_cards(CLOSER)), now.rows)
    assert game.results_view(game.turn).legal_moves == game.results_view(None).hand == ()
