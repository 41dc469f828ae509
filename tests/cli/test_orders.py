from dataclasses import replace

import pytest

from chinchon import ChinchonError, Game, Move, parse_cards
from chinchon.cli.table.orders import read_move

SEVEN = replace(
    Game(seed=1).view(0), hand=tuple(parse_cards("1o 2o 3o 7c 7e J 4e")), discards=tuple(parse_cards("5b"))
)
EIGHT = replace(SEVEN, hand=(*SEVEN.hand, *parse_cards("12b")), legal_moves=(Move.parse("close 12b"),))


@pytest.mark.parametrize(
    ("view", "move", "ways"),
    [
        (SEVEN, "draw", "d|m|r|draw|robar|mazo|robo del mazo|draw from the stock"),
        (SEVEN, "take", "t|p|take|pozo|coger|robar del pozo|take 5b|cojo el cinco de bastos"),
        (EIGHT, "discard 12b", "12b|12|rey|t 12b|t12b|d 12 b|tiro el rey de bastos|throw the king of clubs"),
        (EIGHT, "discard J", "j|comodin|tirar el comodin|discard joker|tj"),
        (EIGHT, "close 12b", "c|cerrar|c12b|close 12b|cierro con el rey|corto"),
        (EIGHT, "close 4e", "c 4|close with 4e"),
    ],
)
def test_moves_as_people_type_them(view, move, ways):
    assert {way: str(read_move(way, view, "en")) for way in ways.split("|")} == dict.fromkeys(
        ways.split("|"), move
    )


@pytest.mark.parametrize(
    ("view", "typed", "code"),
    [
        (SEVEN, "t", "draw_first"),  # in Spanish it is tirar, and must not take the card
        (SEVEN, "c", "draw_first"),
        (SEVEN, "d 7c", "draw_first"),
        (SEVEN, "coger 6b", "only_top_card"),
        (EIGHT, "7", "which_card"),
        (EIGHT, "sota", "no_such_rank"),
        (EIGHT, "tirar", "one_card"),
        (EIGHT, "1o 2o", "one_card"),
        (EIGHT, "el", "one_card"),
        (EIGHT, "13o", "not_a_card"),
        (EIGHT, "hola", "not_understood"),
    ],
)
def test_unclear_moves_are_not_guessed(view, typed, code):
    with pytest.raises(ChinchonError) as refusal:
        read_move(typed, view, "es")
    assert refusal.value.code == code
