"""A turn is told on the first page, in the tab's title and on the app's badge."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.pages import choices, control, wait_until
from tests.browser.player import by_clicking, look, play
from tests.server.clients import Api, ok
from tests.server.people import Person
from tests.server.test_turn_lists import by_turns, give_turn

_NOTE_THE_BADGE = """
navigator.setAppBadge = async (count) => { window.badge = count; };
navigator.clearAppBadge = async () => { window.badge = 0; };
"""


def test_a_mother_is_told_of_her_turn_until_she_has_played_and_once_of_the_end(site, visit):
    with Api(SimpleNamespace(url=site)) as api:
        mother, daughter = Person(api, "Mamá"), Person(api, "Lucía")
        give_turn(seats := by_turns(mother, daughter), 0)
        ok(seats[1].post("/messages", text="¡Hola, mamá!"))
        give_turn(by_turns(mother, Person(api, "Luis")), 1)

        def prepare(page):
            page.context.add_cookies([{"name": "chinchon", "value": mother.token, "url": site}])
            page.add_init_script(_NOTE_THE_BADGE)

        page = visit(prepare=prepare)
        expect(page.locator(".primary")).to_contain_text("Te toca con Lucía Tienes un mensaje")
        expect(page).to_have_title("🔔 ¡Te toca! · Chinchón")
        wait_until(page, lambda: page.evaluate("window.badge") == 1)
        assert len(choices(page)) <= 8, choices(page)

        page.locator(".primary").click()
        expect(page.get_by_role("dialog")).to_contain_text("¡Hola, mamá!")
        page.keyboard.press("Escape")
        play([page], until="discard")
        by_clicking(page, look(page))
        expect(page).to_have_title("Partida · Chinchón")
        wait_until(page, lambda: page.evaluate("window.badge") == 0)
        page.go_back()
        expect(page.locator(".step b")).to_have_text(
            ["Jugar ahora", "2 partidas en marcha", "Jugar con amigos"]
        )
        expect(page.get_by_text("Tienes un mensaje")).to_have_count(0)

        ok(seats[1].post("/resign"))
    page.reload()
    expect(control(page, "Partida terminada")).to_contain_text("con Lucía · ganaste")
    page.reload()
    expect(page.locator(".step b")).to_have_text(["Jugar ahora", "Le toca a Luis", "Jugar con amigos"])
