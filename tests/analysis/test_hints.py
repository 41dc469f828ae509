from random import Random

import pytest

from chinchon import Game, Move, Rules, parse_cards
from chinchon.analysis.hints import hint, reason
from chinchon.analysis.outs import Outs
from chinchon.analysis.phrasing import sentences
from chinchon.analysis.reasons import merits
from chinchon.bots import make_bot
from chinchon.core.formats.card_names import OR, spoken
from tests.analysis.truth import falsehoods
from tests.tables import play, random_rules, seats_enough, stacked


def why(game, move):
    return sentences(merits(game.view(game.turn), Move.parse(move)))


@pytest.mark.parametrize(
    ("cards", "english", "spanish"),
    [
        ("10c", "the jack of cups", "la sota de copas"),
        ("4o 7o", "the 4 or the 7 of coins", "el 4 o el 7 de oros"),
        ("12o 12b", "the king of coins or that of clubs", "el rey de oros o el de bastos"),
        ("5c 5c", "the 5 of cups or the 5 of cups", "el 5 de copas o el 5 de copas"),
        (
            "1e 2b J",
            "the ace of swords, the 2 of clubs or the joker",
            "el as de espadas, el 2 de bastos o el comodín",
        ),
    ],
)
def test_cards_are_named_as_players_say_them(cards, english, spanish):
    assert spoken(parse_cards(cards), OR) == (english, spanish)


def test_a_reason_names_the_cards_that_complete_a_run():
    game = play(stacked("5o 6o 12b 1c 3e 8b 10c", "", up="2b", stock="11e"), "draw")
    assert why(game, "discard 12b") == (
        "It goes with none of your loose cards, and counts 12. "
        "The 5 and the 6 of coins would make a run with the 4 or the 7 of coins.",
        "No va con ninguna de tus sueltas y vale 12. "
        "El 5 y el 6 de oros harían escalera con el 4 o el 7 de oros.",
    )


def test_a_reason_knows_what_was_thrown_and_what_another_took():
    game = stacked("7o 7c 7e 1c 3e 10b 12c", "7b 1o 2b 4e 9c 9e 11o", up="5b", stock="12b 6b 9o")
    play(game, "draw, discard 7e, take, discard 7b, draw")
    assert why(game, "discard 7o").en.startswith(
        "The 7 of coins and that of cups would make a group "
        "with the 7 of swords or that of clubs, which are gone."
    )
    play(game, "discard 12c, draw, discard 7e")
    assert Outs(game.view(0)).unseen[parse_cards("7e")[0]] == 0


def test_with_two_packs_the_twin_of_a_thrown_card_is_still_live():
    game = play(stacked("5o 7o 12b 1c 3e 9b 10c", "", up="6o", stock="11e", rules=Rules(packs=2)), "draw")
    assert "would make a run with the 6 of coins" in why(game, "discard 12b").en
    game = play(stacked("5o 7o 12b 1c 3e 9b 10c", "", up="6o", stock="11e"), "draw")
    assert why(game, "discard 7o").es.startswith(
        "El 5 y el 7 de oros ligarían con el 6 de oros, que ya ha salido."
    )


@pytest.mark.parametrize(
    ("hand", "up", "move", "said"),
    [
        (
            "5o 6o 12b 1c 3e 8b 10c",
            "7o",
            "take",
            "Liga con el 5 y el 6 de oros. Puedes bajar de 45 a 22 puntos en sueltas.",
        ),
        (
            "5o 6o 12b 1c 3e 8b 10c",
            "2b",
            "draw",
            "El 2 de bastos no te liga. Te sirve el 4 o el 7 de oros, o un comodín.",
        ),
        ("5o 6o 12b 1c 3e 8b 10c", "J", "take", "Vale por cualquier carta para ligar."),
        ("5o 6o 7o 9c 9e 9b 10c", "2b", "take", "Con esa carta puedes cerrar."),
    ],
)
def test_reasons_for_drawing_and_taking(hand, up, move, said):
    assert why(stacked(hand, "", up=up), move).es.startswith(said)


def test_a_card_that_closes_is_not_said_to_make_no_group():
    game = stacked("8o 8c 8b 10e J 12e 1c", "", up="10b")
    assert why(game, "take").es == "Con esa carta puedes cerrar."


def test_advice_that_is_not_the_obvious_move_says_what_is_wrong_with_that():
    game = play(stacked("11o 12o 12c 4b 5b 10e 1c", "", up="9b", stock="7c"), "draw")
    said = reason(game.view(0), Move.parse("discard 10e")).es
    assert said.startswith("No tienes con qué ligar la sota de espadas. Si tiras el rey de ")
    assert ", rompes varias parejas: el rey de " in said


def test_advice_never_argues_against_itself():
    game = play(stacked("12o 11e 12e 1c 3b 5o 7c", "", up="9b", stock="2e"), "draw")
    for move in game.legal_moves():
        for said in (why(game, str(move)).es, reason(game.view(0), move).es):
            assert " pero " not in said and "maestro" not in said


def test_with_two_packs_a_set_waits_for_any_card_of_its_rank():
    game = play(stacked("10o 10e 12c 1c 3b 5o 7c", "", up="10e", stock="2e", rules=Rules(packs=2)), "draw")
    assert why(game, "discard 12c").es.endswith(
        "La sota de oros y la de espadas harían trío con otra de ese número."
    )
    game = stacked("10o 10e 12c 1c 3b 5o 7c", "", up="10e", rules=Rules(packs=2))
    assert why(game, "take").es.startswith("Liga con las que tienes de ese número.")


def test_reasons_for_closing_and_for_waiting():
    game = play(stacked("2o 3o 4o 5o 6o 7o 4c", "", up="9b", stock="12e"), "draw")
    assert why(game, "close 12e").en.startswith("You close, and score 4 at most.")
    assert why(game, "discard 12e").en == "With the ace or the 8 of coins you would win the game."
    game = play(stacked("2o 3o 4o 9c 9e 9b 4c", "", up="9o"), "take")
    assert why(game, "close 4c").es.startswith("Con todo ligado te anotas −10.")


def test_the_hint_for_a_chinchon_is_to_win():
    view = play(stacked("1o 2o 3o 4o 5o 6o 12b", "", up="7o"), "take").view(0)
    assert (str(hint(view).move), hint(view).reason.es) == ("close 12b", "Tienes chinchón: ganas la partida.")


def test_a_hint_is_the_masters_move_and_every_legal_move_has_a_reason():
    random, master = Random(4), make_bot("master")
    for seed in range(6):
        players, rules = random.randint(2, 6), random_rules(random)
        if not seats_enough(rules, players):
            continue
        game = Game(players, rules, seed)
        for _ in range(60):
            if game.winner is None:
                view = game.view(game.turn)
                assert hint(view).move == master.choose(view)
                move = random.choice(view.legal_moves)
                assert falsehoods(view, reason(view, move), move) == []
                game.play(master.choose(view))
