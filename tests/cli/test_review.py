import pytest

from chinchon import Record, Rules
from chinchon.bots import make_bot
from chinchon.core.formats.record import Player
from tests.tables import play, stacked


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    game = play(stacked("1o 2o 3o 4o 5o 6o 12b", "", up="7o", rules=Rules(limit=10)), "take, discard 4o")
    while game.winner is None:
        game.play(make_bot("greedy").choose(game.view(game.turn)))
    path = tmp_path_factory.mktemp("review") / "game.json"
    path.write_text(Record.of(game, ["[red]Ana", Player("Brisca", "greedy")]).to_json())
    return path


def test_the_review_shows_the_graph_the_accounts_and_the_better_move(chinchon, file):
    shown = " ".join(chinchon("review", file).out.split())
    assert "Chance of winning" in shown
    assert "Accuracy Luck Decisions Slips" in shown
    assert "[red]Ana: the costliest decisions Round 1 1o 2o 3o 4o 5o 6o 7o · 12b Totals: [red]Ana 0" in shown
    assert "Played: throwing 4o, a blunder" in shown
    assert "You let go a chinchón that wins the game." in shown
    assert "Better: closing by throwing 12b. You have a chinchón" in shown
    assert "Brisca: " not in shown


def test_a_position_is_tried_again(chinchon, file):
    shown = chinchon("review", file, "--try", "--lang", "es", typing=["9c", "el as", "cerrar", "q"]).out
    order = ["Eso no se puede jugar aquí.", "Eso es un error grave", "Esa es la mejor.", "Era mejor cerrar"]
    assert sorted(order, key=shown.index) == order


def test_json_has_each_players_luck_and_skill(chinchon, file):
    ana, brisca = chinchon("review", file, "--json").json["players"]
    assert (ana["name"], brisca["bot"], ana["costliest"][0]["better"]) == ("[red]Ana", "greedy", "close 12b")
    assert ana["luck"] == pytest.approx(ana["deal_luck"] + ana["draw_luck"], abs=2e-4)
    assert ana["deal_luck"] > 0 < ana["blunders"]
    assert ana["lost"] >= ana["costliest"][0]["played"]["loss"] > 0.05


def test_a_damaged_record_is_refused(chinchon, file, tmp_path):
    (tmp_path / "bad.json").write_text(file.read_text().replace("discard 4o", "discard 9c"))
    assert "damaged at event 4" in chinchon("review", tmp_path / "bad.json").refusal


def test_a_hint_is_given_only_to_someone_alone_against_bots(chinchon):
    alone = chinchon("play", "Ana", "greedy", "--seed", "1", typing=["pista"]).out
    assert "The master suggests" in alone
    company = chinchon("play", "Ana", "Luis", "--seed", "1", typing=["", "hint"]).out
    assert "Hints are for playing alone" in company
