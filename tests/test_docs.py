"""The docs say what the code does, and their examples run."""

import doctest
import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

import chinchon
import chinchon.bots
from chinchon import Rules, View, parse_cards, settle
from chinchon.cli import main
from chinchon.core.formats.event_json import event_from_json
from chinchon.core.play.events import Scored
from chinchon.server.app import openapi
from chinchon.server.settings import Settings
from tests.core.test_shuffle import VECTORS
from tests.servers import embedded

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def block(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[-1]


@pytest.mark.parametrize("name", ["library.md", "../README.md"])
def test_the_library_examples_run(name):
    result = doctest.testfile(str(DOCS / name), module_relative=False, encoding="utf-8")
    assert result.failed == 0 < result.attempted


def test_every_public_name_is_documented():
    names = {*chinchon.__all__, *chinchon.bots.__all__, *(field.name for field in fields(View))}
    assert names <= set(re.findall(r"`(\w+)", page("library.md")))


def test_the_table_of_options_has_each_with_its_default():
    table = page("rules.md").split("## Options")[1].split("## Presets")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \| `?(.*?)`? \|", table.replace("−", "-"), re.MULTILINE))
    assert rows == {name: json.dumps(v).replace("null", "none") for name, v in Rules().to_dict().items()}


def test_the_example_rules_file_loads():
    expected = Rules(pack=40, jokers=0, limit=70, figure_points=(8, 9, 10), reentries=None)
    assert Rules.from_toml(block("rules.md", "toml")) == expected


def test_the_example_score_is_the_referees():
    hands = map(parse_cards, ["1o 2o 3o 7c 7e 7b 4e", "4o 4c 4b 12o 11c 10e 9b"])
    assert event_from_json(json.loads(block("records.md", "json"))) == Scored((1, 0), settle(hands))


def test_the_printed_vector_is_the_stored_one():
    vector, printed = VECTORS[0], " ".join(block("fairness.md", "text").split())
    deal, again = vector["deals"][0], vector["reshuffle"]
    for value in (vector["commitment"], vector["key"], deal["deck"], again["discards"], again["stock"]):
        assert value in printed


def test_the_example_bot_beats_the_beginner(tmp_path, capsys):
    (tmp_path / "mybots.py").write_text(block("bots.md", "python"))
    main(["arena", f"{tmp_path / 'mybots.py'}:MyBot", "beginner", "--games", "20", "--jobs", "1", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (result["forfeits"], result["bots"][0]["wins"] > 10) == ([], True)


def test_the_example_client_finishes_a_game(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with embedded(tmp_path / "games.db") as server:
        exec(block("api.md", "python").replace("http://localhost:8765", server.url), {})
    assert " wins [" in capsys.readouterr().out


def test_every_route_is_documented():
    for path, methods in json.loads(openapi())["paths"].items():
        short = re.sub(r"^/api/\w+/\{(table|sheet)\}", "…", path)
        for method in methods:
            route = f"`{method.upper()} ({re.escape(short)}|{re.escape(path)})[`?]"
            assert re.search(route, page("api.md") + page("clubs.md")), path


def test_every_setting_is_documented_with_its_default():
    rows = dict(
        re.findall(r"^\| `(\w+)` \| (.*?) \|", page("hosting.md").split("## Backup")[0], re.MULTILINE)
    )
    assert rows.keys() == Settings.model_fields.keys()
    for name, field in Settings.model_fields.items():
        if isinstance(field.default, int):
            assert rows[name] == f"`{json.dumps(field.default)}`"


def test_links_lead_somewhere():
    for source in (*DOCS.glob("*.md"), DOCS.parent / "README.md"):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page(source)):
            target = source.parent / name if name else source
            assert target.exists(), (source.name, name)
            if anchor:
                titles = re.findall(r"^#+ (.*)", page(target), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
