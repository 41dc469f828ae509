"""The WebSocket that follows a table or a sheet."""

import asyncio
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from chinchon.core.errors import ChinchonError
from chinchon.rooms.problems import problem
from chinchon.rooms.refusals import RefusalError
from chinchon.server.http.audience import Follower, encoded
from chinchon.server.http.caller import Caller, caller_of, language_of
from chinchon.server.http.cookie import sender_of
from chinchon.server.http.limits import address_of
from chinchon.server.services import Services
from chinchon.server.storage.ledger import Ledger

_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013


class _Hello(BaseModel):
    token: str | None = None
    cookie: bool = False  # with no token: as the browser's player, and not as a spectator


async def follow(socket: WebSocket, ledger: Ledger[Any, Any], log_id: str) -> None:
    """Send the log's views until the client leaves."""
    services: Services = socket.app.state.services
    if sender_of(socket, services.settings.public_url) == "other_site":
        await socket.close(_POLICY_VIOLATION)
        return
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services.limits.socket(address_of(socket)):
                who = await _greet(socket, services)
                follower = Follower(who.key)
                # A wrong token stops here, unnoticed by anyone.
                ledger.view(await ledger.read(log_id), follower.key)
                with (
                    ledger.attending(log_id, follower.key),
                    ledger.audience.joined(log_id, follower),
                    _on_device(who, follower),
                ):
                    # Word of a change made elsewhere since that reading has found nobody to tell.
                    await ledger.read(log_id)
                    await _converse(socket, follower, services)
        except ChinchonError as error:
            await _send(socket, error)
            await socket.close(_TRY_AGAIN_LATER if error.code == "database_away" else _POLICY_VIOLATION)


def _on_device(who: Caller, follower: Follower) -> AbstractContextManager[None]:
    return who.services.players.connected(who.player, follower) if who.player else nullcontext()


async def _greet(socket: WebSocket, services: Services) -> Caller:
    try:
        async with asyncio.timeout(services.settings.stall_seconds):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        hello = _Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (ValidationError, TimeoutError):
        raise RefusalError("bad_request", cause='the first message must be {"token": …}') from None
    ours = sender_of(socket, services.settings.public_url) == "this_site"
    return await caller_of(socket, hello.token, by_cookie=hello.cookie and ours)


async def _converse(socket: WebSocket, follower: Follower, services: Services) -> None:
    tasks = [
        asyncio.create_task(_hear_until_gone(socket, services)),
        asyncio.create_task(_deliver(socket, follower)),
        asyncio.create_task(follower.keep_beating(services.settings.heartbeat_seconds, services.now)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    done.pop().result()


async def _hear_until_gone(socket: WebSocket, services: Services) -> None:
    """Moves go by HTTP, so later messages mean nothing; only a flood of them is refused."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        services.limits.moves.spend(f"socket {id(socket)}")


async def _deliver(socket: WebSocket, follower: Follower) -> None:
    while not follower.fell_behind:
        message = await follower.outbox.get()
        if isinstance(message, ChinchonError) and message.code != "database_away":
            raise message
        await _send(socket, message)


async def _send(socket: WebSocket, message: str | ChinchonError) -> None:
    if WebSocketState.DISCONNECTED in (socket.client_state, socket.application_state):
        raise WebSocketDisconnect
    if isinstance(message, ChinchonError):
        message = encoded({"error": problem(message, language_of(socket))})
    await socket.send_text(message)
