"""Cards and moves as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chinchon import Move, NotationError, parse_cards
from chinchon.core.cards import CARDS, SUITS, texts
from chinchon.core.formats.card_names import AND, spoken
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
        # Counts
        ("1 rey de oros", "12o"),
        ("tengo 1 sota y 1 rey de oros, 1 comodín", "10o 12o J"),
        ("dos 7 de copas", "7c 7c"),
        ("2 siete de copas y los dos 3 de oros", "7c 7c 3o 3o"),
        ("2 sietes de copas", "7c 7c"),
        ("un par de reyes de bastos", "12b 12b"),
        ("los cuatro reyes", "12o 12c 12e 12b"),
        ("todos los ases y el 7 de copas", "1o 1c 1e 1b 7c"),
        ("los 4 caballos y dos de copas", "11o 11c 11e 11b 2c"),
        ("cuatro 7", "7o 7c 7e 7b"),
        ("los dos comodines", "J J"),
        ("los comodines, both jokers", "J J J J"),
        ("tres reyes de oros, copas y bastos", "12o 12c 12b"),
        ("tres sietes: dos de oros y uno de copas", "7o 7o 7c"),
        ("dos sotas, una de oros y otra de copas", "10o 10c"),
        ("dos reyes, uno de oros y otro de copas", "12o 12c"),
        ("one king of coins, two 7s of cups and a joker", "12o 7c 7c J"),
        ("all four jacks", "10o 10c 10e 10b"),
        # Numbers that are ranks
        ("1 2 3 de oros", "1o 2o 3o"),
        ("2 7 de copas", "2c 7c"),
        ("dos tres cuatro de copas", "2c 3c 4c"),
        ("uno dos de oros dos tres de copas", "1o 2o 2c 3c"),
        ("dos 3 y 4 de copas", "2c 3c 4c"),
        ("el 2 y el 7 de copas, 7 sota de oros", "2c 7c 7o 10o"),
        # Lists of suits
        ("siete de oros, espadas y bastos", "7o 7e 7b"),
        ("el 7 de oros, el de copas y el de bastos", "7o 7c 7b"),
        ("trío de sietes de oros, de copas y de bastos", "7o 7c 7b"),
        ("trío de 7 de oros, 7 de copas y comodín", "7o 7c J"),
        ("5 y 6 de oros y el de copas", "5o 6o 6c"),
        ("sota y rey de oros y copas", "10o 12o 10c 12c"),
        ("un 7 de oros y otro de copas", "7o 7c"),
        ("kings of coins, cups and swords", "12o 12c 12e"),
        # Runs
        ("escalera del 4 al 7 de copas", "4c 5c 6c 7c"),
        ("de la sota al rey de espadas y del as al 3 de oro", "10e 11e 12e 1o 2o 3o"),
        ("desde el 4 de copas hasta el 6 de copas", "4c 5c 6c"),
        ("del rey a la sota de bastos", "12b 11b 10b"),
        ("4c a 6c", "4c 5c 6c"),
        ("a run from the four to the six of cups", "4c 5c 6c"),
        ("4-5-6 de copas", "4c 5c 6c"),
        ("4-6 de copas", "4c 5c 6c"),
        ("4..6 de copas", "4c 5c 6c"),
        ("4-6-J de copas", "4c 6c J"),
        ("4c-5c-6c-J", "4c 5c 6c J"),
        ("1o-7o", "1o 7o"),
        ("4, 5, comodín y 7 de copas", "4c 5c J 7c"),
        # The suit first
        ("escalera de copas del 4 al 6, 2 y 3 de oros", "4c 5c 6c 2o 3o"),
        ("7 de oros y escalera de copas: 4, 5 y 6", "7o 4c 5c 6c"),
        ("oros: 1, 2 y 3; copas: sota y rey", "1o 2o 3o 10c 12c"),
        ("de copas 4 5 6, el rey de oros", "4c 5c 6c 12o"),
        # Other words and marks
        ("ancho de espada y haz de vastos", "1e 1b"),
        ('["1o", "2o"] · 3o/4o\n- 5o', "1o 2o 3o 4o 5o"),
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
        ("tres reyes", "suits_missing", "reyes"),
        ("tres reyes y el 7 de copas", "suits_missing", "reyes"),
        ("trío de 7", "suits_missing", "7"),
        ("tres reyes de oros y copas", "suits_count", "reyes"),
        ("tres reyes de oros", "suits_count", "reyes"),
        ("sietes de copas", "count_missing", "sietes"),
        ("comodines", "count_missing", "comodines"),
        ("dos siete de copas", "count_or_rank", "dos siete"),
        ("del 4 de oros al 7 de copas", "bad_range", "7"),
        ("copas 4, 5, 6, 7 de oros", "suits_unclear", "6"),
        ("del 4 al 7", "suit_missing", "4"),
        ("un comodín y otro", "not_a_card", "otro"),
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


def test_a_range_follows_the_pack():
    assert texts(parse_cards("del 6 al caballo de oros", pack=40)) == ["6o", "7o", "10o", "11o"]
    assert len(parse_cards("del 6 al caballo de oros")) == 6


def written(cards):
    """Each way in which the product writes cards: in notation, links, the terminal and sentences."""
    yield from (between.join(texts(cards)) for between in (" ", "-", ", ", " · ", "\xa0\xa0"))
    yield ", ".join(spoken([card]).es.capitalize() for card in cards)
    yield from spoken(cards, AND)


def cards_of(pool):
    return st.lists(st.sampled_from(pool), min_size=1, max_size=8)


@quick(400)
@given(
    cards_of(CARDS)
    | st.sampled_from(SUITS).flatmap(lambda suit: cards_of([card for card in CARDS if card.suit == suit]))
    | st.integers(1, 12).flatmap(lambda rank: cards_of([card for card in CARDS if card.rank == rank]))
)
def test_whatever_is_written_about_cards_reads_back(cards):
    for text in written(cards):
        assert parse_cards(text) == cards, text


@quick(500)
@given(
    st.lists(
        st.sampled_from(
            [
                "1",
                "2",
                "7",
                "dos",
                "tres",
                "rey",
                "reyes",
                "J",
                "comodines",
                "o",
                "c",
                "oros",
                "copas",
                "de",
                "el",
                "los",
                "un",
                "otro",
                "a",
                "al",
                "y",
                ",",
                "-",
                "trío",
                "escalera",
            ]
        )
    )
)
def test_any_run_of_known_words_is_read_or_refused(words):
    try:
        assert set(parse_cards(" ".join(words))) <= set(CARDS)
    except NotationError as error:
        assert error.say("es") != error.say("en")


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
