"""A club and its members, as one player finds them inside one transaction."""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, delete, func, or_, select, update

from chinchon.core.rules import Rules
from chinchon.rooms.chance import is_id
from chinchon.server.clubs.refusals import ClubRefusalError
from chinchon.server.clubs.schema import club_links, clubs, members, messages, seasons
from chinchon.server.storage.schema import devices, players

MAX_MEMBERS = 200
# If no organiser has used the site for so long, any member may become one.
DESERTED_SECONDS = 30 * 24 * 3600


@dataclass
class Roll:
    connection: Connection
    club: Row[Any]
    address: str  # what the club was asked for by: its link, an old one, or its id
    player: str
    now: float

    @staticmethod
    def open(connection: Connection, address: str, player: str, now: float, changing: bool = False) -> "Roll":
        """`changing` locks the club, so that its changes happen one at a time."""
        linked = select(club_links.c.club).where(club_links.c.link == address).scalar_subquery()
        named = clubs.c.id == func.coalesce(linked, address)
        locking = update(clubs).where(named).values(version=clubs.c.version + 1).returning(clubs)
        club = (
            is_id(address) and connection.execute(locking if changing else select(clubs).where(named)).first()
        )
        if not club:
            raise ClubRefusalError("unknown_club")
        return Roll(connection, club, address, player, now)

    @property
    def rules(self) -> Rules:
        return Rules.from_dict(json.loads(self.club.rules))

    def everyone(self) -> list[Row[Any]]:
        """With their names, in the order in which they joined; those who have gone too."""
        query = self._named().order_by(members.c.joined_at, members.c.player)
        return list(self.connection.execute(query))

    def present(self) -> list[Row[Any]]:
        return [member for member in self.everyone() if member.state == "in"]

    def find(self, player: str) -> Row[Any] | None:
        return self.connection.execute(self._named().where(members.c.player == player)).first()

    def member(self, player: str) -> Row[Any]:
        found = is_id(player) and self.find(player)
        if not found or found.state != "in":
            raise ClubRefusalError("unknown_member")
        return found

    def check_member(self) -> Row[Any]:
        own = self.find(self.player)
        if own and own.state == "in":
            return own
        self.check_invited()
        raise ClubRefusalError("not_member")

    def check_invited(self) -> None:
        """Whether the address lets this player, who is no member, in."""
        own = self.find(self.player)
        if own and (own.state == "replaced" or own.barred_link == self.club.link):
            raise ClubRefusalError("removed_from_club")
        if self.address != self.club.link:
            raise ClubRefusalError("not_member" if self.address == self.club.id else "unknown_club")

    def check_organiser(self) -> None:
        if not self.check_member().organiser:
            raise ClubRefusalError("not_organiser")

    def is_deserted(self) -> bool:
        organisers = select(members.c.player).where(members.c.club == self.club.id, members.c.organiser)
        seen_at = self.connection.scalar(
            select(func.max(devices.c.seen_at)).where(devices.c.player.in_(organisers))
        )
        return self.now - (seen_at or 0) > DESERTED_SECONDS

    def change(self, **columns: object) -> None:
        statement = update(clubs).where(clubs.c.id == self.club.id).values(columns)
        self.club = self.connection.execute(statement.returning(clubs)).one()

    def change_member(self, player: str, **columns: object) -> None:
        ours = members.c.club == self.club.id
        self.connection.execute(update(members).where(ours, members.c.player == player).values(columns))

    def admit(self, player: str, guest: bool = False) -> None:
        if len(present := self.present()) >= MAX_MEMBERS:
            raise ClubRefusalError("club_full", most=MAX_MEMBERS)
        if self.find(player):
            self.change_member(player, state="in", barred_link=None, successor=None)
        else:
            # Seniority decides who takes over, so no two join at the same moment.
            at = max([self.now, *(member.joined_at + 0.001 for member in present)])
            row = {"club": self.club.id, "player": player, "state": "in", "joined_at": at}
            self.connection.execute(members.insert().values(**row, organiser=False, guest=guest))

    def keep_going(self) -> None:
        """After someone has gone: the member of longest standing runs it, if nobody else is left to."""
        able = [member for member in self.present() if not member.guest]
        if able and not any(member.organiser for member in able):
            self.change_member(able[0].player, organiser=True)

    def dissolve(self) -> list[str]:
        """Its guests have no other way to be forgotten, so they are marked for it."""
        guests = [member.player for member in self.everyone() if member.guest]
        self.connection.execute(update(players).where(players.c.id.in_(guests)).values(name=None))
        for column in (members.c.club, seasons.c.club, club_links.c.club, messages.c.room, clubs.c.id):
            self.connection.execute(delete(column.table).where(column == self.club.id))
        return guests

    def _named(self) -> Any:
        return (
            select(members, players.c.name, players.c.portrait)
            .join(players, players.c.id == members.c.player)
            .where(
                members.c.club == self.club.id, or_(players.c.name.is_not(None), players.c.id == self.player)
            )
        )
