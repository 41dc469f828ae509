"""The worker's one way in: a question as JSON, and an answer as JSON."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NotRequired, TypedDict

from chinchon.core.errors import ChinchonError
from chinchon.core.wording import Language
from chinchon.pocket import hindsight, progress, questions, sheets, tables, tournaments
from chinchon.pocket.call import Call, Device, File
from chinchon.pocket.shelf import Shelf, StoredRoom, UnreadError
from chinchon.rooms.chance import Chance
from chinchon.rooms.problems import problem, status_of
from chinchon.rooms.refusals import RefusalError

_ROUTES = (
    tables.routes,
    hindsight.routes,
    progress.routes,
    sheets.routes,
    tournaments.routes,
    questions.routes,
)


class Request(TypedDict):
    method: str
    path: str
    body: NotRequired[dict[str, Any] | None]


class Question(Request):
    token: NotRequired[str | None]
    language: Language
    now: float
    stored: dict[str, StoredRoom | None]
    # Requests that are on their way to a server. The answer is as if they had arrived.
    assuming: NotRequired[list[Request]]


class Pocket:
    def __init__(
        self, version: str, progress: Callable[[float], object], chance: Chance | None = None
    ) -> None:
        self._device, self._shelf = Device(version, chance or Chance(), progress), Shelf()

    def answer(self, text: str) -> str:
        """`{unread, after}` asks for a room. Any other has a `status`, a `body` or `file`, and `writes`."""
        asked: Question = json.loads(text)
        who = asked["language"], asked.get("token"), "assuming" in asked
        call = Call(self._device, self._shelf, asked["stored"], asked["now"], *who)
        try:
            for request in asked.get("assuming", []):
                with suppress(ChinchonError):
                    _serve(call, request)
            call.writes.clear()
            body = _serve(call, asked)
        except UnreadError as unread:
            return json.dumps({"unread": unread.room, "after": unread.after})
        except ChinchonError as error:
            return json.dumps(
                {"status": status_of(error), "body": problem(error, call.language), "writes": []}
            )
        content = {"file": body._asdict()} if isinstance(body, File) else {"body": body}
        return json.dumps({"status": 200, **content, "writes": call.writes, "due": call.due})


def _serve(call: Call, request: Request) -> object:
    for routes in _ROUTES:
        if route := routes.find(request["method"], request["path"], request.get("body") or {}):
            return route(call)
    raise RefusalError("not_found")
