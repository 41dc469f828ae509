"""Pasted lists: the names that they mean, the lines that are left out, and the doubts."""

import random
from itertools import product

import pytest

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.tournament.pasted import read_list
from chinchon.rooms.tournament.pasted.lines import MAX_CHARACTERS, MAX_LINES
from chinchon.rooms.tournament.pasted.words import words_in
from tests.rooms.everyday_lists import MAY_BE_ASKED, NEED_NO_QUESTION
from tests.rooms.pasted_lists import DOUBTFUL, MESSAGES, ONE_LINE, PLAIN, TABLES

CLEAR = [*MESSAGES, *ONE_LINE, *TABLES, *((names.replace("|", "\n"), names) for names in PLAIN)]


def read_names(text):
    return read_list(text, {}).names


@pytest.mark.parametrize(("text", "names"), CLEAR)
def test_a_clear_list_is_read_with_no_question(text, names):
    reading = read_list(text, {})
    assert (reading.names, reading.doubts) == (names.split("|"), [])
    assert read_names("\ufeff\n" + text.replace("\n", " \r\n") + "\r\n\r\n") == reading.names


@pytest.mark.parametrize(("text", "likeliest", "kind", "other"), DOUBTFUL)
def test_a_doubt_gives_the_likeliest_reading_until_it_is_answered(text, likeliest, kind, other):
    reading = read_list(text, {})
    assert reading.names == likeliest.split("|")
    [doubt] = reading.doubts
    assert doubt["kind"] == kind
    answered = [read_list(text, {doubt["id"]: n}) for n in range(len(doubt["readings"]))]
    assert other.split("|") in [each.names for each in answered]
    for chosen, each in enumerate(answered):
        assert each.doubts[0] == {**doubt, "chosen": chosen}
        assert set(doubt["readings"][chosen]) <= set(each.names)
    assert read_list(text, {doubt["id"]: 99}).names == reading.names


@pytest.mark.parametrize(("text", "names"), NEED_NO_QUESTION)
def test_an_everyday_list_is_read_with_no_question(text, names):
    reading = read_list(text, {})
    assert (sorted(reading.names), reading.doubts) == (sorted(names.split("|")), [])


@pytest.mark.parametrize(("text", "names"), MAY_BE_ASKED)
def test_two_answers_at_most_give_what_an_everyday_list_means(text, names):
    doubts = read_list(text, {}).doubts
    answers = product(*([(doubt["id"], n) for n in range(len(doubt["readings"]))] for doubt in doubts))
    assert len(doubts) <= 2
    assert sorted(names.split("|")) in [sorted(read_list(text, dict(each)).names) for each in answers]


def test_what_is_left_out_is_given_as_pasted_with_the_name_that_it_would_be():
    reading = read_list("Torneo\n\n1. Ana\n2. ~Teo~\n3. ~Lola~ Eva\n4.\nNos vemos", {})
    assert reading.skipped == ["Torneo", "2. ~Teo~", "~Lola~", "4.", "Nos vemos"]
    assert [line.name for line in reading.lines] == ["Torneo", "Ana", "Teo", "Lola", "Eva", "", "Nos vemos"]
    assert read_list("Nombre\tTel\nAna\t600000001\n\t600000002", {}).skipped == ["Nombre\tTel", "600000002"]


def test_how_to_split_a_line_is_asked_only_once_it_plays():
    text = "1. Ana\n2. Luis\nSuplentes\nEva y Teo"
    [reserves] = read_list(text, {}).doubts
    reading = read_list(text, {reserves["id"]: 1})
    assert reading.names == ["Ana", "Luis", "Eva", "Teo"]
    assert [doubt["kind"] for doubt in reading.doubts] == ["several", "section"]


def test_no_line_is_lost_from_any_mixture_of_lists():
    rows = [row for text, *_ in [*CLEAR, *DOUBTFUL] for row in text.splitlines()]
    chance = random.Random(1)
    for _ in range(1000):
        start = chance.randrange(len(rows))
        mixed = rows[start : start + chance.randrange(6)] + chance.sample(rows, chance.randrange(4))
        reading = read_list("\n".join(mixed), {})
        told = {word for line in reading.lines for word in words_in(line.pasted)}
        assert all(told.intersection(words_in(row)) for row in mixed if words_in(row)), mixed
        assert all(reading.names), mixed
        assert len({doubt["id"] for doubt in reading.doubts}) == len(reading.doubts), mixed


def test_a_full_hall_is_read_from_a_form_and_from_one_line():
    names = [f"Persona{n} Apellido{n}" for n in range(256)]
    rows = (f"12/03/2026 10:15:02,persona{n}@example.com,{name},600000001,Sí" for n, name in enumerate(names))
    assert read_names("\n".join(["Marca temporal,Correo,Nombre,Teléfono,Cena", *rows])) == names
    names = [f"Ana {chr(65 + n % 26)}{chr(97 + n // 26)}z" for n in range(256)]
    assert read_names(" ".join(f"{n}- {name}" for n, name in enumerate(names, 1))) == names
    assert read_names(", ".join(names)) == names


@pytest.mark.parametrize(
    "text",
    [
        "a" * (MAX_CHARACTERS + 1),
        "Ana\n" * (MAX_LINES + 1),
        "Ana, " * (MAX_LINES + 1),
        "1. Ana 2. Eva " * 1000,
    ],
    ids=["characters", "lines", "commas", "numbers"],
)
def test_a_list_past_the_limits_is_refused(text):
    with pytest.raises(RefusalError) as caught:
        read_list(text, {})
    assert caught.value.code == "list_too_long"
