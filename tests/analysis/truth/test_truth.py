from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from chinchon import Game, Move, Rules, View
from chinchon.analysis.causes import CLOSE_CALL
from chinchon.analysis.hints import reason
from chinchon.analysis.phrasing import sentences
from chinchon.analysis.sentences import CLAUSES
from chinchon.analysis.suspects import suspects
from chinchon.analysis.what_if import Decision
from chinchon.bots import make_bot
from chinchon.bots.master import warm_up
from chinchon.core.formats.position_text import parse_position
from chinchon.core.rules import PRESETS, cards_for
from tests.analysis.truth import CHECKS, falsehoods
from tests.analysis.truth.checks import Case
from tests.analysis.truth.reading import claims
from tests.analysis.truth.sayable import sayable
from tests.analysis.truth.table import Counting, Table
from tests.core.oracle import Oracle, ordered
from tests.tables import play, random_rules, seats_enough, stacked

# Positions, and moves to compare in them, that between them bring every kind of sentence.
RARE = [
    ("2c 3c 4c 5c 6c 7c 5o 12b totals 98 20", "discard 2c, discard 5o, close 12b"),
    ("1c 2c 3c 1o 1b 3b 3e 12e took J 12o 2e", "discard 1c, discard 3e"),
    ("5o 7o 12b 1c 3e 9b 10c 11b pile 6o totals 50 0", "discard 5o, discard 12b"),
    ("9c 9b J 1c 2c 4e 5b 8b took 5c 6e", "discard 9b, discard 4e"),
    ("1c 2c 3c 4c 4o 4b 4e 2b", "close 2b, close 4o"),
    ("4c 5c 6c 7o 7b 7e 7c 3c", "discard 5c, close 4c"),
    ("J 5c 6c 1b 2b 3b 4b 12e", "discard J, discard 12e, discard 5c, discard 2b"),
    ("1c 2c 3c 4c 5c 6c 7c 12b", "discard 1c, discard 3c, discard 6c, close 12b"),
    ("7o 7b 7e 7c 1c 3e 12b 10o", "discard 7o, discard 12b"),
    ("1c 2c 3c 4c 5c 7c 12b pile 6c", "draw, take"),
    ("10o 12c 1c 3b 5o 7c 2e pile 10e totals 0 0 0 0 0", "draw, take"),
    ("10o 10e 12c 1c 3b 5o 7c pile 10e totals 0 0 0 0 0", "draw, take"),
    ("1o 2o 3o 1c 2c 3c 1e pile 4o 4c 1b 3e 2e 12b rules cuarenta", "draw, take"),
    ("5o 6o 12b 1c 3e 8b 10c pile J", "draw, take"),
    ("5o 12b 1c 3e 9b 10c 8e pile 6o 7o", "draw, take"),
    ("5o 5c 5e 4o 12b 9c 1e pile 6o", "draw, take"),
    ("5o 5c 5e 11b 12b 1c 3e pile 5b", "draw, take"),
    ("1o 2c 3e 4b 5o 6c 7e pile 12b", "draw, take"),
    ("1o 4c 7e 10b 12c 2b 6o rules cuarenta", "draw"),
]


def rare_positions():
    for text, moves in RARE:
        yield replace(parse_position(text), legal_moves=tuple(map(Move.parse, moves.split(", "))))
    rules = Rules(reentries=1, reentry_min_players=2)
    game = stacked("1o 2o 3o 4c 4e 4b 1c", "12o 11c 9e", "", stock="12b", rules=rules, totals=(0, 99, -50))
    yield play(game, "draw, close 12b").view(1)


def played_positions(random, games):
    for number in range(games):
        rules = [*PRESETS.values()][number] if number < len(PRESETS) else random_rules(random)
        players = random.choice([size for size in (2, 2, 3, 4, 6) if seats_enough(rules, size)])
        game, bot = Game(players, rules, number), make_bot("beginner", number)
        for _ in range(200):
            if game.winner is None:
                view = game.view(game.turn)
                if random.random() < 0.03:
                    yield view
                game.play(bot.choose(view))


@pytest.fixture(scope="module")
def said():
    random = Random(1)
    rare = [(view, *each) for view in rare_positions() for each in sayable(view)]
    return rare + [(view, *each) for view in played_positions(random, 8) for each in sayable(view, random, 6)]


def clauses(claim):
    yield claim
    for _, blank in claim.blanks:
        if hasattr(blank, "code"):
            yield from clauses(blank)


def test_every_kind_of_sentence_has_its_test():
    assert set(CHECKS) == set(CLAUSES)


def test_all_that_could_be_said_of_a_position_is_true(said):
    assert [(view.hand, wrong) for view, *text in said for wrong in falsehoods(view, *text)] == []


def test_every_kind_is_said_somewhere_and_is_found_false_elsewhere(said):
    found, cases = defaultdict(list), {}
    for view, text, better in said:
        read = [claim for _, (first, *_) in claims(text.es, "es") for claim in clauses(first)]
        played = next(filter(None, (claim.move_named for claim in read)), None)
        actions = better.action, played and played.split()[0]
        cases.setdefault(actions, {})[view.hand, better, played] = view
        for claim in read:
            found[claim.code].append((claim, actions))
    # These follow from the evaluation, and are planted below.
    assert set(CLAUSES) - set(found) == {"close_call", "level", "besides"}
    for code in set(found) - {"retire", "reenter", "passed_close"}:  # which hold wherever they can be said
        claim, actions = found[code][0]
        elsewhere = (
            Case(Table(view), str(better), played) for (_, better, played), view in cases[actions].items()
        )
        assert not all(case.holds(claim) for case in elsewhere), code


def test_the_quick_oracle_finds_what_the_slow_one_does():
    random = Random(2)
    for _ in range(30):
        rules = random_rules(random)
        low = [card for card in cards_for(rules, 2) if card.rank < 5]
        cards = ordered(random.sample(low, 8))
        assert Counting(rules).groupings(cards) == Oracle(rules).groupings(cards)


ROW_1, ROW_2, ROW_3 = "4o 4c 4e 2o 2c 3c 1b 3b", "2c 3c 4c 1o 8o 9o 8b 9b", "9c 9b J 1c 2c 4e 5b 8b"
KINGS = "11o 12o 12e 4b 5b 10c 1c 7c"


@pytest.mark.parametrize(
    ("hand", "spare", "thrown", "english", "spanish", "finding"),
    [
        (
            ROW_1,
            "3b",
            "3c",
            "Nothing in your hand goes with the 3 of clubs.",
            "No tienes con qué ligar el 3 de bastos.",
            "false",
        ),
        (
            ROW_2,
            "8o",
            "9o",
            "Nothing in your hand goes with the 8 of coins.",
            "No tienes con qué ligar el 8 de oros.",
            "false",
        ),
        (
            ROW_3,
            "9c",
            "1c",
            "Your groups stand without the 9 of cups.",
            "Tus grupos siguen en pie sin el 9 de copas.",
            "false",
        ),
        (
            KINGS,
            "10c",
            "12e",
            "If you throw the king of swords, you lose the king of swords.",
            "Si tiras el rey de espadas, te quedas sin el rey de espadas.",
            "says nothing",
        ),
        (
            KINGS,
            "10c",
            "12e",
            "You can no longer use any of 6 unseen cards.",
            "Ya no te sirve cualquiera de 6 cartas que no han salido.",
            "bad grammar",
        ),
        (
            KINGS,
            "12e",
            "1c",
            "You are left with 50 in loose cards, not 60.",
            "Te quedas con 50 en sueltas, en vez de 60.",
            "false",
        ),
        (
            KINGS,
            "12e",
            "1c",
            "You are left with 50 in loose cards, not 61.",
            "Te quedas con 50 en sueltas, en vez de 60.",
            "not understood",
        ),
        (KINGS, "12e", "1c", "It is a fine move.", "Es una buena jugada.", "not understood"),
        (KINGS, "12e", "1c", "", "", "not the same sentences"),
        (
            ROW_2,
            "1o",
            "9o",
            "Throwing the 3 of cups is about as good.",
            "Hay poca diferencia con tirar el 3 de copas.",
            "false",
        ),
        (
            ROW_2,
            "1o",
            "9o",
            "Besides, you leave a joker for the next player.",
            "Además, le dejas un comodín al siguiente jugador.",
            "false",
        ),
    ],
)
def test_a_planted_sentence_is_found_out(hand, spare, thrown, english, spanish, finding):
    found, *_ = falsehoods(View.of(hand), (english, spanish), f"discard {spare}", f"discard {thrown}")
    assert found.startswith(finding)


@pytest.mark.parametrize(
    ("hand", "spare", "thrown", "fault", "gain"),
    [
        (
            ROW_1,
            "3b",
            "3c",
            "Rompes una pareja: el 3 de copas iba con el 2 de copas",
            "Te ligan 8 de las cartas por salir, en vez de 5.",
        ),
        (
            ROW_2,
            "8o",
            "9o",
            "Rompes una pareja: el 9 de oros iba con el 9 de bastos",
            "El 9 de oros y el de bastos harían trío",
        ),
        (
            ROW_3,
            "9c",
            "1c",
            "Rompes una pareja: el as de copas iba con el 2 de copas",
            "El comodín pasa a ligar con el 8 y el 9 de bastos.",
        ),
    ],
)
def test_a_card_with_partners_on_show_is_not_called_useless(hand, spare, thrown, fault, gain):
    view, better, played = View.of(hand), Move.parse(f"discard {spare}"), Move.parse(f"discard {thrown}")
    first = next(suspects(Decision(view, played, better)))
    assert sentences([first.fault]).es.startswith(fault) and sentences(first.gain).es.startswith(gain)
    assert falsehoods(view, sentences([*first.gain, first.fault]), better, played) == []


@pytest.mark.parametrize(
    ("hand", "move", "obvious", "words"),
    [
        (ROW_3, "9c", "8b", "El comodín pasa a ligar con el 8 y el 9 de bastos."),
        (
            KINGS,
            "10c",
            "12e",
            "Si tiras el rey de espadas, rompes una pareja: el rey de espadas iba con el rey de oros",
        ),
        ("1e 2c 5e 5b 6o 8c 11o 11e", "8c", "11o", "No tienes con qué ligar el 8 de copas."),
        ("4o 4c 4e 1b 2b 8c 12o 12e", "12o", "12e", "Hay poca diferencia con tirar el rey de espadas."),
    ],
)
def test_a_hint_says_something(hand, move, obvious, words):
    warm_up()
    view, move = View.of(hand), Move.parse(f"discard {move}")
    text = reason(view, move, Move.parse(f"discard {obvious}"))
    assert words in text.es and falsehoods(view, text, move) == []


def test_a_loss_with_no_cause_is_not_called_level():
    assert falsehoods(View.of(KINGS), CLOSE_CALL.fault, "discard 10c", "discard 4b") == []
    assert "igual" not in CLOSE_CALL.fault.es and "close" not in CLOSE_CALL.fault.en
