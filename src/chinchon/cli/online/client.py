"""Requests for one seat. Those that are safe to repeat are sent again while the server is away or busy."""

import json
import re
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from chinchon.cli.errors import CommandError
from chinchon.core.errors import quoted
from chinchon.core.wording import Language

_LINK = re.compile(r"(https?://[^/\s]+)/t/([\w-]+)/?(?:[?#]\S*)?", re.ASCII)
_TRIES, _WAIT, _TIMEOUT = 60, 1, 10
_PASSING = (429, 502, 503, 504)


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
        self._tries = 1  # until there is a seat to come back to

    def sit(self, name: str) -> None:
        ticket = self.ask("/seats", {"name": name, "program": True})
        self._headers["Authorization"] = f"Bearer {ticket['token']}"
        self._tries = _TRIES

    def leave(self) -> None:
        self._tries = 1
        table = self.ask()
        if table["phase"] == "lobby":
            self.ask(f"/seats/{table['seat']}", method="DELETE")
        else:
            self.ask("/resign", {})

    def ask(self, path: str = "", body: object = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        for left in reversed(range(self._tries)):
            try:
                with urlopen(
                    Request(self._table + path, data, self._headers, method=method), timeout=_TIMEOUT
                ) as answer:
                    return json.load(answer)
            except HTTPError as error:
                if error.code not in _PASSING or not left:
                    raise self._refusal(error) from None
            except (OSError, HTTPException, ValueError):
                pass
            time.sleep(_WAIT * bool(left))
        raise CommandError("no_server", site=self._site)

    def _refusal(self, error: HTTPError) -> CommandError:
        try:
            problem = json.load(error)
            return RefusedError(problem["code"], problem["message"])
        except (OSError, ValueError, KeyError, TypeError):
            return CommandError("no_server", site=self._site)
