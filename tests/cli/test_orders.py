from dataclasses import replace

import pytest

from chinchon import ChinchonError, Game, Move, parse_cards
from chinchon.cli.table.orders import Request, read_move, read_request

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
        (SEVEN, "draw", "robo una carta|agarro del mazo|voy a robar|tomo una|saco la de arriba del mazo"),
        (
            SEVEN,
            "draw",
            "take a card|i'll draw one|pick up from the deck|levanto del monton|del mazo, por favor",
        ),
        (SEVEN, "take", "tomar|agarro el 5|me llevo esa carta|voy a tomar|robo una del pozo|la de arriba"),
        (
            SEVEN,
            "take",
            "pick up|draw from the discard pile|take the face-up card|levanto el 5 de basto del pozo",
        ),
        (EIGHT, "discard 12b", "echo el rey|me descarto del rey|suelto un rey al pozo|tiro 1 rey de bastos"),
        (EIGHT, "discard 12b", "voy a tirar el doce|boto el rey|el rey al pozo|put down the king"),
        (EIGHT, "discard 7c", "7 c|tiro el 7 c|t 7 de copas"),
        (EIGHT, "close 12b", "tiro el rey y cierro|corto tirando el rey|echo el rey boca abajo"),
        (EIGHT, "discard J", "j|comodin|tirar el comodin|discard joker|tj"),
        (EIGHT, "close 12b", "c|cerrar|c12b|close 12b|cierro con el rey|corto"),
        (EIGHT, "close 4e", "c 4|close with 4e"),
    ],
)
def test_moves_as_people_type_them(view, move, ways):
    assert {way: str(read_move(way, view, "en")) for way in ways.split("|")} == dict.fromkeys(
        ways.split("|"), move
    )


def test_questions_are_understood_as_in_the_browser():
    for request, ways in {
        Request.HAND: "mis cartas|que he robado|my cards",
        Request.PILES: "que hay en el pozo|¿pozo?|el pozo|cuantas cartas quedan en el mazo",
        Request.TURNS: "que ha tirado luis",
        Request.CLOSING: "puedo cerrar",
        None: "pozo|mazo|p|m|la del pozo|tiro la que he robado",
    }.items():
        assert {read_request(way) for way in ways.split("|")} == {request}


@pytest.mark.parametrize(
    ("view", "typed", "code"),
    [
        (SEVEN, "t", "draw_first"),  # in Spanish it is tirar, and must not take the card
        (SEVEN, "c", "draw_first"),
        (SEVEN, "d 7c", "draw_first"),
        (SEVEN, "coger 6b", "only_top_card"),
        (SEVEN, "robo el rey", "only_top_card"),
        (SEVEN, "echo el 4", "draw_first"),
        (SEVEN, "robo y tiro el 4", "one_move"),
        (SEVEN, "pozo?", "question"),
        (SEVEN, "puedo robar", "question"),
        (SEVEN, "el cinco", "draw_first"),
        (EIGHT, "quiero el rey", "already_drawn"),
        (SEVEN, "no robo", "not_understood"),
        (EIGHT, "agarro el rey", "already_drawn"),
        (EIGHT, "tiro el rey sin cerrar", "not_understood"),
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
