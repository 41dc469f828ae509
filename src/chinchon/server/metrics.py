"""What a process counts, for Prometheus. Nobody sees it unless `metrics_port` is set.

A feature declares its counter here and calls `inc()` on it. No label may hold a name, an id or an address.
"""

import asyncio
import time

from prometheus_client import Counter, Gauge, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SECONDS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3)
_LOOK_SECONDS = 0.1

ANSWERS = Counter("chinchon_answers", "HTTP answers, by status", ["status"])
REQUEST_SECONDS = Histogram(
    "chinchon_request_seconds", "Time to answer, by route", ["route"], buckets=_SECONDS
)
LOWERED_EFFORTS = Counter("chinchon_lowered_efforts", "Moves and hints that master made in a hurry")
PUSHES = Counter("chinchon_pushes", "Requests to push services, by outcome", ["outcome"])
SOCKETS = Gauge("chinchon_sockets", "Open WebSockets")
LOOP_DELAY = Histogram("chinchon_loop_delay_seconds", "How late the event loop runs", buckets=_SECONDS)


class Metered:
    """Counts and times all that passes through it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            with SOCKETS.track_inprogress():
                return await self.app(scope, receive, send)
        began = time.perf_counter()

        async def count_and_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                ANSWERS.labels(message["status"]).inc()
                route = getattr(scope.get("route"), "name", "other")
                REQUEST_SECONDS.labels(route).observe(time.perf_counter() - began)
            await send(message)

        return await self.app(scope, receive, count_and_send)


async def time_the_loop() -> None:
    """Whatever holds up this sleep holds up every table."""
    began = time.perf_counter()
    await asyncio.sleep(_LOOK_SECONDS)
    LOOP_DELAY.observe(max(time.perf_counter() - began - _LOOK_SECONDS, 0))
