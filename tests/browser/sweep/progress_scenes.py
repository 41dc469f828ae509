"""Scenes of progress and of the deal of the day. They start from the sample of a stored notebook."""

from playwright.sync_api import expect

from tests.progress.test_notes import STORED

_PLANT = """(notebook) => new Promise((done) => {
    const opening = indexedDB.open("chinchon.progress", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
    opening.onsuccess = () => {
        const work = opening.result.transaction("shelf", "readwrite");
        work.objectStore("shelf").put({"": notebook}, "notebooks");
        work.oncomplete = done;
    };
})"""


def with_notebook(path, shows, notebook=STORED):
    def scene(site, visit):
        page = visit("/reglas")
        page.evaluate(_PLANT, notebook)
        page.goto(site + path)
        expect(page.locator("body")).to_contain_text(shows)
        expect(page.locator("body")).not_to_contain_text("Repasando")
        return page

    return scene


def newcomer(site, visit):
    page = visit("/progreso")
    expect(page.locator("body")).to_contain_text("Para jugar mejor")
    return page


_LAST = "game:sample-table-009:0"
_TALLY = {"rounds": 9, "points": 67, "closes": 4, "all_grouped": 0, "chinchones": 0}
_TALLIED = STORED | {"notes": STORED["notes"] | {_LAST: STORED["notes"][_LAST] | {"tally": _TALLY}}}

progress = with_notebook("/progreso", "Puntos por ronda 7,4", _TALLIED)
today = with_notebook("/hoy", "Otros días")
played = with_notebook("/hoy?dia=2026-12-20", "Las jugó contra")
