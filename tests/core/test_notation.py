"""Cards and moves as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinchon import Move, NotationError, parse_cards
from chinchon.core.cards import CARDS, texts
from chinchon.core.play.moves import MOVE_BY_TEXT
from tests.tables import quick


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("1o 12B j", "1o 12b J"),
        ("1o,2c;3e, 4b ;\t5o\r\n", "1o 2c 3e 4b 5o"),
        ("as de oros, sota de copas y 7 espadas", "1o 10c 7e"),
        ("El CABALLO de Bastos y el rey de oro.", "11b 12o"),
        ("comodín comodin COMODÍN comodi\u0301n Joker", "J J J J J"),
        ("un comodín y dos comodines", "J J J"),
        ("5, 6 y siete de espadas", "5e 6e 7e"),
        ("ace of cups and the king of swords", "1c 12e"),
        ("7 o 07c 1o2o3o", "7o 7c 1o 2o 3o"),
        ("\ufeff1o\u00a02o\u200b ７Ｏ 4º", "1o 2o 7o 4o"),
        ("  ", ""),
    ],
)
def test_cards_as_typed(typed, cards):
    assert texts(parse_cards(typed)) == cards.split()


@pytest.mark.parametrize(
    ("typed", "code", "culprit"),
    [
        ("1o 13o", "not_a_card", "13o"),
        ("0c", "not_a_card", "0c"),
        ("7x", "not_a_card", "7x"),
        ("-1o", "not_a_card", "-1o"),
        ("oros", "not_a_card", "oros"),
        ("as de corazones", "not_a_card", "corazones"),
        ("1o-7o", "not_a_card", "1o-7o"),
        ("1o sota", "suit_missing", "sota"),
        ("10 2o", "suit_missing", "10"),
        ("7 J", "suit_missing", "7"),
        ("1o " * 400, "text_too_long", "1000"),
    ],
)
def test_what_is_no_card_is_refused_by_name(typed, code, culprit):
    with pytest.raises(NotationError) as caught:
        parse_cards(typed)
    assert caught.value.code == code
    assert culprit in caught.value.say("en")
    assert culprit in caught.value.say("es")


def test_every_card_and_move_reads_back_from_its_text():
    assert parse_cards(" ".join(texts(CARDS))) == list(CARDS)
    assert all(Move.parse(f" {str(move).upper()} ") == move for move in MOVE_BY_TEXT.values())
    assert str(Move.parse("Discard  sota de oros")) == "discard 10o"


@quick(200)
@given(
    st.lists(st.sampled_from([*"0127ocebJ ,;{²٣ßñ\0\n\x1b\u202e\ud800", "as", "de", "jokers"])).map("".join)
)
def test_any_text_is_read_or_refused_in_one_printable_line(text):
    for read in (parse_cards, Move.parse, lambda text: Move.parse(f"close {text}")):
        try:
            read(text)
        except NotationError as error:
            assert str(error).isprintable()
