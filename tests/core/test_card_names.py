import pytest

from chinchon import parse_cards
from chinchon.core.formats.card_names import spoken


@pytest.mark.parametrize(
    ("cards", "english", "spanish"),
    [
        ("4e 4e", "the two 4s of swords", "los dos 4 de espadas"),
        ("J J", "the two jokers", "los dos comodines"),
        (
            "10o 10c 10o",
            "the two jacks of coins and the jack of cups",
            "las dos sotas de oros y la sota de copas",
        ),
    ],
)
def test_twins_are_named_once(cards, english, spanish):
    named = spoken(parse_cards(cards))
    assert (named.en, named.es) == (english, spanish)
