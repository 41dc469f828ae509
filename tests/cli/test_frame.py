import subprocess
import sys

import pytest

from chinchon.cli import COMMANDS

HAND = "1o 2o 3o 7c 7e 7b 4e"


@pytest.mark.parametrize("command", ["", *COMMANDS])
@pytest.mark.parametrize(("language", "usage"), [("en", "usage: chinchon"), ("es", "uso: chinchon")])
def test_help_comes_in_both_languages(chinchon, command, language, usage):
    result = chinchon(*command.split(), "--help", "--lang", language)
    assert result.status == 0
    assert result.out.startswith(usage)
    assert ("muestra esta ayuda" in result.out) == (language == "es")
    assert ("\nopciones:\n" if language == "es" else "\noptions:\n") in result.out


@pytest.mark.parametrize(
    ("words", "english", "spanish"),
    [
        (["deal"], "no command 'deal'", "No existe la orden 'deal'"),
        (["hand"], "CARDS is missing", "Falta CARTAS"),
        (["hand", HAND, "--colour"], "Not understood: --colour", "No se entiende --colour"),
        (["hand", HAND, "--rules"], "--rules needs a value", "--rules necesita un valor"),
        (["hand", HAND, "--json=1"], "--json takes no value", "--json no lleva valor"),
        (["hand", HAND, "--" + "x" * 5000], f"--{'x' * 78}. See", f"--{'x' * 78}. Mira"),
        (["admin", "reprots"], "not 'reprots'. See", "no 'reprots'. Mira"),
        (["arena", "greedy", "greedy", "--games", "0"], "from 1 to", "entero de 1 a"),
        (["hand", HAND, "--set", "limit"], "field=value", "regla=valor"),
        (["hand", HAND, "--set", "limt=5"], "nearest is limit", "parecida es limit"),
        (["hand", HAND, "--set", "pack=41"], "pack must be 40 or 48", "«Baraja» (pack) tiene que ser 40"),
        (["hand", HAND, "--rules", "x" * 5000], "neither a file nor a preset", "ni una variante"),
        (["hand", "1o 13o"], "'13o' is not a card", "'13o' no es una carta"),
        (["hand", "8o", "--rules", "cuarenta"], "8o is not in this pack", "8o no está"),
        (["score", *HAND.split(), *HAND.split()], "in quotes", "entre comillas"),
        (["replay", "no\nsuch\x1b[2J"], "does not exist", "no existe"),
        (["play", "Ana", "ana"], "Two players", "dos jugadores"),
        (["play", "\x1b[31mAna"], "will not do", "no vale"),
        (["play", *"abcdefghi"], "up to 8", "hasta 8"),
        (["play", *"abcdefgh", "--set", "packs=1"], "two packs", "dos barajas"),
        (["play", "--resume"], "no saved game", "ninguna partida"),
        (["play", "--resume", "--set", "limit=5"], "without them", "sin ellos"),
    ],
)
def test_bad_input_is_one_line_in_either_language(chinchon, words, english, spanish):
    assert english in chinchon(*words).refusal
    assert spanish in chinchon("--lang", "es", *words).refusal
    assert "\x1b" not in chinchon(*words).refusal


def test_an_unknown_language_is_refused(chinchon):
    assert "--lang must be one of" in chinchon("hand", HAND, "--lang", "fr").refusal


@pytest.mark.parametrize(
    ("variable", "value", "spanish"),
    [
        ("LANG", "es_AR.UTF-8", True),
        ("LC_ALL", "es", True),
        ("LANGUAGE", "es:en", True),
        ("LANG", "et", False),
    ],
)
def test_the_locale_picks_the_language(chinchon, monkeypatch, variable, value, spanish):
    monkeypatch.setenv(variable, value)
    assert ("Cierra con" in chinchon("hand", HAND).out) == spanish
    assert "It closes" in chinchon("hand", "--lang=en", HAND).out


def test_version(chinchon):
    assert chinchon("--version").out.startswith("chinchon ")


def test_judging_and_playing_load_nothing_heavy():
    code = (
        "import sys, chinchon.cli.play, chinchon.cli.replay, chinchon.cli.score, chinchon.cli.hand;"
        "print(*{'numba', 'numpy', 'fastapi', 'sqlalchemy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
