"""The lesson, the score keeper and the review, with only keys and what is heard."""

import re

from playwright.sync_api import expect

from tests.browser.pages import wait_until
from tests.browser.player import Sheet
from tests.browser.test_by_ear import _LISTEN, _VOICE, with_scripts
from tests.browser.test_review import PATIENT_MS, badly_played


class Listener:
    """Hears the page through its `voice`, or through a screen `reader`'s live regions."""

    def __init__(self, visit, url, by):
        ears = {
            "voice": with_scripts(_VOICE, "setInterval(finish, 5)", speaksAloud=True),
            "reader": with_scripts(_LISTEN, screenReader=True),
        }
        self.page, self.all = visit(url, prepare=ears[by]), ""
        self._log = "spoken" if by == "voice" else "heard"

    def hears(self, keys, ending):
        """Types, and gives all that is then said, which has to come to match `ending`."""
        start = len(self.all)
        self.page.keyboard.type(keys)

        def said():
            self.all = " ".join(self.page.evaluate(f"{self._log}.join(' ')").split())
            return re.search(ending, self.all[start:])

        try:
            wait_until(self.page, said)
        except AssertionError:
            raise AssertionError(f"Not {ending!r}, but {self.all[start:]!r}") from None
        return self.all[start:].strip()


def test_the_lesson_is_learnt_by_doing_what_the_voice_says(visit):
    learner = Listener(visit, "/aprender", "voice")
    hears, asked = (
        learner.hears,
        r"(?:Tecla|teclado,) ([A-Z])[:.]|teclado, (\d) hasta oír \w+ (.*), y luego (.)\.",
    )
    said = hears("", asked)
    assert "Sueltas: " in said
    expect(learner.page.get_by_role("region", name="De oído")).to_be_attached()  # the keys have arrived
    hears("s", asked)
    for _ in range(2):
        said = hears("l", "el 7 de oros no liga.*teclado, R.")
    while "Ya sabes jugar" not in said:
        key, digit, card, throw = re.search(asked, said).groups()
        assert not digit or any(card in hears(digit, r"\.").lower() for _ in range(8))
        said = hears((key or throw).lower(), f"{asked}|Pulsa C otra vez")
        if "otra vez para cerrar" in said:
            said = hears("c", asked)

    for once in ("¡Escalera!", "¡Trío!", "Tiras el rey de espadas", "Ya no cuenta", "Anotas 0", "cuenta 50"):
        assert learner.all.count(once) == 1, once
    assert len(re.findall(r"Nico (?:roba|toma) .*? y tira", learner.all)) == 2
    assert "Te toca" not in learner.all
    expect(learner.page.locator(":focus")).to_have_text("Jugar una partida")


def test_a_sheet_is_kept_by_keys_and_voice(site, visit):
    sheet = Sheet(site, ["Ana", "Luis", "Marta"], [0, 95, 20], reentries=1, reentry_min_players=2)
    keeper = Listener(visit, sheet.link, "voice")
    hears, page = keeper.hears, keeper.page
    expect(page.get_by_role("heading", name="Cómo va la partida")).to_be_attached()
    assert hears("n", "Reparte") == "Totales: Ana, 0; Luis, 95; Marta, 20. Reparte Luis."

    hears("s", "Quién ha cerrado.* 1, Ana; 2, Luis; 3, Marta")
    hears("1\n", "Cómo ha cerrado Ana.* menos 10, Todo ligado")
    hears("-10\n", "Todo ligado.* Puntos de Luis")
    hears("12\n", "12 Puntos de Marta")
    assert hears("7\n", "reengancharse") == (
        "7 Ronda 2 anotada. Totales: Ana, menos 10; Luis, 107; Marta, 27. Luis puede reengancharse con 27."
    )
    hears("s", "Pulsa V")
    assert hears("v", "Reparte") == "Luis se reengancha con 27. Reparte Marta."
    assert hears("u", "Marta") == "Ronda 2. Cierra Ana. Puntos: Ana, menos 10; Luis, 12; Marta, 7."
    hears("d", "respuesta al reenganche.*Intro")
    hears("\n", "La hoja ha cambiado.*Luis puede reengancharse")
    assert hears("f", "Reparte") == "Luis queda fuera. Reparte Marta."
    assert keeper.all.count("anotada") == 1
    expect(page.locator(":focus")).to_have_count(1)


def test_a_game_and_its_review_are_gone_through_by_keys(site, database, visit):
    table = badly_played(site, database, turns=6)
    reader = Listener(visit, f"{table.url}/review", "reader")
    hears, page = reader.hears, reader.page
    expect(page.get_by_role("heading", name="Opciones de ganar")).to_be_visible(timeout=PATIENT_MS)
    hears("", "mejores cartas.* P0. .*Suerte")
    page.get_by_role("application").get_by_role("button").focus()
    hears("g", r"Ahora: P0, \d+%.* Al empezar la ronda 1: P0, \d+%; P1, \d+%. Al final: P0, 100%")
    hears("b", "Primero ve a un fallo")
    hears("c", r"^ ?P0 .*, en la ronda 1\..* Era mejor")
    hears("m", "Antes de la jugada.*Suelta")
    hears("b", "Qué harías ahora.*Suelta")
    hears("s", "Primero prueba")
    hears("i", "Era mejor")
    page.keyboard.press("s")
    expect(page.get_by_role("heading", name="Opciones de ganar")).to_be_visible()
    expect(page.get_by_role("application").get_by_role("button")).to_be_focused()

    hears("d", r"Ronda 1\. Reparte")
    hears("k", "P. roba")
    thrown = re.search(r" tira (.*?)\.", hears("k", " tira "))[1]
    hears("p", f"En el pozo, {thrown}")
    hears("2", "Cartas de P1.*Sueltas")
    hears("h", "Gana P0")
    assert hears("s", "final") == "Es el final de la partida."
    assert reader.all.count("Gana P0") == 1
    hears("f", "No hay más fallos")
    hears("t", r"P1\. .*Suerte")
    hears("r", r"^ ?P1 .* Era mejor")
