"""Requests for one seat. Those that are safe to repeat are sent again while the server is away or busy."""

import json
import math
import re
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from tenacity import Retrying, retry_if_exception, stop_after_delay, wait_fixed

from chinchon.cli.errors import CommandError
from chinchon.core.errors import quoted
from chinchon.core.wording import Language

_LINK = re.compile(r"(https?://[^/\s]+)/t/([\w-]+)/?(?:[?#]\S*)?", re.ASCII)
_PATIENCE, _WAIT, _TIMEOUT = 60, 1, 10  # seconds
_FAILURES, _PASSING = (OSError, HTTPException, ValueError), (429, 502, 503, 504)


class RefusedError(CommandError):
    def __init__(self, server_code: str, message: str) -> None:
        super().__init__("server_refused", message=message)
        self.server_code = server_code


class Seat:
    def __init__(self, link: str, language: Language) -> None:
        if not (found := _LINK.fullmatch(link.strip())):
            raise CommandError("bad_link", link=quoted(link))
        self._site, self._table = found[1], f"{found[1]}/api/tables/{found[2]}"
        self._headers = {"Accept-Language": str(language)}
        self._patience: float = 0  # until there is a seat to come back to

    def sit(self, name: str, by_turns: bool = False) -> None:
        """A game by turns outlasts the nights for which its server, or this computer, sleeps."""
        ticket = self.ask("/seats", {"name": name, "program": True})
        self._headers["Authorization"] = f"Bearer {ticket['token']}"
        self._patience = math.inf if by_turns else _PATIENCE

    def leave(self) -> None:
        self._patience = 0
        table = self.ask()
        if table["phase"] == "lobby":
            self.ask(f"/seats/{table['seat']}", method="DELETE")
        else:
            self.ask("/resign", {})

    def ask(self, path: str = "", body: object = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        stop, wait = stop_after_delay(self._patience), wait_fixed(_WAIT)
        try:
            for attempt in Retrying(stop=stop, wait=wait, retry=retry_if_exception(_may_pass), reraise=True):
                request = Request(self._table + path, data, self._headers, method=method)
                with attempt, urlopen(request, timeout=_TIMEOUT) as answer:
                    return json.load(answer)
        except _FAILURES as error:
            raise _refusal(error) or CommandError("no_server", site=self._site) from None


def _may_pass(error: BaseException) -> bool:
    return error.code in _PASSING if isinstance(error, HTTPError) else isinstance(error, _FAILURES)


def _refusal(error: Exception) -> RefusedError | None:
    try:
        problem = json.load(error) if isinstance(error, HTTPError) else {}
        return RefusedError(problem["code"], problem["message"])
    except (*_FAILURES, KeyError, TypeError):
        return None
