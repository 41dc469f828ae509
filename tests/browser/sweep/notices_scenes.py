"""Offering and choosing notices. The headless shell gives no permission, so a script says what it is."""

from functools import cache

from playwright.sync_api import expect

from tests.browser.pages import control, with_scripts
from tests.browser.player import Table
from tests.browser.push import subscribing_at
from tests.browser.sweep import tournament_scenes as tournaments
from tests.browser.sweep.scenes import NAMES, at

IPHONE = """delete window.PushManager;
Object.defineProperty(navigator, "userAgent", {value: "iPhone"});"""


def _permission(state):
    return f"""Object.defineProperty(Notification, "permission", {{value: "{state}"}});
    Notification.requestPermission = async () => "{state}";
    {subscribing_at({"endpoint": "none"})}"""


@cache
def own_page(script, *taps):
    """Of someone who shares the phone. No subscription reaches the server."""

    def scene(_, visit):
        page = visit("/healthz", prepare=with_scripts(script))
        page.route("**/api/me/push", lambda route: route.fulfill(status=204))
        for name in NAMES[1::-1]:
            page.request.post("/api/players", data={"name": name}, headers={"Chinchon-Page": "1"})
        page.goto("/yo")
        expect(page.locator("body")).to_contain_text("Cambiar a")
        for name in taps:
            control(page, name).click()
        if taps:
            expect(page.get_by_role("dialog")).to_contain_text("Están activados")
        return page

    return scene


@cache
def signed_up(script):
    def scene(site, visit):
        with tournaments._client(site) as api:
            own, (person,) = tournaments._signed_up(api, NAMES[:1])
        page = tournaments._as(person, site, visit, "/healthz")
        page.add_init_script(script)
        page.goto(own.path.replace("/api/tournaments", "/torneo"))
        expect(page.locator(".notices-offer")).to_be_visible()
        return page

    return scene


def after_a_turn(site, visit):
    table = Table(site, NAMES[:3], start=False, by_turns=True)
    table.give_turn_to(0)
    table.give_turn_to(1)
    page = visit("/healthz", prepare=with_scripts(_permission("default")))
    own = {"Chinchon-Page": "1"}
    page.request.post("/api/players", data={"name": NAMES[0]}, headers=own)
    page.request.put(f"/api/me/games/{table.id}", data={"token": table.tokens[0]}, headers=own)
    page.goto(table.url)
    expect(page.locator(".notices-offer")).to_be_visible()
    return page


SCREENS = {
    "notices-table": [after_a_turn],
    "notices-offer": [signed_up(_permission("default"))],
    "notices-iphone": [signed_up(IPHONE), "Ver cómo"],
    "notices-on": [own_page(_permission("granted"), "Avisos", "Activar los avisos")],
    "notices-off": [own_page(_permission("default")), "Avisos"],
    "notices-blocked": [own_page(_permission("denied")), "Avisos"],
    "notices-anothers": [at("/t/nothing?como=nobody", "para otra persona")],
}
