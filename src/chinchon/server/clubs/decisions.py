"""What members and organisers can do to a club. Each runs with the club locked, and a repeat does no harm."""

import json
from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from chinchon.core.rules import CLASICO, Rules
from chinchon.rooms.chance import Chance, key_of
from chinchon.server.clubs import results, season
from chinchon.server.clubs.refusals import ClubRefusalError
from chinchon.server.clubs.roll import Roll
from chinchon.server.clubs.schema import club_links, clubs, members, messages, seasons
from chinchon.server.storage.schema import players

RETURN_SECONDS = 2 * 24 * 3600


def found(
    connection: Connection, founder: str, name: str, request: str | None, now: float, chance: Chance
) -> str:
    """The new club's link."""
    mark = request and key_of(f"{founder} {request}")
    if mark and (made := connection.scalar(select(clubs.c.link).where(clubs.c.request == mark))):
        return str(made)
    club, link, rules = chance.id(), chance.id(), json.dumps(CLASICO.to_dict())
    connection.execute(
        clubs.insert().values(
            id=club, name=name, link=link, rules=rules, version=1, created_at=now, request=mark
        )
    )
    connection.execute(club_links.insert().values(link=link, club=club))
    join(Roll.open(connection, link, founder, now))
    return link


def join(roll: Roll) -> None:
    own = roll.find(roll.player)
    if own is None or own.state != "in":
        roll.check_invited()
        roll.admit(roll.player)
        roll.keep_going()


def add_guest(roll: Roll, name: str, chance: Chance) -> str:
    """The player who stands for someone with no phone. Asking again for the same name gives the same one."""
    roll.check_member()
    for member in roll.present():
        if member.guest and member.name.casefold() == name.casefold():
            return str(member.player)
    player = chance.id()
    roll.connection.execute(players.insert().values(id=player, name=name, created_at=roll.now))
    roll.admit(player, guest=True)
    return player


def edit(roll: Roll, name: str | None, rules: Rules | None) -> None:
    roll.check_organiser()
    roll.change(name=name or roll.club.name, rules=json.dumps((rules or roll.rules).to_dict()))


def change_link(roll: Roll, chance: Chance) -> None:
    """Asked for by a link that has been replaced already, it is a repeat."""
    roll.check_organiser()
    if roll.address in (roll.club.link, roll.club.id):
        roll.change(link=chance.id())
        roll.connection.execute(club_links.insert().values(link=roll.club.link, club=roll.club.id))


def remove(roll: Roll, player: str) -> bool:
    """Also how a member leaves. True for a guest, who has no life outside the club."""
    leaving = player == roll.player
    if not leaving:
        roll.check_organiser()
    member = roll.find(player)
    if member is None:
        roll.check_member()
        raise ClubRefusalError("unknown_member")
    if member.state == "in":
        barred = None if leaving else roll.club.link
        roll.change_member(player, state="out", organiser=False, barred_link=barred, recovery_key=None)
        roll.keep_going()
    return bool(member.guest)


def appoint(roll: Roll, player: str, organiser: bool) -> None:
    roll.check_member()
    if not (organiser and player == roll.player and roll.is_deserted()):
        roll.check_organiser()
    if roll.member(player).guest and organiser:
        raise ClubRefusalError("member_has_no_phone")
    roll.change_member(player, organiser=organiser)
    if not any(member.organiser for member in roll.present()):
        raise ClubRefusalError("last_organiser")


def offer_return(roll: Roll, player: str, chance: Chance) -> str:
    """A secret that gives a member's place to whoever brings it. It replaces any earlier one."""
    roll.check_organiser()
    roll.member(player)
    secret, until = chance.token(), roll.now + RETURN_SECONDS
    roll.change_member(player, recovery_key=key_of(secret), recovery_until=until, offered_by=roll.player)
    return secret


def returning(roll: Roll, secret: str) -> Row[Any]:
    """The member whose place the secret gives, or gave to this player."""
    for member in roll.everyone():
        open_to_them = member.state == "in" or member.successor == roll.player
        if member.recovery_key == key_of(secret) and member.recovery_until >= roll.now and open_to_them:
            if member.offered_by == roll.player:
                raise ClubRefusalError("not_your_return")
            return member
    raise ClubRefusalError("unknown_return")


def come_back(roll: Roll, secret: str) -> str:
    """This player takes the member's place. Gives the club's id, for the games to follow."""
    old, own = returning(roll, secret), roll.find(roll.player)
    if old.state != "in" or old.player == roll.player:
        return str(roll.club.id)
    roll.change_member(old.player, state="replaced", organiser=False, successor=roll.player)
    if own is None or own.state != "in":
        roll.admit(roll.player)
    roll.change_member(
        roll.player,
        organiser=old.organiser or bool(own and own.organiser),
        joined_at=old.joined_at,
        recovered_by=old.offered_by,
        recovered_at=roll.now,
    )
    earlier = update(members).where(members.c.club == roll.club.id, members.c.successor == old.player)
    roll.connection.execute(earlier.values(successor=roll.player, recovery_key=None))
    written = update(messages).where(messages.c.room == roll.club.id, messages.c.author == old.player)
    roll.connection.execute(written.values(author=roll.player))
    return str(roll.club.id)


def end_season(roll: Roll, number: int) -> None:
    roll.check_organiser()
    current = results.seasons_of(roll.connection, roll.club.id)[-1]
    if number != current.number:
        return
    if not any(game["at"] > current.after for game in results.past_games(roll.connection, roll.club.id, 1)):
        raise ClubRefusalError("season_empty")
    row = {"club": roll.club.id, "number": number, "ended_at": roll.now, "champion_forgotten": False}
    roll.connection.execute(seasons.insert().values(row))


def forget(roll: Roll) -> list[str]:
    """A club goes with its last member. Gives the guests who go with it."""
    connection, club = roll.connection, roll.club.id
    everyone = [member.player for member in roll.everyone()]
    # Their results are about to lose their name, which must not give their titles to the runners-up.
    for ended in results.seasons_of(connection, club)[:-1]:
        champions = season.champions(results.table_of(connection, club, everyone, ended))
        if [row["player"] for row in champions] == [roll.player]:
            theirs = update(seasons).where(seasons.c.club == club, seasons.c.number == ended.number)
            connection.execute(theirs.values(champion_forgotten=True))
    connection.execute(delete(members).where(members.c.club == club, members.c.player == roll.player))
    for column in (members.c.offered_by, members.c.recovered_by, members.c.successor):
        connection.execute(
            update(members).where(members.c.club == club, column == roll.player).values({column: None})
        )
    if any(not member.guest and member.state != "replaced" for member in roll.everyone()):
        roll.keep_going()
        return []
    return roll.dissolve()
