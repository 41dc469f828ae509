"""`chinchon analyse`."""

from chinchon import View
from chinchon.analysis.hints import hint

EIGHT = "4c 5c 6c 10o 10e 1b 12b 3e"


def test_it_names_the_best_move_and_ranks_the_rest(chinchon):
    moves = chinchon("analyse", *EIGHT.split(), "pile", "10c", "totals", "40", "-10", "--json").json["moves"]
    out = chinchon("analyse", f"{EIGHT} pile 10c totals 40 -10", "--plain").out
    assert moves[0]["move"] == "discard 12b"
    assert "The best is throwing the king of clubs." in out
    assert "5 of 41 unseen cards help" in out
    assert f"Wins {moves[0]['chance']:.1%}; Cards that help 5 of 41; Closes next 7%." in out
    assert out.count("Throwing ") == 8


def test_a_sure_win_is_sure(chinchon):
    out = chinchon("analyse", "del 1 al 7 de copas y el rey de oros", "--lang", "es").out
    assert "Lo mejor es cerrar tirando" in out
    assert "100,0%" in out


def test_it_takes_the_rules_from_its_flags_or_from_a_link(chinchon):
    flags = chinchon("analyse", EIGHT, "--rules", "cuarenta", "--set", "limit=70", "--json").json
    assert flags["position"] == f"{EIGHT} rules cuarenta limit=70"
    link = f"http://localhost:8765/analisis?p={EIGHT.replace(' ', '+')}+rules+cuarenta+limit%3D70"
    assert chinchon("analyse", link, "--json").json == flags


def test_a_total_below_zero_is_not_taken_for_an_option(chinchon):
    assert (
        chinchon("analyse", EIGHT, "totales", "-10,62", "--json").json["position"].endswith("totals -10 62")
    )


def test_an_impossible_position_gets_one_line(chinchon):
    assert "The 5 of cups appears 2 times" in chinchon("analyse", EIGHT, "pile", "5c").refusal


def test_among_level_throws_it_names_the_one_that_a_hint_does_and_not_the_referee_s(chinchon):
    hand = "1e 2c 5e 5b 6o 8c 11o 11e"
    assert chinchon("hand", hand, "--json").json["throw"] == "11o"
    best = chinchon("analyse", hand, "--json").json["moves"][0]
    assert best["move"] == str(hint(View.of(hand)).move) == "discard 8c"
