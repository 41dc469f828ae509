"""Options, presets and rules files."""

import re
from dataclasses import FrozenInstanceError, fields
from pathlib import Path

import pytest
from hypothesis import given

from chinchon import Game, Rules, RulesError, parse_cards
from chinchon.core.rule_names import RULE_NAMES
from chinchon.core.rules import cards_for, preset_name
from tests.tables import OPTIONS, house_rules, quick

WEB = Path(__file__).parents[2] / "web/src"


def test_the_defaults():
    assert Rules() == Rules(**{field.name: OPTIONS[field.name][0] for field in fields(Rules)})
    with pytest.raises(FrozenInstanceError):
        Rules().limit = 70


@pytest.mark.parametrize(
    ("name", "toml"),
    [
        ("clasico", ""),
        ("cuarenta", "pack=40; jokers=0"),
        (
            "espana",
            "pack=40; jokers=0; wild_ace=true; joker_points=25; figure_points=[10,10,10]; close_max=3;"
            "close_first_lap=false; lay_off='loose_close'; reentries=1; reentry_min_players=2",
        ),
        (
            "conga",
            "close_sum=true; jokers_per_group=1; set_max=4; joker_run_points=[-25,-25];lay_off='loose_close'",
        ),
    ],
)
def test_the_presets(name, toml):
    rules = Rules.from_toml(toml.replace(";", "\n"))
    assert (Rules.preset(name), preset_name(rules)) == (rules, name)


@pytest.mark.parametrize("name", ["España", " ESPANA ", "espan\u0303a"])
def test_a_preset_may_be_spelled_as_in_spanish(name):
    assert Rules.preset(name) is Rules.preset("espana")


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [
        ("pack", [40, 48], [52, "40", 40.0, None]),
        ("jokers", [0, 2], [-1, 3, True]),
        ("packs", [None, 1, 2], [0, 3, True]),
        ("limit", [1, 1000], [0, 1001, None, 100.5, 10**5000]),
        ("rounds", [None, 1, 100], [0, 101, True, "5"]),
        ("reentries", [None, 0, 9], [-1, "many"]),
        ("reentry_min_players", [2, 8], [1, 9]),
        ("joker_points", [1, 100], [0, 101]),
        ("figure_points", [(1, 1, 100)], [10, (10, 10), (0, 1, 2), (1, 2, 101), "abc"]),
        ("jokers_per_group", [None, 0, 4], [-1]),
        ("set_max", [None, 3, 8], [2]),
        ("close_max", [0, 30], [-1, 31]),
        ("all_grouped_points", [-1000, 0], [-1001, 10]),
        ("joker_run_points", [(-1000, 0)], [-20, (-20,), (-20, 20)]),
        ("chinchon_points", [None, -1000, 0], [100]),
        ("lay_off", ["never"], ["sometimes", False, []]),
        ("max_reshuffles", [None, 0], [-1]),
        *((field, [True, False], [1, "yes", None]) for field in OPTIONS if type(OPTIONS[field][0]) is bool),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_impossible_rules_are_refused_naming_the_field(field, good, bad):
    for value in good:
        assert getattr(Rules(**{field: value}), field) == value
    for value in bad:
        with pytest.raises(RulesError, match=f"^{field} must be") as caught:
            Rules(**{field: value})
        assert caught.value.details["field"] == field
        assert f"({field}) tiene que ser" in caught.value.say_with_keys("es")
        assert not re.search(rf"_|none|true|\b{field}\b", caught.value.say("es"))
        assert "_" not in caught.value.say("en")


def test_a_player_is_refused_in_the_words_of_the_rules_editor():
    with pytest.raises(RulesError) as caught:
        Rules(limit=0)
    assert caught.value.say("es") == "«Fuera al pasar de» tiene que ser un número entero de 1 a 1000."
    editor = "".join(path.read_text("utf-8") for path in (WEB / "components/rules").glob("*.ts"))
    names = [name for field in Rules().to_dict() for name in RULE_NAMES[field]]
    assert [name for name in names if f'"{name}"' not in editor] == []


@pytest.mark.parametrize(
    ("players", "rules", "cards"),
    [
        (4, {}, 50),
        (5, {}, 100),
        (2, {"packs": 2, "jokers": 1}, 98),
        (8, {"pack": 40, "jokers": 0}, 80),
        (5, {"pack": 40, "jokers": 0, "packs": 1}, 40),  # a stock of exactly four
        (6, {"packs": 1, "jokers": 0}, 48),
    ],
)
def test_the_cards_of_a_table(players, rules, cards):
    pack = cards_for(Rules(**rules), players)
    assert len(pack) == cards
    assert any(card.rank in (8, 9) for card in pack) == ("pack" not in rules)


@pytest.mark.parametrize(("players", "pack"), [(6, 40), (7, 48)])
def test_one_pack_is_too_few_for_a_large_table(players, pack):
    with pytest.raises(RulesError, match="packs=2") as caught:
        Game(players, Rules(pack=pack, packs=1))
    assert "packs" not in caught.value.say("es")


def test_what_cards_are_worth():
    cards = parse_cards("1o 1c 9e 10b 11b 12b J")
    assert [Rules().value(card) for card in cards] == [1, 1, 9, 10, 11, 12, 50]
    house = Rules(wild_ace=True, joker_points=25, figure_points=(8, 9, 10))
    assert [house.value(card) for card in cards] == [25, 1, 9, 8, 9, 10, 25]


DOTTED_KEYS = ["a" + ".a" * 32000 + "=1", "[a" + ' . "#"' * 9000 + "]", "a = {b" + ".b" * 30000 + " = 1}"]


def test_a_rules_file_saved_on_windows():
    text = '\ufeff# Las de la abuela Encarnación\r\npreset = "España"\r\nlimit = 70\r\nreentries = "none"\r\n'
    rules = Rules.from_toml(text)
    assert (rules.wild_ace, rules.limit, rules.reentries, preset_name(rules)) == (True, 70, None, None)


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("limt = 70", "unknown_rule", "limit"),
        ("[rules]\nlimit = 70", "unknown_rule", "rules"),
        ('preset = "rummy"', "unknown_preset", "cuarenta"),
        ("preset = [1]", "unknown_preset", "cuarenta"),
        ("limit = 70\nlimit: 80", "bad_toml", "2 ('limit: 80')"),
        ("limit = " + "[" * 5000, "bad_toml", "TOML"),
        *((dotted, "bad_toml", "TOML") for dotted in DOTTED_KEYS),
        ("limit = " + "9" * 5000, "bad_toml", "TOML"),
        ("limit = 2024-01-01", "bad_rule", "limit"),
        ('limit = "none"', "bad_rule", "limit"),
        ("#" * 70_000, "text_too_long", "65536"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_rules_file_says_what_is_wrong(text, code, says):
    with pytest.raises(RulesError) as caught:
        Rules.from_toml(text)
    assert caught.value.code == code
    assert says in caught.value.say_with_keys("en")
    assert says in caught.value.say_with_keys("es")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("preset = “conga”", "comillas son tipográficas"),
        ("preset = conga # la de {siempre}", "entre comillas"),
        ('preset = "España', "entre comillas"),
        ("reentries = none", "entre comillas"),
        ("all_grouped_points = −10", "guion normal"),
        ("wild_ace = True", "en minúsculas"),
        ("wild_ace = sí", "en minúsculas"),
        ("figure_points = 8, 9, 10", "corchetes"),
        ("figure_points = [8, 9, 10", "corchetes"),
        ("jokers\u00a0= 1", "invisible"),
        ("jokers: 1", "falta el signo ="),
        ("jokers =", "falta el valor"),
        ("limit = 80", "segunda vez"),
        ("jokers = {1 comodín}", "una regla y su valor"),
    ],
)
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_a_slip_in_a_rules_file_is_named_with_its_line(line, cause, end):
    with pytest.raises(RulesError) as caught:
        Rules.from_toml(f"limit = 70\n\n{line}{end}")
    assert re.search(f"línea 3 .*{cause}", caught.value.say("es"))


@quick(30)
@given(house_rules)
def test_rules_survive_as_plain_data(rules):
    again = Rules.from_dict(rules.to_dict())
    assert (again, hash(again)) == (rules, hash(rules))
