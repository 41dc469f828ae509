"""The pocket behind the same client as the server, so that one test runs on both."""

import json
import time

import httpx

from chinchon.pocket.host import Pocket
from chinchon.rooms.chance import Chance
from chinchon.rooms.travelling import FORMAT


class Worker:
    """Does in this process what the browser's worker does, with a dictionary for its database."""

    def __init__(self, rooms=None, chance=None):
        self.rooms = {} if rooms is None else rooms
        self.pocket = Pocket("1.0.0", lambda share: None, chance)

    def think(self, question):
        stored = {}
        while "unread" in (answer := self._answer(question, stored)):
            room = self.rooms.get(answer["unread"])
            stored[answer["unread"]] = room and room | {"entries": room["entries"][answer["after"] :]}
        return answer

    def ask(self, question):
        answer = self.think(question)
        for write in [] if "assuming" in question else answer["writes"]:
            new = {"kind": write["kind"], "format": write["format"], "entries": []}
            entries = self.rooms.setdefault(write["room"], new)["entries"]
            assert write["version"] == len(entries) + 1
            entries.append(write["entry"])
        return answer

    def plant(self, rooms):
        self.rooms.update(rooms)

    def _answer(self, question, stored):
        return json.loads(self.pocket.answer(json.dumps({"now": time.time(), **question, "stored": stored})))


class PocketTransport(httpx.BaseTransport):
    """Like a page that follows the table, it has the bots play what is due."""

    def __init__(self, worker):
        self.worker = worker

    def handle_request(self, request):
        language = request.url.params.get("lang") or request.headers.get("accept-language", "en")[:2]
        question = {
            "method": request.method,
            "path": request.url.raw_path.decode(),
            "body": json.loads(request.content or "null"),
            "token": request.headers.get("authorization", "").removeprefix("Bearer "),
            "language": language,
        }
        answer = after = self.worker.ask(question)
        while after.get("due") and after["due"] <= time.time():
            path = f"/api/tables/{after['body']['table']}/due"
            after = self.worker.ask({"method": "POST", "path": path, "language": language})
        if file := answer.get("file"):
            return httpx.Response(200, text=file["text"])
        return httpx.Response(answer["status"], json=answer["body"])

    def plant(self, entries):
        """Store a table with these entries, and give its id."""
        table = Chance().id()
        self.worker.plant(
            {table: {"kind": "table", "format": FORMAT, "entries": list(map(json.dumps, entries))}}
        )
        return table
