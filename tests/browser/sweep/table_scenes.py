"""A table by turns: making it, its lobby, coming back to it and leaving it."""

from functools import cache

from playwright.sync_api import expect

from tests.browser.pages import button, with_scripts
from tests.browser.player import QUICK, Table, by_clicking, look, play
from tests.browser.sweep.scenes import NAMES, at


def _by_turns(site, names, **setup):
    return Table(site, names, start=False, by_turns=True, days=3, **setup)


@cache
def _lobby(site):
    return _by_turns(site, NAMES[:6], seats=8)


@cache
def _rematch(site):
    old = _by_turns(site, NAMES[:3])
    for seat in (1, 2):
        old.post("resign", seat)
    return f"{site}/t/{old.post('rematch')['table']}#token=", old.tokens


def _invited(seat):
    return lambda site: _rematch(site)[0] + _rematch(site)[1][seat]


def _after_a_turn(site, players, **rules):
    table = _by_turns(site, NAMES[:players], rules=rules)
    table.give_turn_to(0)
    table.give_turn_to(1)
    return table


def _after_a_lap(site):
    table = _after_a_turn(site, 8)
    table.give_turn_to(0)
    return table


def _with_messages(site):
    table = _after_a_lap(site)
    for seat, text in enumerate(
        ("¿Llegaste bien a Madrid?", "Aquí hace un calor que no se aguanta. " * 3), 1
    ):
        table.post("messages", seat, text=text, id=f"message{seat}")
    return table


def _missed_show_down(site):
    table = _by_turns(site, NAMES[:3], rules=QUICK | {"chinchon_points": -50, "limit": 1000})
    return table.play_until(lambda view: view["round"] == 2)


def _on_holiday(site):
    table = _after_a_turn(site, 2)
    table.post("pause", 1)
    return table


def _seated(table, shows):
    return at(lambda site: table(site).link(0), shows)


def form(site, visit):
    page = visit("/nueva")
    page.get_by_label("Por turnos").check()
    expect(page.get_by_label("Partida corta")).to_be_checked()
    return page


def offered_notices(site, visit):
    table = _by_turns(site, NAMES[:2], seats=3)
    unasked = "Object.defineProperty(Notification, 'permission', {value: 'default'})"
    page = visit(table.url, prepare=with_scripts(unasked))
    page.get_by_label("Tu nombre").fill(NAMES[2])
    button(page, "Sentarme a jugar").click()
    expect(page.locator(".held")).to_have_count(7)
    if table.view()["turn"] == 2:
        play([page], until="discard")
        by_clicking(page, look(page) | {"step": "discard"})
    for name in ("Sí, avisar", "Avisar a"):
        expect(button(page, name)).to_be_visible()
    return page


lobby = _seated(_lobby, "empieza sola")
near_the_limit = _seated(lambda site: _after_a_turn(site, 8, limit=20, reentries=1), "¿te reenganchas?")

SCREENS = {
    "turns-form": [form],
    "turns-lobby": [lobby],
    "turns-start-early": [lobby, "Empezar sin esperar"],
    "turns-inviting": [at(_invited(0), "Avisar a Wenceslao")],
    "turns-invited": [at(_invited(1), "te invita")],
    "turns-back": [_seated(_after_a_lap, "Mientras no estabas")],
    "turns-messages": [_seated(_with_messages, "Tienes 2 mensajes")],
    "turns-show-down": [_seated(_missed_show_down, "Siguiente ronda")],
    "turns-waiting": [near_the_limit],
    "turns-notices": [offered_notices],
    "turns-reentry": [near_the_limit, "Decidir"],
    "turns-menu": [near_the_limit, "Menú"],
    "turns-holiday": [_seated(_on_holiday, "de vacaciones")],
}
