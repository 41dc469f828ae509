"""Turns, closing and the ends of a round, on stacked decks."""

from collections import Counter

import numpy as np
import pytest

from chinchon import Game, IllegalMoveError, NotationError, Record, Rules, RulesError, parse_cards
from chinchon.core.cards import texts
from chinchon.core.play.events import Dealt, Reshuffled, Scored
from tests.tables import every_card, play, stacked

CLOSER = "1o 2o 3o 7c 7e 7b 2e"
NOTHING = "12o 11c 10e 9b 5c 6b 8e"  # 61 points, and none of it fits on CLOSER's groups


def refusal(game, move):
    before = Record.of(game), game.view(game.turn)
    with pytest.raises(IllegalMoveError) as caught:
        game.play(move)
    assert (Record.of(game), game.view(game.turn)) == before
    assert caught.value.say("es") != caught.value.say("en")
    return caught.value.code


def throw_what_is_drawn(game, turns, how="draw"):
    for _ in range(turns):
        game.play(how)
        game.play(f"discard {game.view(game.turn).hand[-1]}")


@pytest.mark.parametrize("players", range(2, 9))
def test_the_deal_goes_card_by_card_from_the_dealers_right(players):
    game = Game(players, seed=players)
    deal = game.state.events[1]
    assert (deal.dealer, deal.cutter) == (game.dealer, (game.dealer - 1) % players)
    assert game.turn == (game.dealer + 1) % players
    for place in range(players):
        hand = game.view((game.turn + place) % players).hand
        assert hand == tuple(deal.deck[place + lap * players] for lap in range(7))
    view = game.view(game.turn)
    assert view.top_discard == deal.deck[7 * players]
    assert view.stock_size == (50 if players < 5 else 100) - 7 * players - 1
    assert (game.round, game.scores, game.winner) == (1, (0,) * players, None)
    game.play("draw")
    assert game.view(game.turn).hand[-1] == deal.deck[7 * players + 1]


def test_the_highest_rank_deals_and_jokers_and_ties_draw_again():
    seen = Counter()
    for seed in range(60):
        rules = Rules(wild_ace=seed % 2 == 0, figure_points=(1, 1, 1))
        drawn = Game(5, rules, seed).state.events[0]
        draws, tied = iter(drawn.draws), [0, 1, 2, 3, 4]
        while len(tied) > 1:
            ranks = {}
            while len(ranks) < len(tied):
                seat, card = next(draws)
                assert seat == tied[len(ranks)]
                seen["joker"] += rules.is_joker(card)
                if not rules.is_joker(card):
                    ranks[seat] = card.rank
            tied = [seat for seat in tied if ranks[seat] == max(ranks.values())]
            seen["tie"] += len(tied) > 1
        assert ([drawn.dealer], list(draws)) == (tied, [])
    assert seen["joker"] > 5 < seen["tie"]


def test_a_seed_fixes_the_game_and_no_seed_gives_a_fresh_one():
    assert Game(seed=7) == Game(seed=7)
    assert Game(seed=7).view(0).hand != Game(seed=8).view(0).hand
    assert Game().seal != Game().seal


@pytest.mark.parametrize("players", [1, 9, 0, "4", 2.0, True, None])
def test_a_table_seats_two_to_eight(players):
    with pytest.raises(RulesError) as caught:
        Game(players)
    assert caught.value.details["field"] == "players"


def test_play_goes_to_the_right():
    game = stacked("", "", "")
    turns = []
    for _ in range(4):
        turns.append(game.turn)
        throw_what_is_drawn(game, 1)
    assert turns == [0, 1, 2, 0]


def test_only_the_card_thrown_leaves():
    game = play(stacked("5o 5c", ""), "draw, discard 5c")
    assert {"5o", "5c"} & set(texts(game.view(0).hand)) == {"5o"}
    game = play(stacked("5c 5c", "", rules=Rules(packs=2)), "draw, discard 5c")
    assert texts(game.view(0).hand).count("5c") == 1
    assert len(game.view(0).hand) == 7


def test_the_card_just_taken_and_a_joker_may_be_thrown():
    game = play(stacked("", "J", up="9c"), "take, discard 9c, draw, discard J")
    assert texts(game.view(None).discards) == ["9c", "J"]
    game.play("take")
    assert str(game.view(0).hand[-1]) == "J"


def test_the_card_thrown_to_close_counts_for_nothing():
    game = play(stacked(CLOSER, NOTHING, stock="4b"), "draw, close 4b")
    assert game.scores == (2, 61)
    assert play(stacked(CLOSER, NOTHING, stock="4b"), "draw, close 2e").scores == (4, 61)


def test_closing_is_a_choice():
    game = play(stacked(CLOSER, NOTHING, stock="4b"), "draw")
    assert [str(move) for move in game.legal_moves()[8:]] == ["close 4b", "close 2e"]
    game.play("discard 4b")
    assert (game.round, game.turn, game.scores) == (1, 1, (0, 0))


@pytest.mark.parametrize(
    ("hand", "rules", "scores"),
    [
        ("1o 2o 3o 4o 7c 7e 7b", {}, (-10, 61)),
        ("1o 2o 3o 4o 7c 7e 7b", {"all_grouped_points": -15}, (-15, 61)),
        ("1o 2o 3o J 5o 6o 7o", {}, (-20, 61)),
        ("1o 2o 3o J 5o 6o 7o", {"joker_run_points": (-50, -25)}, (-50, 61)),
        ("1o 2o 3o J J 6o 7o", {"joker_run_points": (-50, -25)}, (-25, 61)),
        ("1c 2c 3c 1b 2b 3b 9o", {"close_max": 9}, (9, 61)),
        ("3o 4o 5o 6o 7o 1c 3e", {"close_sum": True}, (4, 61)),
        ("1e 2e 3e 4e 5e 6e 7e", {"chinchon_points": -100}, (-100, 61)),  # the 8e may not be laid off
    ],
)
def test_what_each_close_scores(hand, rules, scores):
    game = play(stacked(hand, NOTHING, stock="12b", rules=Rules(**rules)), "draw, close 12b")
    assert (game.scores, game.winner, game.round) == (scores, None, 2)


def test_a_chinchon_wins_at_once_and_nobody_scores():
    game = stacked("", "3e 4e 5e 6e 7e 8e 9e", "", stock="12o 12b", totals=(-30, 99, 99))
    play(game, "draw, discard 12o, draw, close 12b")
    assert (game.winner, game.scores, game.turn, game.legal_moves()) == (1, (-30, 99, 99), None, ())
    assert refusal(game, "draw") == "game_over"


def test_the_show_down_runs_from_the_closer_to_the_right():
    # The run has one place for a rey, and seat 2 shows before seat 0.
    hands = "12o 9b 10c 5c 6b 2c 3e", "9o 10o 11o 7c 7e 7b 1e", "12o 10e 11c 5b 8c 4e 2b"
    game = stacked(*hands, stock="8b 8e", rules=Rules(packs=2))
    assert play(game, "draw, discard 8b, draw, close 8e").scores == (47, 1, 40)


def test_each_refusal_has_its_own_code():
    game = stacked(CLOSER, NOTHING, stock="6e")
    assert [refusal(game, move) for move in ("discard 1o", "close 1o", "reenter", "retire")] == [
        *["draw_first"] * 2,
        *["no_offer"] * 2,
    ]
    game.play("draw")
    assert refusal(game, "draw") == refusal(game, "take") == "already_drawn"
    assert refusal(game, "discard 12o") == refusal(game, "close 12o") == "not_in_hand"
    assert refusal(game, "close 2e") == "cannot_close"


@pytest.mark.parametrize(
    "move", ["", "dance", "draw 7o", "discard", "discard 7o 7c", "close 13o", None, 3, []]
)
def test_what_is_no_move_is_bad_notation(move):
    with pytest.raises(NotationError):
        Game(seed=1).play(move)


@pytest.mark.parametrize("hand", [CLOSER, "1o 2o 3o 4o 5o 6o 7o"])
def test_the_house_may_bar_closing_on_ones_own_first_turn(hand):
    game = stacked("", hand, stock="12o 12b 12c 12e", rules=Rules(close_first_lap=False))
    play(game, "draw, discard 12o, draw")
    assert refusal(game, "close 12b") == "first_lap"
    play(game, "discard 12b, draw, discard 12c, draw, close 12e")
    assert game.state.result.closer == 1


@pytest.mark.parametrize(("total", "allowed"), [(98, True), (99, False)])
def test_the_house_may_bar_a_close_that_puts_the_closer_out(total, allowed):
    # The 2e could be laid off on the other hand's run, but the rule looks at the cards before that.
    game = stacked(CLOSER, "3e 4e 5e", stock="12b", rules=Rules(close_over_limit=False), totals=(total, 0))
    game.play("draw")
    assert ("close 12b" in map(str, game.legal_moves())) == allowed
    assert allowed or refusal(game, "close 12b") == "close_over_limit"


def test_by_default_a_closer_may_go_out():
    game = play(stacked(CLOSER, NOTHING, stock="12b", totals=(99, 0)), "draw, close 12b")
    assert (game.scores, game.winner) == ((101, 61), 1)


def test_an_empty_stock_is_made_again_from_the_discards_at_the_end_of_the_turn():
    game = stacked("", "")
    throw_what_is_drawn(game, 34)
    game.play("draw")
    pile = game.view(None).discards
    assert (game.view(None).stock_size, len(pile)) == (0, 35)
    last = game.view(game.turn).hand[0]
    game.play(f"discard {last}")
    stock = game.state.events[-1].stock
    assert (game.view(None).discards, game.view(None).stock_size) == ((last,), 35)
    assert Counter(stock) == Counter(pile)
    assert stock not in (pile, pile[::-1])
    assert every_card(game) == Counter(game.state.cards)
    game.play("draw")
    assert game.view(game.turn).hand[-1] == stock[0]


def test_closing_on_the_last_card_of_the_stock_brings_no_reshuffle():
    game = stacked("", "", "", CLOSER, "", rules=Rules(pack=40, jokers=0, packs=1, max_reshuffles=0))
    throw_what_is_drawn(game, 3)
    play(game, f"draw, close {game.state.round.stock[0]}")
    assert game.state.result.closer == 3
    assert not any(isinstance(event, Reshuffled) for event in game.state.events)


@pytest.mark.parametrize("most", [0, 1, 2])
def test_the_house_may_limit_reshuffles(most):
    game = stacked(CLOSER, "4o 11c 10e 9b 5c 6b 8e", rules=Rules(max_reshuffles=most))
    throw_what_is_drawn(game, 35 * (most + 1) - 1)
    assert game.round == 1
    throw_what_is_drawn(game, 1)
    assert (game.round, game.scores, game.state.result.closer) == (2, (2, 53), None)
    assert sum(isinstance(event, Reshuffled) for event in game.state.events) == most


def test_a_round_ends_after_400_turns_with_no_bonus_and_no_laying_off():
    game = stacked("1o 2o 3o 4o 7c 7e 7b", "5o 11c 10e 9b 5c 6b 8e")
    throw_what_is_drawn(game, 399, "take")
    assert game.round == 1
    throw_what_is_drawn(game, 1, "take")
    assert (game.round, game.scores) == (2, (0, 54))


def test_a_close_on_the_400th_turn_counts():
    game = stacked(NOTHING, "1o 2o 3o 4o 7c 7e 7b", up="12b")
    throw_what_is_drawn(game, 399, "take")
    assert play(game, "take, close 12b").scores == (61, -10)


def test_the_deal_passes_right_and_a_player_who_is_out_takes_no_part():
    game = stacked(NOTHING, CLOSER, "", "", stock="12b 12c", totals=(90, -900, -900, -900))
    play(game, "draw, discard 12b, draw, close 12c")
    deal = game.state.events[-1]
    assert (game.dealer, deal.cutter, game.turn) == (1, 3, 2)
    assert (game.view(0).hand, game.view(0).legal_moves, game.view(0).playing) == ((), (), (1, 2, 3))
    assert game.view(1).stock_size == 50 - 22
    for _ in range(3):
        throw_what_is_drawn(game, 400, "take")
    events = game.state.events[game.state.events.index(deal) :]
    assert [event.dealer for event in events if isinstance(event, Dealt)] == [1, 2, 3, 1]
    assert all(0 not in event.seats for event in events if isinstance(event, Scored))
    assert all(getattr(event, "seat", None) != 0 for event in events)
    assert game.scores[0] == 151


def offered():
    game = stacked(
        CLOSER, NOTHING, "", "", stock="12b", rules=Rules(reentries=1), totals=(70, 90, -200, -200)
    )
    return play(game, "draw, close 12b")


def test_the_next_round_waits_for_the_answer_to_a_reentry():
    game = offered()
    assert (game.round, game.turn, texts(game.legal_moves())) == (1, 1, ["reenter", "retire"])
    assert refusal(game, "draw") == "answer_offer"
    game.play("reenter")
    assert (game.round, game.dealer, len(game.view(1).hand)) == (2, 0, 7)
    assert game.scores[1] == game.scores[0] >= 70
    assert game.view(None).reentries_used == (0, 1, 0, 0)


@pytest.mark.parametrize("decline", [lambda game: game.play("retire"), lambda game: game.resign(1)])
def test_a_reentry_can_be_declined(decline):
    decline(game := offered())
    assert (game.round, game.view(None).playing, game.scores[1]) == (2, (0, 2, 3), 151)


@pytest.mark.parametrize("seat", [0, 1])
def test_when_one_of_two_resigns_the_other_wins(seat):
    game = play(stacked("", ""), "draw")
    game.resign(seat)
    assert (game.winner, game.turn) == (1 - seat, None)
    with pytest.raises(IllegalMoveError, match="over"):
        game.resign(1 - seat)


def test_the_round_goes_on_without_a_player_who_resigned():
    game = play(stacked("", CLOSER, NOTHING, stock="12b"), "take")
    game.resign(0)
    assert (game.turn, texts(game.legal_moves()), game.view(0).hand) == (1, ["draw"], ())
    assert refusal(game, "take") == "nothing_to_take"
    with pytest.raises(IllegalMoveError, match="already out"):
        game.resign(0)
    assert play(game, "draw, close 12b").scores == (0, 2, 61)
    assert (game.dealer, game.view(1).stock_size) == (1, 35)


def test_resigning_out_of_turn_leaves_the_turn_alone():
    game = play(stacked("", "", ""), "draw")
    game.resign(1)
    assert (game.turn, len(game.view(0).hand)) == (0, 8)
    game.play(game.legal_moves()[0])
    assert game.turn == 2


def test_the_smallest_stock_outlasts_resignations_that_carry_cards_away():
    game = stacked(*[""] * 5, rules=Rules(pack=40, jokers=0, packs=1))
    for _ in range(3):
        game.play("draw")
        game.resign(game.turn)
    throw_what_is_drawn(game, 10)
    assert every_card(game) == Counter(game.state.cards)


@pytest.mark.parametrize("seat", [-1, 2, True, "0", 0.5])
def test_a_seat_that_does_not_exist_is_refused(seat):
    game = Game(seed=1)
    for call in (game.view, game.resign):
        with pytest.raises(IllegalMoveError, match="no seat"):
            call(seat)


def test_a_numpy_seat_number_can_be_recorded():
    game = Game(3, seed=1)
    game.resign(np.int64(1))
    assert Record.from_json(Record.of(game).to_json()).game() == game


def test_the_history_names_only_cards_that_lay_face_up():
    game = stacked("12e", "1o 2o 3o 4o 5o 6o 7o", up="9c", stock="12b")
    play(game, "take, discard 12e, draw, close 12b")
    up, thrown = parse_cards("9c 12e")
    assert game.view(None).history == (
        ("turn_up", None, up),
        ("take", 0, up),
        ("discard", 0, thrown),
        ("draw", 1, None),
        ("close", 1, None),
    )
    assert (game.view(None).hand, game.view(None).top_discard) == ((), thrown)


def test_a_player_who_has_just_gone_out_holds_no_hand():
    assert offered().view(1).hand == ()


def test_with_no_closer_the_hands_are_counted_from_the_dealers_right():
    game = stacked("", "", "", rules=Rules(max_reshuffles=0))
    throw_what_is_drawn(game, 28)
    assert game.state.result.seats == (0, 1, 2)
