"""One request to a push service (RFC 8030), and what its answer means.

httpcore takes an address in parts, and knows nothing of redirects, cookies or proxies.
"""

import asyncio
import hmac
import time
from base64 import urlsafe_b64encode
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Literal, NamedTuple

import httpcore

from chinchon.server.push.origins import Address

_MOST_READ = 4096
_IDLE_SECONDS = 60
_FAILURES = (httpcore.NetworkError, httpcore.ProtocolError, httpcore.TimeoutException, OSError, ValueError)

Outcome = Literal["sent", "gone", "refused", "failed"]


class Answer(NamedTuple):
    status: int | None = None  # none came
    retry_after: float | None = None  # seconds

    @property
    def outcome(self) -> Outcome:
        """Only what has `failed` is tried again."""
        if self.status is None or self.status in (406, 408, 429) or self.status >= 500:  # 406 is Windows' 429
            return "failed"
        return "sent" if 200 <= self.status < 300 else "gone" if self.status in (404, 410) else "refused"


def topic_of(subject: str, secret: str) -> str:
    """32 characters. They are keyed by the subscription, so a service cannot tell who plays together."""
    return urlsafe_b64encode(hmac.digest(secret.encode(), subject.encode(), "sha256")[:24]).decode()


def seconds_to_wait(retry_after: str, now: float) -> float | None:
    """The header has seconds or a date."""
    with suppress(ValueError, OverflowError):
        if retry_after.isdigit():
            return float(int(retry_after))
        if date := parsedate_tz(retry_after):
            return max(mktime_tz(date) - now, 0)
    return None


class Wire:
    def __init__(self, seconds: float, at_once: int) -> None:
        self._seconds, self._at_once = seconds, at_once
        self._pools: dict[str, httpcore.AsyncConnectionPool] = {}  # by service

    async def post(self, to: Address, headers: dict[str, str], body: bytes) -> Answer:
        answer, read = Answer(), 0
        port = f":{to.port}" if to.port else ""
        url = httpcore.URL(scheme=to.scheme, host=to.host.strip("[]"), port=to.port, target=to.target)
        with suppress(*_FAILURES):  # their words may quote the address
            async with asyncio.timeout(self._seconds):
                pool, sent = await self._pool(to), [("Host", to.host + port), *headers.items()]
                async with pool.stream("POST", url, headers=sent, content=body) as response:
                    wait = next(
                        (said for name, said in response.headers if name.lower() == b"retry-after"), b""
                    )
                    answer = Answer(response.status, seconds_to_wait(wait.decode("latin-1"), time.time()))
                    async for part in response.aiter_stream():  # so that the connection can be used again
                        if (read := read + len(part)) > _MOST_READ:
                            break
        return answer

    async def close(self) -> None:
        for pool in self._pools.values():
            await pool.aclose()

    async def _pool(self, to: Address) -> httpcore.AsyncConnectionPool:
        if to.service not in self._pools:
            trust = await asyncio.to_thread(httpcore.default_ssl_context) if to.scheme == "https" else None
            pool = httpcore.AsyncConnectionPool(
                trust, max_connections=self._at_once, keepalive_expiry=_IDLE_SECONDS
            )
            self._pools.setdefault(to.service, pool)
        return self._pools[to.service]
