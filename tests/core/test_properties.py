"""What holds at every moment of any game, whatever the players and options."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from chinchon import Action, Game, IllegalMoveError, Record, arrange
from chinchon.bots import make_bot
from chinchon.core.formats.event_json import event_to_json
from chinchon.core.formats.record import positions
from chinchon.core.hands.arranging import without
from chinchon.core.play.moves import MOVE_BY_TEXT
from chinchon.core.verify import verify
from tests.core.oracle import Oracle
from tests.tables import every_card, quick, seeds, tables

GREEDY = make_bot("greedy")


def moments(table, seed, most=250):
    """A game after each decision: mostly sound moves, so that rounds end, with slips and resignations."""
    random, game = Random(seed), Game(*table, seed)
    for _ in range(most):
        yield game
        if game.winner is not None:
            return
        roll, sheet = random.random(), game.state.sheet
        if roll < (0.2 if sheet.offers else 0.005):
            game.resign(random.choice(sheet.playing + sheet.offers))
        elif roll < (0.5 if sheet.offers else 0.1):
            game.play(random.choice(game.legal_moves()))
        else:
            game.play(GREEDY.choose(game.view(game.turn)))


def some_moments(table, seed, one_in):
    random = Random(seed + 1)
    for game in moments(table, seed):
        if game.turn is None or game.state.sheet.offers or random.randrange(one_in) == 0:
            yield game


def views(game):
    return [game.view(seat) for seat in (None, *range(game.players))]


@quick(40)
@given(tables, seeds)
def test_cards_are_conserved_and_someone_can_always_move(table, seed):
    for game in moments(table, seed):
        cards = game.state.round
        assert every_card(game) == Counter(game.state.cards)
        assert all(
            len(hand) == 7 or (len(hand), seat) == (8, cards.turn) for seat, hand in cards.hands.items()
        )
        assert bool(game.legal_moves()) == (game.winner is None) == (game.turn is not None)
        assert len(set(game.legal_moves())) == len(game.legal_moves())
        if game.winner is None:
            assert all(game.scores[seat] <= game.rules.limit for seat in game.state.sheet.playing)


@quick(25)
@given(tables, seeds)
def test_a_move_is_accepted_exactly_when_listed_and_a_refusal_changes_nothing(table, seed):
    for game in some_moments(table, seed, one_in=40):
        before, accepted = (Record.of(game), views(game), game.state.round.stock.copy()), set()
        for text, move in MOVE_BY_TEXT.items():
            trial = game.copy() if move in game.legal_moves() else game
            try:
                trial.play(text)
                accepted.add(move)
            except IllegalMoveError as error:
                assert error.say("es") != error.say("en")
        assert accepted == set(game.legal_moves())
        assert (Record.of(game), views(game), game.state.round.stock) == before


@quick(20)
@given(tables, seeds)
def test_the_closes_listed_are_those_that_the_seven_cards_allow(table, seed):
    for game in moments(table, seed, most=120):
        hand, rules = game.view(game.turn).hand, game.rules
        if len(hand) == 8:
            listed = {move.card for move in game.legal_moves() if move.action is Action.CLOSE}
            allowed = {card for card in hand if arrange(without(hand, card), rules).close}
            assert (
                listed == allowed if rules.close_first_lap and rules.close_over_limit else listed <= allowed
            )


@quick(25)
@given(tables, seeds)
def test_a_loaded_record_equals_the_game_and_is_true(table, seed):
    for game in some_moments(table, seed, one_in=60):
        record = Record.from_json(Record.of(game).to_json())
        loaded = record.game()
        assert loaded == game
        assert (views(loaded), loaded.state.sheet.rows) == (views(game), game.state.sheet.rows)
    record = Record.of(game)
    assert verify(record) == (None, game.winner is not None)
    assert tuple(event for events, _ in positions(record) for event in events) == record.events


@quick(80)
@given(tables, st.sampled_from([None, 1, 2, 3]), st.sampled_from([15, 40]), seeds)
def test_the_end_and_the_placings_are_those_that_the_oracle_works_out(table, rounds, limit, seed):
    players, rules = table[0], replace(table[1], rounds=rounds, limit=limit)
    *_, game = moments((players, rules), seed, most=400)
    events = map(event_to_json, game.state.events)
    assert Oracle(rules).follow(players, events) == (list(game.scores), game.winner, game.placings)


@quick(25)
@given(tables, seeds)
def test_shuffling_the_hidden_cards_does_not_change_a_view(table, seed):
    random = Random(seed)
    for game in some_moments(table, seed, one_in=25):
        seat = random.choice([None, game.turn, *range(game.players)])
        twin = game.copy()
        twin._legal, twin.seal = None, None
        cards = twin.state.round
        piles = [cards.stock, cards.aside, *(hand for other, hand in cards.hands.items() if other != seat)]
        hidden = [card for pile in piles for card in pile]
        random.shuffle(hidden)
        for pile in piles:
            pile[:] = [hidden.pop() for _ in pile]
        assert twin.view(seat) == game.view(seat)


@quick(10)
@given(tables, seeds)
def test_a_view_does_not_change_as_the_game_goes_on(table, seed):
    kept = [(view := game.view(game.turn), deepcopy(view)) for game in some_moments(table, seed, one_in=50)]
    assert all(view == snapshot for view, snapshot in kept)
