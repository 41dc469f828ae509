"""Players and the tokens of their devices. A removed device is refused at once, and its sockets closed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, update
from typing_extensions import TypedDict

from chinchon.rooms.chance import key_of
from chinchon.rooms.table.seats import Portrait
from chinchon.server.http.audience import Audience, Follower
from chinchon.server.players.refusals import PlayerRefusalError
from chinchon.server.storage.peers import Peers
from chinchon.server.storage.schema import devices, players
from chinchon.server.storage.store import Store
from chinchon.server.surroundings import Surroundings

PAIRING_SECONDS = 300
MAX_DEVICES = 50
_RECOVERY_DIGITS = 28  # hexadecimal, so that it can be typed from paper
_MISREAD = str.maketrans("oil", "011", " .-")
_SEEN_EVERY_SECONDS = 3600
# A seat's token is shorter by this prefix, so it is never looked up here.
_PREFIX = "p_"
_TOKEN = re.compile(rf"{_PREFIX}[\w-]{{32}}", re.ASCII)


_HOLDERS = (
    select(devices.c.key, devices.c.seen_at, players)
    .join(players, players.c.id == devices.c.player)
    .where(devices.c.key.in_(bindparam("keys", expanding=True)))
)
# As one row, since SQLite's driver takes the GIL from the event loop again for each.
_KNOWN = select(func.aggregate_strings(devices.c.key, " ")).where(
    devices.c.key.in_(bindparam("keys", expanding=True))
)


class Player(NamedTuple):
    id: str
    name: str
    portrait: Portrait | None
    device: str  # the key of the token by which they are known just now
    has_recovery: bool


class DeviceView(TypedDict):
    device: str
    label: str
    created_at: float
    seen_at: float  # to the hour
    this: bool


def is_players_token(token: str) -> bool:
    return _TOKEN.fullmatch(token) is not None


class Players:
    def __init__(self, store: Store, peers: Peers, world: Surroundings) -> None:
        self._store, self._peers = store, peers
        self._now, self._chance = world
        self._sockets = Audience()  # by device
        self._connected: dict[str, Player] = {}  # likewise
        peers.on("removed_device", self._hang_up)

    @contextmanager
    def connected(self, player: Player, follower: Follower) -> Iterator[None]:
        self._connected[player.device] = player
        try:
            with self._sockets.joined(player.device, follower):
                yield
        finally:
            if not self._sockets.of(player.device):
                self._connected.pop(player.device, None)

    def at_hand(self, token: str) -> Player | None:
        """The player of a device with a socket here, as they were when it opened. It saves a query."""
        return self._connected.get(key_of(token))

    async def create(self, name: str, portrait: Portrait | None, label: str) -> str:
        """The token of the new player's first device."""
        player = self._chance.id()

        def work(connection: Connection) -> str:
            row = {"id": player, "name": name, "portrait": portrait, "created_at": self._now()}
            connection.execute(players.insert(), row)
            return self._add_device(connection, player, label)

        return await self._store.write(work)

    async def holding(self, tokens: Sequence[str]) -> dict[str, Player]:
        """The player of each token that has one, in the same order."""
        keys = {key_of(token): token for token in tokens if is_players_token(token)}
        if not keys:
            return {}
        found = await self._store.read(lambda db: db.execute(_HOLDERS, {"keys": list(keys)}).all())
        rows = {row.key: row for row in found}
        if stale := [key for key, row in rows.items() if self._now() - row.seen_at > _SEEN_EVERY_SECONDS]:
            seen = update(devices).where(devices.c.key.in_(stale)).values(seen_at=self._now())
            await self._store.write(lambda db: db.execute(seen))
        return {
            token: Player(row.id, row.name, row.portrait, key, row.recovery_key is not None)
            for key, token in keys.items()
            if (row := rows.get(key))
        }

    async def change(self, player: str, **columns: object) -> None:
        statement = update(players).where(players.c.id == player, players.c.name.is_not(None)).values(columns)
        await self._store.write(lambda db: db.execute(statement))

    async def new_pairing(self, player: str) -> str:
        """A short code that lets one device in. It replaces any earlier one."""

        def work(connection: Connection) -> str:
            ran_out = update(players).where(
                players.c.pairing_key.is_not(None), players.c.pairing_until < self._now()
            )
            connection.execute(ran_out.values(pairing_key=None))
            while connection.scalar(select(players.c.id).where(_pairs(code := self._chance.code()))):
                pass
            offer = {"pairing_key": key_of(code), "pairing_until": self._now() + PAIRING_SECONDS}
            connection.execute(update(players).where(players.c.id == player).values(offer))
            return code

        return await self._store.write(work)

    async def new_recovery(self, player: str) -> str:
        """A secret that lets any device in, until another replaces it."""
        secret = key_of(self._chance.token())[:_RECOVERY_DIGITS]
        await self.change(player, recovery_key=key_of(secret))
        return secret

    async def pair(self, code: str, label: str) -> str:
        """The token of the new device."""
        spend = update(players).where(_pairs(code), players.c.pairing_until >= self._now())

        def work(connection: Connection) -> str:
            if not (player := connection.scalar(spend.values(pairing_key=None).returning(players.c.id))):
                raise PlayerRefusalError("unknown_pairing")
            return self._add_device(connection, player, label)

        return await self._store.write(work)

    async def recover(self, secret: str, label: str) -> str:
        secret = secret.lower().translate(_MISREAD)

        def work(connection: Connection) -> str:
            if not (
                player := connection.scalar(
                    select(players.c.id).where(players.c.recovery_key == key_of(secret))
                )
            ):
                raise PlayerRefusalError("unknown_recovery")
            # Whoever needs this has no device from which to make room, so the stalest gives way.
            own = select(devices.c.key).where(devices.c.player == player).order_by(devices.c.seen_at.desc())
            connection.execute(delete(devices).where(devices.c.key.in_(own.offset(MAX_DEVICES - 1))))
            return self._add_device(connection, player, label)

        return await self._store.write(work)

    async def devices_of(self, player: Player) -> list[DeviceView]:
        query = select(devices).where(devices.c.player == player.id).order_by(devices.c.created_at)
        return [
            DeviceView(
                device=row.id,
                label=row.label,
                created_at=row.created_at,
                seen_at=row.seen_at,
                this=row.key == player.device,
            )
            for row in await self._store.read(lambda db: db.execute(query).all())
        ]

    async def remove_device(self, player: str, device: str) -> None:
        if not await self._remove((devices.c.player == player) & (devices.c.id == device)):
            raise PlayerRefusalError("unknown_device")

    async def drop_tokens(self, keys: Sequence[str]) -> None:
        await self._remove(devices.c.key.in_(keys))

    async def lock_out(self, player: str) -> None:
        """The first step of forgetting: the name goes, and so does every way in."""
        blank = dict.fromkeys(("name", "portrait", "recovery_key", "pairing_key"))

        def work(connection: Connection) -> Sequence[str]:
            connection.execute(update(players).where(players.c.id == player).values(blank))
            return _delete_devices(connection, devices.c.player == player)

        self._announce_removal(await self._store.write(work))

    async def hang_up_on_removed(self) -> None:
        """Those of whose removal no word came."""
        if not (connected := list(self._sockets)):
            return
        known = await self._store.read(lambda db: db.scalar(_KNOWN, {"keys": connected}) or "")
        for key in set(connected).difference(known.split()):
            self._hang_up(key)

    async def _remove(self, which: ColumnElement[bool]) -> int:
        removed = await self._store.write(lambda db: _delete_devices(db, which))
        self._announce_removal(removed)
        return len(removed)

    def _announce_removal(self, keys: Sequence[str]) -> None:
        for key in keys:
            self._peers.tell("removed_device", key)
            self._hang_up(key)

    def _hang_up(self, key: str) -> None:
        self._connected.pop(key, None)
        self._sockets.post(key, PlayerRefusalError("unknown_player"))

    def _add_device(self, connection: Connection, player: str, label: str) -> str:
        if (connection.scalar(select(func.count()).where(devices.c.player == player)) or 0) >= MAX_DEVICES:
            raise PlayerRefusalError("too_many_devices", most=MAX_DEVICES)
        token, now = _PREFIX + self._chance.token(), self._now()
        row = {"key": key_of(token), "id": self._chance.id(), "player": player, "label": label}
        connection.execute(devices.insert(), {**row, "created_at": now, "seen_at": now})
        return token


def _delete_devices(connection: Connection, which: ColumnElement[bool]) -> Sequence[str]:
    return connection.scalars(delete(devices).where(which).returning(devices.c.key)).all()


def _pairs(code: str) -> ColumnElement[bool]:
    return players.c.pairing_key == key_of(code)
