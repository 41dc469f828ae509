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


def with_notebook(path, shows):
    def scene(site, visit):
        page = visit("/reglas")
        page.evaluate(_PLANT, STORED)
        page.goto(site + path)
        expect(page.locator("body")).to_contain_text(shows)
        return page

    return scene


progress = with_notebook("/progreso", "2 jugadas tuyas por resolver")
today = with_notebook("/hoy", "Otros días")
played = with_notebook("/hoy?dia=2026-12-20", "Las jugó contra")
