"""The pages on the library, the rules and the shuffle say what the code does."""

import doctest
import json
import re
from dataclasses import fields
from pathlib import Path

import chinchon
import chinchon.bots
from chinchon import Rules, View, parse_cards, settle
from chinchon.core.event_json import event_from_json
from chinchon.core.events import Scored
from tests.core.test_shuffle import VECTORS

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def block(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[-1]


def test_the_library_examples_run():
    result = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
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
