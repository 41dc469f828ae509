import pytest

from chinchon import Move, parse_cards
from chinchon.analysis import figures
from chinchon.analysis.causes import cause_of
from chinchon.analysis.judging import THOROUGH, Option
from chinchon.analysis.review import Moment, Slip
from chinchon.analysis.what_if import Decision
from chinchon.bots.master import warm_up
from tests.tables import play, stacked

FED = "draw, discard 6o, take, discard 11b, draw"


def decision(game, played, better):
    warm_up()
    return Decision(game.view(game.turn), Move.parse(played), Move.parse(better))


def cause(game, played, better):
    made = decision(game, played, better)
    gap = made.gap(THOROUGH)
    assert gap > 0
    return cause_of(made, gap, THOROUGH)


def drawn(hand, card, **more):
    return play(stacked(hand, "", up="9b", stock=card, **more), "draw")


@pytest.mark.parametrize(
    ("hand", "card", "played", "better", "kind", "fault"),
    [
        ("5o 5c 5e 1b 3c 8e 12b", "10o", "discard 5c", "discard 12b", "broke_group", "Rompes tu trío"),
        ("4c 5c 6c 1b 3o 8e 12b", "10o", "discard 5c", "discard 12b", "broke_group", "Rompes tu escalera"),
        ("J 5c 2e 1b 7o 8e 12b", "10o", "discard J", "discard 12b", "joker", "Le dejas un comodín"),
        ("4c 5c 6c 7o 7b 1e 12b", "10o", "discard 7o", "discard 10o", "broke_pair", "iba con el 7 de bastos"),
        ("4c 5c 6c 7o 7b 7e 2o", "12b", "discard 12b", "close 12b", "missed_close", "Dejas pasar el cierre"),
        (
            "4c 5c 6c 7o 7b 7e 7c",
            "12b",
            "discard 7o",
            "close 12b",
            "missed_close",
            "En vez de cerrar, rompes",
        ),
        ("4c 5c 6c 7o 7b 7e 7c", "4o", "close 7o", "close 4o", "dear_close", "Ese cierre vale 4"),
        ("1c 2c 3c 4c 5c 6c 7c", "12b", "discard 12b", "close 12b", "missed_win", "escapar un chinchón"),
        ("2c 3c 4c 5c 6c 7c 5o", "12b", "close 12b", "discard 12b", "early_close", "del chinchón"),
    ],
)
def test_the_cause_of_a_bad_throw(hand, card, played, better, kind, fault):
    found = cause(drawn(hand, card), played, better)
    assert (found.kind, fault in found.fault.es) == (kind, True), found.fault.es
    assert "si esperas" not in (found.fault.es + found.gain.es).lower()
    assert " pero " not in found.gain.es


@pytest.mark.parametrize(
    ("up", "played", "better", "kind", "fault"),
    [
        ("7o", "draw", "take", "missed_take", "el 7 de oros, que liga con el 5 y el 6 de oros"),
        ("J", "draw", "take", "joker", "comodín"),
        ("11e", "take", "draw", "idle_take", "Gastas el turno en el caballo de espadas"),
    ],
)
def test_the_cause_of_a_bad_draw(up, played, better, kind, fault):
    found = cause(stacked("5o 6o 12b 1c 3e 8b 10c", "", up=up), played, better)
    assert (found.kind, fault in found.fault.es) == (kind, True), found.fault.es


def test_a_card_that_feeds_a_rival_is_blamed_only_if_the_rival_was_seen_to_want_it():
    def thrown(moves):
        game = stacked("1c 2c 3c 6o 6e 9b 12c", "6c 6b 11b 1o 3e 10e 8c", up="4b", stock="11o 10o 8e")
        return decision(play(game, moves), "discard 6e", "discard 9b")

    fed, unseen = thrown(FED), thrown(FED.replace("take", "draw"))
    found = cause_of(fed, fed.gap(THOROUGH), THOROUGH)
    assert (found.kind, found.cards) == ("fed_rival", tuple(parse_cards("6e 6o")))
    assert "tu rival ya se ha llevado el 6 de oros" in found.fault.es
    assert cause_of(unseen, unseen.gap(THOROUGH), THOROUGH).kind != "fed_rival"


def test_the_limit_is_blamed_only_near_it():
    def game_at(totals):
        return drawn("4c 5c 6c 7c 1o 3e 12b", "2b", totals=totals)

    moves = "discard 2b", "discard 12b"
    assert cause(game_at((90, 90)), *moves).fault.es.startswith("Arriesgas demasiado con 90")
    assert cause(game_at((30, 30)), *moves).kind == "kept_points"


def test_a_true_fact_is_no_cause_if_the_gap_outlives_it(monkeypatch):
    view = drawn("5o 5c 5e 1b 3c 8e 12b", "10o").view(0)
    best, worst = (
        Option(Move.parse("discard 12b"), 0, 0, None),
        Option(Move.parse("discard 5c"), 0.1, 0, "blunder"),
    )
    monkeypatch.setattr(Decision, "gap", lambda *_: 0.1)
    option, found = Slip(Moment(1, 1), view, best, (best, worst), None).explained(worst)
    assert (found.kind, option.grade, "no hay un motivo" in found.fault.es) == (
        "close_call",
        "inaccuracy",
        True,
    )


def test_a_changed_position_still_has_each_card_once():
    game = play(stacked("1c 2c 3c 6o 6e 9b 12c", "6c 6b 11b", up="4b", stock="11o 10o"), FED)
    made = decision(game, "discard 6e", "discard 9b")
    six, taken, gone, live = parse_cards("6e 6o 4b 4c")
    for changed in (made.with_idle(six, 6), made.with_unseen([taken, gone]), made.with_gone([live])):
        unseen = changed.view.unseen
        assert changed.view != made.view
        assert unseen.total() == changed.view.stock_size + 6  # the rival's hidden cards


@pytest.mark.parametrize(
    ("accuracies", "best"), [([80, 60], 0), ([70, 71], None), ([None, 90], None), ([50, None, 90], 2)]
)
def test_nobody_played_best_in_a_tie_or_alone(accuracies, best):
    assert figures.best_player(accuracies) == best


def test_luck_is_told_against_the_table():
    lucks = figures.table_luck([-0.25, -0.6])
    assert (list(map(figures.fortune, lucks)), figures.luckiest(lucks)) == (["good", "bad"], 0)
    assert figures.luckiest(figures.table_luck([0.3, 0.28])) is None


def test_accuracy_stays_between_0_and_100_and_needs_some_moves():
    assert [figures.accuracy(lost, 50, [0.5]) for lost in (0, 0.1, 9)] == [100, 86, 0]
    assert figures.accuracy(0, 0, [0.5]) is None
