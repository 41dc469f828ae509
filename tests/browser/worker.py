"""The built worker in a real browser, asked as `tests.hosts.pocket.Worker` is."""

import json
from pathlib import Path

_START = """(address) => {
    const worker = new Worker(address, {type: "module"});
    window.ask = (question) => new Promise((resolve) => {
        worker.onmessage = ({data}) =>
            ("answer" in data || "failure" in data) && resolve(JSON.stringify(data.answer ?? data));
        worker.postMessage({id: 0, question: JSON.parse(question)});
    });
}"""

# The stored form is a promise, so it is written out here and not borrowed from the app.
PLANT = """async (rooms) => {
    const done = (request, event) =>
        new Promise((resolve) => { request[event] = () => resolve(request.result) });
    const opening = indexedDB.open("chinchon", 1);
    opening.onupgradeneeded = () => {
        for (const name of ["rooms", "entries"]) opening.result.createObjectStore(name);
        opening.result.createObjectStore("answers").createIndex("at", "at");
    };
    const database = await done(opening, "onsuccess");
    const work = database.transaction(["rooms", "entries"], "readwrite");
    for (const [id, {entries, ...room}] of Object.entries(rooms)) {
        work.objectStore("rooms").put(room, id);
        entries.forEach((entry, index) => work.objectStore("entries").put(entry, [id, index + 1]));
    }
    await done(work, "oncomplete");
    database.close();
}"""


class BrowserWorker:
    def __init__(self, page, site, client):
        (script,) = Path(client).glob("assets/worker-*.js")
        self.page = page
        page.goto(f"{site}/icon.svg")
        page.evaluate(_START, f"/assets/{script.name}")

    def ask(self, question):
        return json.loads(self.page.evaluate("(question) => ask(question)", json.dumps(question)))

    def plant(self, rooms):
        self.page.evaluate(PLANT, rooms)
