"""Sending the notices that are due. Any process may: it claims one for longer than its request can take."""

import asyncio
import logging
import math
import random
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, func, select, tuple_, update
from sqlalchemy.exc import SQLAlchemyError

from chinchon.server.background import Background, patiently
from chinchon.server.ledger.ledger import Ledger
from chinchon.server.ledger.step import ServerStep
from chinchon.server.metrics import PUSHES
from chinchon.server.push.judging import Due, Message, Postponed, Seen, Verdict, judge
from chinchon.server.push.recording import Recorder
from chinchon.server.push.subscribing import end_subscriptions
from chinchon.server.push.vapid import Key, Vapid
from chinchon.server.push.wire import Answer, Wire, topic_of
from chinchon.server.settings import Settings
from chinchon.server.storage.schema import devices, notices, players, subscriptions

_log = logging.getLogger(__name__)
AT_ONCE = 16  # requests to one service, so that one which hangs keeps only its own waiting
_SETTLING_SECONDS = 15  # by which a claim outlasts its request
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 2, 3600
_LONGEST_REST_SECONDS = 24 * 3600
_QUIET_SECONDS = 2 * 3600  # after word of a table in a club, before that of another
_COMPLAIN_EVERY_SECONDS = 60

_N, _S = notices.c, subscriptions.c
_IS_DUE = (_N.due_at <= bindparam("now")) & (_N.claimed_until <= bindparam("now"))
_ANY_DUE = select(_N.id).where(_IS_DUE).limit(1)
# A subscription that was made as its device was being removed has no name here, nor has one that is gone.
_DUE = (
    select(notices, *(column for column in _S if column.name != "id"), players.c.name)
    .outerjoin(subscriptions, _S.id == _N.subscription)
    .outerjoin(devices, (devices.c.player == _S.player) & (devices.c.id == _S.device))
    .outerjoin(players, players.c.id == devices.c.player)
    .where(_IS_DUE, func.coalesce(_S.service, "").not_in(bindparam("busy", expanding=True)))
    .where(_N.id.not_in(bindparam("sending", expanding=True)))
    .order_by(_N.due_at)
    .limit(AT_ONCE)
)


class _Judged(NamedTuple):
    due: Due
    verdict: Verdict


class Courier:
    def __init__(
        self, ledger: Ledger, background: Background, recorder: Recorder, vapid: Vapid, settings: Settings
    ) -> None:
        self._ledger, self._store, self._now = ledger, ledger.store, ledger.now
        self._background, self._recorder, self._vapid = background, recorder, vapid
        self._added, self._lease = settings.push_origins, settings.push_seconds + _SETTLING_SECONDS
        self._wire = Wire(settings.push_seconds, AT_ONCE)
        self._sending: dict[str, tuple[str, asyncio.Task[None]]] = {}  # by the notice's id, with its service
        self._going_round = self._again = self._stopping = False
        self._settling = asyncio.Lock()  # so that a move never finds more than one ahead of it
        self._complained_at: dict[str, float] = {}
        recorder.on_stored.append(self._wake)

    async def keep_up(self) -> None:
        """For retries, mornings, and what a crash or another process has left. Idle, it is one query."""
        await self._recorder.store_missed()
        if await self._store.read(lambda db: db.scalar(_ANY_DUE, {"now": self._now()})):
            self._wake()

    async def finish(self, seconds: float) -> None:
        """A request that is cut short has to be made again."""
        self._stopping = True
        ending = [self._background.start(self._recorder.store_missed())]
        await asyncio.wait([*ending, *(task for _, task in self._sending.values())], timeout=seconds)
        await self._wire.close()

    def _wake(self) -> None:
        self._again = True
        if not self._going_round:
            self._going_round = True
            self._background.start(self._go_round())

    async def _go_round(self) -> None:
        try:
            while self._again and not self._stopping:
                self._again = False
                await self._send_some()
        finally:
            self._going_round = False

    async def _send_some(self) -> None:
        key = await self._vapid.key()
        busy = Counter(service for service, _ in self._sending.values())
        judged, more = await self._ledger.run(partial(self._judge_some, busy, list(self._sending)))
        if not judged or self._stopping:
            return
        for due, verdict in (taken := await self._store.write(partial(self._take, judged))):
            if isinstance(verdict, Message):
                self._sending[due.id] = due.service, self._background.start(self._send(key, due, verdict))
            elif isinstance(verdict, Seen):
                self._recorder.withhold(verdict.news)
        self._again |= more and bool(taken)

    def _judge_some(
        self, busy: Counter[str], sending: list[str], step: ServerStep
    ) -> tuple[list[_Judged], bool]:
        """And whether more may be due."""
        full = [service for service, requests in busy.items() if requests >= AT_ONCE]
        found = step.db.execute(_DUE, {"now": step.now, "busy": full, "sending": sending}).all()
        judged, busy = [], busy.copy()
        for due in found:
            if busy[due.service] < AT_ONCE:
                judged.append(_Judged(due, verdict := self._judge(step, due)))
                busy[due.service] += isinstance(verdict, Message)
        return judged, len(found) == AT_ONCE

    def _judge(self, step: ServerStep, due: Due) -> Verdict:
        try:
            return judge(step, due, self._ledger.onlookers, self._added)
        except SQLAlchemyError:
            raise
        except Exception:  # it is the oldest, and so would stand in the way of all the others
            _log.exception("A notice of %s could not be worded, and is dropped", due.room)
            return None

    def _take(self, judged: Sequence[_Judged], db: Connection) -> list[_Judged]:
        """Those that no other process has taken, and no newer one replaced. It waits for no move's lock."""
        now, ids = self._now(), [due.id for due, _ in judged]
        rows = tuple_(_N.subscription, _N.subject).in_([(due.subscription, due.subject) for due, _ in judged])
        free = (
            select(_N.subscription, _N.subject)
            .where(rows, _N.id.in_(ids), _IS_DUE)
            .with_for_update(skip_locked=True)
        )
        claim = update(notices).where(tuple_(_N.subscription, _N.subject).in_(free))
        ours = set(db.scalars(claim.values(claimed_until=now + self._lease).returning(_N.id), {"now": now}))
        taken = [each for each in judged if each.due.id in ours]
        for due, verdict in taken:
            if isinstance(verdict, Postponed):
                db.execute(update(notices).where(_row(due)).values(due_at=verdict.until, claimed_until=0))
            elif not isinstance(verdict, Message):
                db.execute(delete(notices).where(_row(due)))
        return taken

    async def _send(self, key: Key, due: Due, message: Message) -> None:
        try:
            headers = {
                "Authorization": key.authorization(message.address.origin),
                "Content-Encoding": "aes128gcm",
                "Content-Type": "application/octet-stream",
                "TTL": str(max(math.ceil(due.expires_at - self._now()), 0)),
                "Urgency": due.urgency,
                "Topic": topic_of(due.subject, f"{due.player} {due.auth}"),
            }
            body = await asyncio.to_thread(key.encrypt, message.payload, due.p256dh, due.auth)
            answer = await self._wire.post(message.address, headers, body)
            self._note(due.service, answer)
            async with self._settling:
                await patiently(partial(self._store.write, partial(_settle, due, answer, self._now())))
        finally:
            del self._sending[due.id]
        self._wake()

    def _note(self, service: str, answer: Answer) -> None:
        PUSHES.labels(answer.outcome).inc()
        quiet = time.monotonic() - self._complained_at.get(service, -math.inf) < _COMPLAIN_EVERY_SECONDS
        if answer.outcome in ("refused", "failed") and not quiet:
            self._complained_at[service] = time.monotonic()
            _log.warning(
                "The push service %s did not take a notice: %s", service, answer.status or "no answer"
            )


def _row(due: Due) -> ColumnElement[bool]:
    return and_(_N.subscription == due.subscription, _N.subject == due.subject)


def _settle(due: Due, answer: Answer, now: float, db: Connection) -> None:
    """A newer notice may have taken the row meanwhile. It has waited, so that it is the last to arrive."""
    subscription, same = _S.id == due.subscription, _row(due) & (_N.id == due.id)
    if answer.outcome == "gone" and end_subscriptions(db, subscription & (_S.endpoint == due.endpoint)):
        return
    again_at = now + _backoff(due.tries, answer.retry_after or 0)
    if answer.outcome == "failed" and (answer.retry_after or answer.status == 429):
        db.execute(
            update(subscriptions)
            .where(subscription)
            .values(resting_until=min(again_at, now + _LONGEST_REST_SECONDS))
        )
    if (
        answer.outcome in ("failed", "gone") and again_at < due.expires_at
    ):  # gone, if its endpoint has changed
        db.execute(update(notices).where(same).values(due_at=again_at, tries=due.tries + 1))
    elif answer.outcome == "sent" and due.reason == "opened":
        db.execute(update(notices).where(_row(due)).values(due_at=None, expires_at=now + _QUIET_SECONDS))
    else:
        db.execute(delete(notices).where(same))
    db.execute(update(notices).where(_row(due)).values(claimed_until=0))


def _backoff(tries: int, asked: float) -> float:
    seconds = min(_FIRST_RETRY_SECONDS * 2.0 ** min(tries, 20), _LONGEST_RETRY_SECONDS)
    return max(asked, seconds * random.uniform(0.75, 1))


def delete_quiet(step: ServerStep) -> None:
    """The rows that have kept off others for long enough."""
    step.db.execute(delete(notices).where(_N.due_at.is_(None), _N.expires_at <= step.now))
