"""A position given by its cards, and its text."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from chinchon import JOKER, ChinchonError, Game, Rules, View, parse_cards, parse_position, position_text
from chinchon.bots import make_bot
from chinchon.bots.levels import LEVELS
from chinchon.bots.master.backend.plain import PLAIN
from chinchon.bots.master.valuation import Position
from chinchon.core.rules import cards_for
from tests.tables import every_card, random_rules, seats_enough

SEVEN = "1e 2c 5e 5b 6o 8c 11o"
EIGHT = f"{SEVEN} 11e"


def views(seed, resigning=False):
    """Decisions of a game in which play is loose enough for takes, reshuffles, re-entries and players out."""
    random = Random(seed)
    rules, players = random_rules(random), random.randint(2, 8)
    game = Game(players if seats_enough(rules, players) else 2, rules, seed)
    bot = make_bot(random.choice(["random", "beginner", "beginner"]), seed)
    for _ in range(400):
        if game.winner is not None:
            return
        view = game.view(game.turn)
        if not view.offers and random.random() < 0.1:
            yield view
        if resigning and len(view.playing) > 2 and random.random() < 0.02:
            game.resign(random.choice(view.playing))
        else:
            game.play(bot.choose(view))


def known_to(view):
    seats = sorted(view.playing, key=lambda seat: (seat - view.seat) % len(view.scores))
    rivals = [(view.scores[seat], view.reentries_used[seat], view.known_cards[seat]) for seat in seats]
    return view.hand, view.legal_moves, view.top_discard or view.discards, view.unseen, rivals


@pytest.mark.parametrize("seed", range(30))
def test_a_game_s_position_comes_back_from_its_text_and_is_worth_the_same(seed):
    seen = list(views(seed))
    for view in seen:
        twin = parse_position(text := position_text(view))
        assert known_to(twin) == known_to(view), text
        assert (twin.discards, twin.stock_size) == (view.discards, view.stock_size)
        assert position_text(twin) == text
    for view in seen[-1:]:
        real, read = (
            Position(PLAIN, each).move_values(view.legal_moves, 0)
            for each in (view, parse_position(position_text(view)))
        )
        assert read == pytest.approx(real, abs=1e-5)


@pytest.mark.parametrize("seed", range(12))
def test_after_a_resignation_no_card_is_forgotten(seed):
    for view in views(seed, resigning=True):
        twin = parse_position(position_text(view))
        assert (twin.hand, twin.unseen) == (view.hand, view.unseen)
        assert known_to(twin)[-1] == known_to(view)[-1]


@pytest.mark.parametrize("seed", range(20))
def test_any_position_given_by_its_cards_can_be_played_on(seed):
    for real in list(views(seed))[-3:]:
        seats = sorted(real.playing, key=lambda seat: (seat - real.seat) % len(real.scores))
        known, scores = ([each[seat] for seat in seats] for each in (real.known_cards, real.scores))
        rules = replace(real.rules, packs=1 + (len(cards_for(real.rules, len(real.scores))) > 50))
        view = View.of(real.hand, real.discards, known, scores, rules)
        assert (view.discards, view.unseen, view.stock_size) == (real.discards, real.unseen, real.stock_size)
        assert parse_position(position_text(view)) == view
        game = Game.sample(view, seed)
        assert game.view(0) == view
        assert every_card(game) == Counter(cards_for(rules, len(seats)))
        for seat, cards in enumerate(known):
            assert not Counter(cards) - Counter(game.view(seat).hand)


def test_a_hand_alone_is_enough_for_every_bot():
    view = View.of(parse_cards(EIGHT))
    assert (view.seat, view.turn, view.stock_size, view.unseen.total()) == (0, 0, 35, 42)
    assert (view.unseen[JOKER], len(view.legal_moves), position_text(view)) == (2, 8, EIGHT)
    assert list(map(str, View.of(SEVEN).legal_moves)) == ["draw"]
    assert list(map(str, View.of(SEVEN, "3o").legal_moves)) == ["draw", "take"]
    for level in LEVELS:
        for each in (view, View.of(SEVEN, known_cards=["", "7c"])):
            assert make_bot(level, 1).choose(each) in each.legal_moves


def test_nobody_is_taken_to_be_on_their_first_turn_unless_it_is_said():
    hand = "1c 2c 3c 7c 7e 7b 2e 12b"
    assert "close 12b" in map(str, View.of(hand, rules=Rules.preset("espana")).legal_moves)
    assert "close 12b" not in map(str, parse_position(f"{hand} rules espana first").legal_moves)


@pytest.mark.parametrize(
    "typed",
    [
        f"{SEVEN} pile 3o 12b took 7c totals 40 -10 rules conga limit=70",
        f"Mano: {SEVEN.upper()}; Pozo: 3 de oros y rey de bastos; tomó el 7 de copas; puntos 40, −10; "
        "reglas Conga limit = 70.",
        f"\ufeff{SEVEN}\r\nrules conga limit=70\r\ntotals 40\u00a0-10\r\ntook1 7c\r\ndiscards 3o, 12b\r\n",
        "https://example.org/#/analisis?p=1e+2c+5e+5b+6o+8c+11o+pile+3o+12b+took+7c+totals+40+-10+rules+conga+"
        "limit%3D70",
        f"{SEVEN} pile 3o 12b took 7c total 40 -10 rules conga limit=70",
        *(
            around.format(
                f"p={SEVEN} pile 3o 12b took 7c totals 40 -10 rules conga limit%3D70".replace(" ", gap)
            )
            for gap in ("+", "%20")
            for around in (
                "¿Qué tiras? Mira https://example.org/analisis?{} y me dices",
                "(https://example.org/analisis?{}).",
                "<https://example.org/analisis?lang=es&amp;{}>",
                "https://example.org/analisis?{}&lang=es",
                "https://example.org/analisis?{}#top",
            )
        ),
        f"?p={'+'.join(SEVEN.split())}&lang=es Pozo 3o 12b took 7c totals 40 -10 rules conga limit=70",
        f"https://example.org/analisis?p={SEVEN} pile 3o 12b took 7c totals 40 -10 rules conga limit=70",
    ],
)
def test_a_position_reads_the_same_however_it_is_typed(typed):
    rules = replace(Rules.preset("conga"), limit=70)
    assert parse_position(typed) == View.of(SEVEN, "3o 12b", ["", "7c"], (40, -10), rules)
    assert (
        position_text(parse_position(typed))
        == f"{SEVEN} pile 3o 12b took 7c totals 40 -10 rules conga limit=70"
    )


LONG_PILE = " ".join(map(str, list(View.of(SEVEN).unseen.elements())[:36]))


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("", "position_hand", "Esta tiene 0"),
        (f"{EIGHT} 12b", "position_hand", "Esta tiene 9"),
        (f"{SEVEN} 8c", "position_copies", "El 8 de copas aparece 2 veces (en tu mano)"),
        (f"{SEVEN} pile 6o", "position_copies", "El 6 de oros aparece 2 veces (en tu mano, en el pozo)"),
        (f"{SEVEN} pile 3o took 3o", "position_copies", "(en el pozo, con un rival)"),
        (f"{SEVEN} pile J J J", "position_copies", "solo hay 2"),
        (f"{SEVEN} rules cuarenta", "not_in_pack", "El 8 de copas no está"),
        (f"{SEVEN} took 1o 2o 3o 4o 5o 7o 8o 9o", "position_took_many", "más de 7"),
        (f"{SEVEN} pile 3o taken 4o 5o", "position_took_gone", "el 3 de oros"),
        (f"{SEVEN} pile 8c taken", "position_not_drawn", "8 cartas"),
        (f"{SEVEN} pile {LONG_PILE}", "position_pile", "caben 35"),
        (f"{SEVEN} pile 3o reshuffled", "position_reshuffle", "se acaba el mazo"),
        (f"{SEVEN} pile {'12b taken ' * 400} 12b", "position_turns", "400"),
        (f"{SEVEN} totals 101 0", "position_over", "el límite es 100"),
        (f"{SEVEN} totals -99999999 0", "position_total", "no puede ser un total"),
        (f"{SEVEN} totals 40", "position_players", "Aquí hay 1"),
        (f"{SEVEN} totals 0 0 took2 7c", "position_seat", "más rivales"),
        (f"{SEVEN} totals 4.5 0", "not_a_total", "'4.5'"),
        (f"{SEVEN} reentered 1 0", "position_reentries", "reenganches"),
        (f"{SEVEN} pile 3o pozo 4o", "part_twice", "'pozo'"),
        (f"{SEVEN} pile taken", "mark_alone", "'taken'"),
        (f"{SEVEN} first 3o", "after_first", "'3o'"),
        (f"{SEVEN} rules limit=0", "bad_rule", "de 1 a 1000"),
        (f"{SEVEN} totals {'0 ' * 8} rules packs=1", "too_few_cards", "dos barajas"),
        ("1o " * 2000, "text_too_long", "5000"),
    ],
    ids=lambda value: value[-20:],
)
def test_an_impossible_position_is_refused_with_its_cause(text, code, said):
    with pytest.raises(ChinchonError) as caught:
        parse_position(text)
    assert caught.value.code == code
    assert said in caught.value.say("es")
    assert caught.value.say("en") != caught.value.say("es")


def test_a_position_tells_nothing_of_the_hidden_cards():
    view = list(views(1))[-1]
    assert {position_text(Game.sample(view, seed).view(view.seat)) for seed in range(5)} == {
        position_text(view)
    }
