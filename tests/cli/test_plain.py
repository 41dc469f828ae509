"""The plain mode, used by someone who has nothing but its words."""

import io
import re
import sys

import pytest

from chinchon import Record, Rules, parse_cards
from chinchon.cli import main
from chinchon.core.hands.obstacles import judge
from tests.cli.test_review import file  # noqa: F401 (a fixture)

HAND, OTHER = "1o 2o 3o 7c 7e 7b 4e", "4o 5o 10c 11c 12c 2b 9e"
CARD = re.compile(
    r"\b(?:\d|ace|jack|knight|king|as|sota|caballo|rey) (?:of|de) "
    r"(?:coins|cups|swords|clubs|oros|copas|espadas|bastos)|joker|comodín"
)
WORDS = {
    "en": ("Your hand", "re-enter with", "Press Enter", "c close", "which card"),
    "es": ("Tu mano", "te reenganchas", "Pulsa Intro", "c cerrar", "qué carta"),
}


def assert_plain(out):
    """Letters, figures and ordinary punctuation: no drawing, colour, column, blank line or card's code."""
    assert re.findall(r"""[^\w\n .,;:()¿?¡!%'"/=>\[\]+-]""", out) == []
    assert not re.search(r"  |\n\n|(?m:^ )|\b\d\d?[oceb]\b", out)


class Listener:
    """Plays from what it has been told. It throws a card by saying the name that it heard."""

    def __init__(self, language, monkeypatch):
        self.words, self.heard, self.throws = WORDS[language], io.StringIO(), []
        self._place, self._hand = 0, []
        monkeypatch.setattr(sys, "stdout", self.heard)
        monkeypatch.setattr("builtins.input", self.answer)

    def answer(self):
        your_hand, offer, enter, close, throw = self.words
        *told, question, prompt = self.heard.getvalue()[self._place :].split("\n")
        self._place = self.heard.tell()
        assert prompt == "> "
        if your_hand in (told := "\n".join(told)):
            lines = told.partition(your_hand)[2].split("\n")
            self._hand = CARD.findall(" ".join(line for line in lines if ":" in line))
        if offer in question:
            return "si"
        if enter in question:
            return ""
        if close in question:
            return "c"
        if throw not in question:
            return "m"
        cards = [parse_cards(name)[0] for name in self._hand]
        assert len(cards) == 8
        self.throws.append(self._hand[cards.index(judge(cards, Rules()).throw)])
        return self.throws[-1]


@pytest.mark.parametrize(
    ("language", "players"), [("en", ["Ana", "greedy"]), ("es", ["Ana", "Luis", "greedy", "greedy"])]
)
def test_a_whole_game_is_played_from_the_words_alone(chinchon, data, monkeypatch, language, players):
    monkeypatch.setenv("CHINCHON_PLAIN", "1")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    listener = Listener(language, monkeypatch)
    rules = ["--set", "limit=40", "--set", "reentries=1", "--set", "reentry_min_players=2"]
    assert main(["play", *players, "--seed", "2", "--lang", language, *rules]) == 0

    record = Record.from_json(next((data / "finished").iterdir()).read_bytes())
    game, out = record.game(), listener.heard.getvalue().rpartition("chinchon replay")[0]
    names, rows = [player.name for player in record.players], game.state.sheet.rows
    assert_plain(out.replace("\n> \n", "\n"))
    assert len(rows) > 1

    turns = re.findall(r"(?m)^(.+?) (?:draws|takes|roba|toma) .* (?:and throws|y tira) \w+ (.+)\.$", out)
    thrown = [event for event in record.events if str(getattr(event, "move", "")).startswith("discard")]
    assert [(name, parse_cards(card)[0]) for name, card in turns] == [
        (names[event.seat], event.move.card) for event in thrown
    ]
    assert [card for name, card in turns if name in ("Ana", "Luis")] == listener.throws
    assert len(re.findall(r"\b(closes|cierra)\b", out)) == sum(row.closer is not None for row in rows)

    def figures(title):
        lines = re.findall(rf"(?m)^(?:{title}): (.*)", re.sub("minus |menos ", "-", out))
        return [{name: int(n) for name, n in re.findall(r"(\w[^;]*?) (-?\d+)[,;.]", line)} for line in lines]

    assert figures("Totals|Totales") == [dict(zip(names, row.totals, strict=True)) for row in rows]
    assert figures("Points|Puntos") == [
        {name: points for name, points in zip(names, row.points, strict=True) if points is not None}
        for row in rows
    ]


def test_short_commands_read_the_table_and_nothing_is_repeated_unasked(chinchon):
    typing = ["d", "6o", "h", "v", "l", "sc", "rounds"]
    out = chinchon("--plain", "play", "Ana", "greedy", "--seed", 3, typing=typing).out
    answers = [part.partition("\nAna: d")[0] for part in out.split("> \n")]
    turn, hand, piles, last, totals, rounds = answers[2:8]
    assert "Your hand" not in turn
    assert turn.startswith("Ana draws from the stock and throws the 6 of coins.\n")
    assert last == turn
    assert len(CARD.findall(hand)) == 7
    assert re.fullmatch(rf"Face up: the {CARD.findall(turn)[-1]}. Cards in the stock: \d+\.", piles)
    assert totals == rounds
    assert re.fullmatch(r"Totals: Ana 0; \w+ 0\.\nOver 100 is out\.", totals)


def test_a_refusal_names_its_cards(chinchon):
    out = chinchon("play", "--plain", "--seed", 3, "--lang", "es", typing=["m", "10b", "cerrar 6o"]).out
    assert "No tienes la sota de bastos." in out
    assert "No puedes cerrar tirando el 6 de oros." in out
    assert_plain(out.partition("Partida guardada")[0])
    assert "The 8 of coins is not in" in chinchon("hand", "8o", "--rules", "cuarenta", "--plain").refusal


@pytest.mark.parametrize(
    ("words", "english", "spanish"),
    [
        (["hand", HAND], "Set of sevens: 7 of cups, 7 of", "Escalera de oros: as de oros, 2 de oros y 3"),
        (["hand", "1o 2o 3o J 7c 7e 7b"], "minus 10 points", "menos 10 puntos"),
        (
            ["hand", "1o 2o 3o 7c 7e 7b 10e"],
            "card, the jack of swords, is",
            "suelta, la sota de espadas, vale",
        ),
        (["hand", "7c 7c 7e 7b"], "so many of the 7 of cups", "Grupo de sietes: 7 de copas, 7 de copas"),
        (
            ["score", f"Ana: {HAND}", f"Luis: {OTHER}"],
            "Points: Ana 4; Luis 11.",
            "en la escalera de oros (Ana)",
        ),
        (["replay", "FILE"], "takes the 7 of coins and throws the 4", "Totales: [red]Ana "),
        (["review", "FILE"], "Round 1: [red]Ana ", "Se jugó: tirar el 4 de oros, un error grave (menos "),
        (["arena", "greedy", "beginner", "--games", 2, "--jobs", 1], "greedy: Wins ", "; Puntos por ronda "),
    ],
)
def test_every_command_that_draws_has_words_instead(chinchon, file, words, english, spanish):  # noqa: F811
    words = [file if word == "FILE" else word for word in words]
    for language, expected in (("en", english), ("es", spanish)):
        out = chinchon(*words, "--plain", "--lang", language).out
        assert expected in out
        assert_plain(out)


@pytest.mark.parametrize(
    ("variable", "flags", "plain"), [("1", [], True), ("0", [], False), ("1", ["--no-plain"], False)]
)
def test_the_flag_wins_over_the_environment(chinchon, monkeypatch, variable, flags, plain):
    monkeypatch.setenv("CHINCHON_PLAIN", variable)
    assert ("╭" not in chinchon("hand", HAND, *flags).out) == plain
