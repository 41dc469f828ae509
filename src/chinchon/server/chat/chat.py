"""What people have written in each room. Whoever calls has already checked that the person belongs there."""

import unicodedata
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, func, select, update
from typing_extensions import TypedDict

from chinchon.core.wording import Text
from chinchon.rooms.chance import key_of
from chinchon.rooms.names import BLANKS, is_showable
from chinchon.rooms.refusals import RefusalError
from chinchon.server.clubs.schema import clubs, messages
from chinchon.server.http.audience import encoded
from chinchon.server.storage.peers import Peers
from chinchon.server.storage.schema import logs
from chinchon.server.storage.store import Store, insert_into
from chinchon.server.tables.tables import Tables

LONGEST = 280
KEPT = 5000  # in each room
PAGE = 50


class ChatRefusalError(RefusalError):
    statuses = {"message_empty": 422, "message_too_long": 422, "message_unreadable": 422}  # noqa: RUF012
    wording = {  # noqa: RUF012
        "message_empty": Text("Write something first.", "Primero escribe algo."),
        "message_too_long": Text(
            "A message has {most} letters at most.", "Un mensaje puede tener {most} letras como mucho."
        ),
        "message_unreadable": Text(
            "The message holds characters that cannot be shown.",
            "El mensaje lleva caracteres que no se pueden mostrar.",
        ),
    }


class Author(NamedTuple):
    key: str
    name: str
    portrait: str | None


class Message(TypedDict):
    number: int
    name: str
    portrait: str | None
    text: str
    at: float
    own: bool


class Messages(TypedDict):
    messages: list[Message]  # oldest first
    more: bool  # later ones with `after`, and otherwise earlier ones
    longest: int


def clean_text(typed: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(text) > LONGEST:
        raise ChatRefusalError("message_too_long", field="text", most=LONGEST)
    if not is_showable(text):
        raise ChatRefusalError("message_unreadable", field="text")
    if all(unicodedata.category(letter) in ("Cf", "Zs") or letter in BLANKS for letter in text):
        raise ChatRefusalError("message_empty", field="text")
    return text


def _message(row: Row[Any], reader: str) -> Message:
    return Message(
        number=row.number,
        name=row.name,
        portrait=row.portrait,
        text=row.text,
        at=row.at,
        own=row.author == reader,
    )


class Chat:
    def __init__(self, store: Store, peers: Peers, tables: Tables) -> None:
        self._store, self._peers, self._tables = store, peers, tables
        peers.on("said", self._tell_seats)

    async def say(self, room: str, author: Author, typed: str, request: str | None) -> Message:
        here, mark = messages.c.room == room, request and key_of(f"{room} {author.key} {request}")
        row = {"room": room, "author": author.key, "name": author.name, "portrait": author.portrait}
        row |= {"text": clean_text(typed), "request": mark}
        now = self._tables.now()

        def work(connection: Connection) -> Row[Any]:
            add = insert_into(connection, messages).values(**row, at=now).on_conflict_do_nothing()
            while True:  # another process may take the number, or store the same request
                if mark and (
                    said := connection.execute(select(messages).where(messages.c.request == mark)).first()
                ):
                    return said
                number = (connection.scalar(select(func.max(messages.c.number)).where(here)) or 0) + 1
                if said := connection.execute(add.values(number=number).returning(messages)).first():
                    connection.execute(delete(messages).where(here, messages.c.number <= number - KEPT))
                    return said

        message = _message(await self._store.write(work), author.key)
        self._peers.tell("said", room, message["number"])
        self._tell_seats(room, message["number"])
        return message

    async def read(self, room: str, reader: str, after: int | None, before: int | None) -> Messages:
        number = messages.c.number
        query = (
            select(messages).where(messages.c.room == room, messages.c.author.is_not(None)).limit(PAGE + 1)
        )
        query = (
            query.order_by(number.desc()) if after is None else query.where(number > after).order_by(number)
        )
        if before is not None:
            query = query.where(number < before)
        rows = await self._store.read(lambda db: db.execute(query).all())
        page = [_message(row, reader) for row in sorted(rows[:PAGE], key=lambda row: row.number)]
        return Messages(messages=page, more=len(rows) > PAGE, longest=LONGEST)

    async def export(self, player: str) -> list[dict[str, Any]]:
        query = select(messages.c.room, messages.c.text, messages.c.at).where(messages.c.author == player)
        rows = await self._store.read(lambda db: db.execute(query.order_by(messages.c.at)).all())
        return [row._asdict() for row in rows]

    async def forget(self, player: str) -> None:
        blank = {"author": None, "request": None, "name": "", "portrait": None, "text": ""}
        await self._store.write(
            lambda db: db.execute(update(messages).where(messages.c.author == player).values(blank))
        )

    async def delete_orphans(self) -> None:
        """Those of lobbies that expired, and of clubs that everyone left."""
        gone = (~select(room.c.id).where(room.c.id == messages.c.room).exists() for room in (logs, clubs))
        rooms = await self._store.read(
            lambda db: db.scalars(select(messages.c.room).where(*gone).distinct()).all()
        )
        if rooms:
            await self._store.write(lambda db: db.execute(delete(messages).where(messages.c.room.in_(rooms))))

    def _tell_seats(self, room: str, number: int) -> None:
        table = self._tables.cached(room)
        for follower in self._tables.audience.of(room):
            if table and follower.key and table.find_seat(follower.key) is not None:
                follower.post(encoded({"said": number}))
