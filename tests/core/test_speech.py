"""Cards amid ordinary speech: all of them are read, or the text is refused for a named cause."""

import random
from contextlib import suppress

import pytest

from chinchon import NotationError, parse_cards
from chinchon.core.cards import CARDS, texts
from chinchon.core.formats.card_names import spoken


@pytest.mark.parametrize(
    ("said", "cards"),
    [
        ("un, dos, tres de oros", "1o 2o 3o"),
        ("un dos tres de oros", "1o 2o 3o"),
        ("una, dos y tres de copas", "1c 2c 3c"),
        ("un y dos de oros", "1o 2o"),
        ("un-dos-tres de oros", "1o 2o 3o"),
        ("del un al tres de oros", "1o 2o 3o"),
        ("A, 2, 3 de oros", "1o 2o 3o"),
        ("A 2 3 of cups", "1c 2c 3c"),
        ("7 de copas, A de oros, K de bastos", "7c 1o 12b"),
        ("el un de oros", "1o"),
        ("un dos de oros", "2o"),
        ("un dos y un tres de oros", "2o 3o"),
        ("a two and a three of cups", "2c 3c"),
        ("una sota de copas y una de oros", "10c 10o"),
        ("ambos 7 de oros", "7o 7o"),
        ("todos los 7", "7o 7c 7e 7b"),
        # A number that is its own plural
        ("dos tres, el de oros y el de espadas", "3o 3e"),
        ("dos tres, uno de oros y otro de copas", "3o 3c"),
        ("dos dos, uno de oros y uno de copas", "2o 2c"),
        ("tres seis: dos de oros y uno de copas", "6o 6o 6c"),
        ("tres tres, el de oros, el de copas y el de bastos", "3o 3c 3b"),
        ("tres cuatro, el de oros, el de copas y el de bastos", "4o 4c 4b"),
        ("cuatro seis de oros, copas, espadas y bastos", "6o 6c 6e 6b"),
        ("los dos tres de oros y espadas", "3o 3e"),
        ("dos tres de oros", "2o 3o"),
        ("dos tres de oros, de copas el 4", "2o 3o 4c"),
        ("un dos tres de oros y espadas", "1o 2o 3o 1e 2e 3e"),
        # Speech
        ("me sobra el 4 de espadas", "4e"),
        ("Tengo 4, 5 y 6 de copas en escalera y me queda suelto el rey de oros", "4c 5c 6c 12o"),
        ("bueno, a ver, mis 7 cartas son 1o 2o 3o 7c 7e 7b 4e, ¿puedo cerrar?", "1o 2o 3o 7c 7e 7b 4e"),
        ("me quedan dos sueltas: el 4 y el 5 de oros", "4o 5o"),
        ("che, me tocó el ancho de espada y un mono", "1e J"),
        ("acabo de robar la sota de bastos", "10b"),
        ("I'm left with the 4 of swords", "4e"),
        ("I've got a joker, and the 4 of swords is left over", "J 4e"),
        ("she has the seven of cups", "7c"),
        ("my hand is 1o 2o 3o, can I close?", "1o 2o 3o"),
        ("cogí el 4 de espadas", "4e"),
        ("he cogido el rey de oros", "12o"),
        ("llevo el seis de oros y el siete de oros y nada más", "6o 7o"),
        ("mis 3 cartas: el 4 más el 5 de oros más un comodín", "4o 5o J"),
        # A suit that goes on, or comes first
        ("el 5 de copas y el 6", "5c 6c"),
        ("el rey y el caballo de copas, y la sota también", "12c 11c 10c"),
        ("the king of coins, the 5 of cups, the 6 and the 7", "12o 5c 6c 7c"),
        ("el tres de oros, de copas el cuatro y el cinco", "3o 4c 5c"),
        ("el 3 de oros, de copas el 4, de espadas el rey", "3o 4c 12e"),
        ("el 7 de oros y de copas el rey de espadas", "7o 7c 12e"),
        # Exceptions
        ("las figuras de espadas menos el rey", "10e 11e"),
        ("los reyes menos el de copas", "12o 12e 12b"),
        ("todos los sietes salvo el de oros y el de bastos", "7c 7e"),
        ("los cuatro ases excepto el as de espadas, y el 7 de oros", "1o 1c 1b 7o"),
        ("tres sotas, menos la de copas", "10o 10e 10b"),
        ("4 de oros y los 7 menos copas", "4o 7o 7e 7b"),
        ("los reyes menos el de copas y los ases menos el de oros", "12o 12e 12b 1c 1e 1b"),
        ("del 3 al 7 de oros sin el 5, y un comodín", "3o 4o 6o 7o J"),
        ("del 1 al 5 de oros menos el 2 y el 3", "1o 4o 5o"),
        ("todos los reyes pero no el de copas, and a joker to spare", "12o 12e 12b J"),
        ("all the kings but the one of cups", "12o 12e 12b"),
        ("every king except for the king of cups", "12o 12e 12b"),
        # Short forms
        ("123 de oros", "1o 2o 3o"),
        ("4567 copas, 101112 de bastos, 12 de oros", "4c 5c 6c 7c 10b 11b 12b 12o"),
        ("las tres figuras de espadas", "10e 11e 12e"),
        ("3 o 4 c", "3o 4c"),
        ("7 d oro", "7o"),
        ("7d oro, 3 d'espadas, 4 dcopas", "7o 3e 4c"),
        ("7 esp. 3 cop. cab bast 🃏", "7e 3c 11b J"),
    ],
)
def test_cards_amid_speech(said, cards):
    assert texts(parse_cards(said)) == cards.split()


@pytest.mark.parametrize(
    ("said", "code", "named"),
    [
        ("no tengo el 4 de espadas", "not_held", "no"),
        ("4 y 5 de copas, me falta el 6 de copas", "not_held", "falta"),
        ("I don't have the 4 of swords", "not_held", "dont"),
        ("el cabayo de oros", "not_a_card", "caballo"),
        ("7 de oros y el comodon", "not_a_card", "comodin"),
        ("7 de oros y la perica", "not_a_card", "perica"),
        ("un dos y tres de oros", "card_or_count", "un"),
        ("dos tres de oros y espadas", "card_or_count", "dos"),
        ("dos tres de oros y el de espadas", "card_or_count", "dos"),
        ("cuatro seis, uno de oros y otro de copas", "card_or_count", "cuatro"),
        ("tres dos, el de oros y el de espadas", "suits_count", "dos"),
        ("1 sota y rey de oros", "card_or_count", "1"),
        ("1 comodín 3 de oros", "card_or_count", "1"),
        ("me sobran dos: el 4 y el 5 de oros", "card_or_count", "dos"),
        ("me sobra una, el 4 de espadas", "card_or_count", "una"),
        ("7 de copas y un", "suit_missing", "uno"),
        ("7 de oros y otro, rey de copas", "not_a_card", "otro"),
        ("un trío y el 7 de copas", "cards_unsaid", "trío"),
        ("7 de copas y una escalera", "cards_unsaid", "escalera"),
        ("7 de copas y un oro", "cards_unsaid", "oro"),
        ("7 de copas y todos los oros", "cards_unsaid", "oros"),
        ("7 de copas, ambos", "cards_unsaid", "ambos"),
        ("as de oros y dos más de copas", "cards_unsaid", "dos más"),
        ("as de oros y una más de copas", "cards_unsaid", "una más"),
        ("as de oros y dos cartas de copas", "cards_unsaid", "dos cartas"),
        ("as de oros y dos más, el 3 y el 4 de copas", "cards_unsaid", "dos más"),
        ("3 de oros o 3 de copas", "either_card", "o"),
        ("el 4 o el 7 de copas", "either_card", "o"),
        ("3 o 4 de copas", "either_card", "o"),
        ("siete u ocho de copas", "either_card", "u"),
        ("the 4 or the 7 of cups", "either_card", "or"),
        ("dos figuras de espadas", "not_a_card", "figuras"),
        ("135 de oros", "not_a_card", "135"),
        ("el 5 de copas, me sobra el rey", "suit_missing", "rey"),
        ("el 7 de oros y de copas, y el 6", "suit_missing", "6"),
        ("el 7 de oros y el 7", "suit_missing", "7"),
        ("7c o", "not_a_card", "o"),
        ("sin el 4 de espadas", "bad_exception", ""),
        ("los reyes menos", "bad_exception", ""),
        ("los reyes menos uno", "bad_exception", ""),
        ("los reyes menos el 7 de copas", "bad_exception", ""),
        ("dos reyes menos el de copas", "bad_exception", ""),
        ("del 1 al 7 de oros menos el 3, el 5 y el 6 de copas", "bad_exception", ""),
    ],
)
def test_what_is_unclear_is_refused_for_its_cause(said, code, named):
    with pytest.raises(NotationError) as caught:
        parse_cards(said)
    assert caught.value.code == code
    assert named in caught.value.say("en")
    assert named in caught.value.say("es")


def test_speech_around_cards_changes_none_of_them():
    chance = random.Random(1)
    around = [
        "{}",
        "tengo {}",
        "me sobra {}",
        "pues me queda {} en la mano",
        "I've got {}",
        "{} is left over",
    ]
    for _ in range(500):
        cards = chance.sample(CARDS, chance.randint(1, 8))
        said = ", ".join(chance.choice(around).format(chance.choice(spoken([card]))) for card in cards)
        assert parse_cards(said) == cards, said


RANKS = {
    "un": 1,
    "una": 1,
    "a": 1,
    "1": 1,
    "uno": 1,
    "dos": 2,
    "2": 2,
    "tres": 3,
    "7": 7,
    "rey": 12,
    "reyes": 12,
}
SUITS = {"oros": "o", "copas": "c"}
SMALL = ["de", "de", "y", ",", ",", "-", "el", "los", "otro", "tengo", "trío", "comodín"]


def test_no_word_that_could_be_a_card_is_dropped():
    """Each is in a card that is read, or stands right before the cards that it counts or introduces."""
    chance, read = random.Random(1), 0
    for _ in range(12_000):
        words = [*chance.choices([*RANKS, *SUITS, *SMALL], k=chance.randint(1, 5)), "de", "copas"]
        with suppress(NotationError):
            cards = parse_cards(" ".join(words))
            read += 1
            ranks = [card.rank for card in cards]
            for word, following in zip(words, [*words[1:], ""], strict=True):
                if word in SUITS:
                    assert SUITS[word] in {card.suit for card in cards}, words
                elif word == "comodín":
                    assert 0 in ranks, words
                elif word in ("un", "una", "a"):
                    assert following not in ("y", ",", "-") or 1 in ranks or word == "a", words
                elif word in RANKS and RANKS[word] not in ranks:
                    # "Tres reyes: dos de oros y uno de copas" counts the rank before it.
                    counted = (
                        0
                        if following == "comodín"
                        else RANKS.get(following, 12 if "reyes" in words else None)
                    )
                    assert ranks.count(counted) >= RANKS[word], words
    assert read > 2000
