"""What programs really pass to the library is read, or refused as a ChinchonError."""

import json

import numpy as np
import pytest

from chinchon import (
    Card,
    ChinchonError,
    Game,
    View,
    arrange,
    best_throws,
    parse_cards,
    parse_position,
    position_text,
)
from chinchon.analysis import evaluate, review_record

SEVEN = "4c 5c 6c 10o 10e 1b 12b"
VIEW = View.of(SEVEN, "3o", ["", "7c"], (40, 62))
GAME = Game(seed=1)


@pytest.mark.parametrize(
    "given",
    [
        (SEVEN.split(), ["tres de oros"], [[], ["7c"]], [40, 62]),
        (np.array(SEVEN.split()), "3o", ("", "7c"), np.array([40, 62])),
        (iter(parse_cards(SEVEN)), *parse_cards("3o"), [(), *parse_cards("7c")], iter((40, 62))),
    ],
)
def test_a_view_is_set_up_from_any_collection_of_cards_or_texts(given):
    view = View.of(*given)
    assert view == VIEW
    assert json.dumps(view.scores) == "[40, 62]"


def test_numpy_integers_give_the_same_evaluation():
    assert repr(evaluate(VIEW, np.int64(1), np.int32(3))) == repr(evaluate(VIEW, 1, 3))


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: View.of(None), "`hand` must be of type list, not NoneType"),
        (lambda: View.of(SEVEN.encode()), "not bytes"),
        (lambda: View.of(range(7)), "0 is not a Card"),
        (lambda: View.of([Card(4, "x"), *VIEW.hand]), "4x is not in this pack"),
        (lambda: View.of(SEVEN, scores={0: 40, 1: 62}), "`scores` must be a list with an item for each seat"),
        (lambda: View.of(SEVEN, scores={62, 40}), "not of type set"),
        (lambda: View.of(SEVEN, scores=40), "`scores` must be of type list"),
        (lambda: View.of(SEVEN, scores=(40, 62.5)), "62.5 in `scores` is not a whole number"),
        (lambda: View.of(SEVEN, known_cards="7c"), "`known_cards` must be a list"),
        (lambda: View.of(SEVEN, known_cards={1: "7c"}), "`known_cards` must be a list"),
        (lambda: View.of(SEVEN, rules="espana"), "`rules` must be of type Rules, not str"),
        (lambda: arrange(VIEW.hand, {"limit": 70}), "`rules` must be of type Rules, not dict"),
        (lambda: best_throws(VIEW), "`hand` must be of type list, not View"),
        (lambda: parse_position(SEVEN.split()), "`text` must be of type str"),
        (lambda: position_text(GAME), "`view` must be of type View, not Game"),
        (lambda: position_text(GAME.view(None)), "on turn"),
        (lambda: position_text(GAME.view(1 - GAME.turn)), "on turn"),
        (lambda: evaluate(SEVEN), "`view` must be of type View"),
        (lambda: evaluate(VIEW, effort=1.5), "1.5 in `effort`"),
        (lambda: evaluate(VIEW, effort=-1), "`effort` must be 0 or more"),
        (lambda: review_record(GAME), "`record` must be of type Record, not Game"),
    ],
)
def test_the_wrong_kind_of_argument_is_refused_by_name(call, said):
    with pytest.raises(ChinchonError) as caught:
        call()
    assert said in str(caught.value)
    assert caught.value.say("es") != str(caught.value)
