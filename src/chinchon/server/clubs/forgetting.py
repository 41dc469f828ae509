"""A player's part in clubs: handing it over, and forgetting it."""

from typing import Any

from sqlalchemy import delete, select, union, update

from chinchon.server.clubs import results
from chinchon.server.clubs.roll import Roll
from chinchon.server.ledger.step import ServerStep
from chinchon.server.storage.schema import clubs, devices, games, members, mentions, seasons
from chinchon.server.tournaments import end_tokens_of


def export(step: ServerStep, player: str) -> list[dict[str, Any]]:
    own = (members.c.state, members.c.organiser, members.c.joined_at, members.c.recovered_at)
    query = select(clubs.c.id, clubs.c.name, *own).join(members, members.c.club == clubs.c.id)
    return [
        row._asdict() for row in step.db.execute(query.where(members.c.player == player).order_by(clubs.c.id))
    ]


def forget(step: ServerStep, player: str) -> None:
    for club in export(step, player):
        roll = Roll.open(step, club["id"])
        roll.player = player
        if roll.find(player):  # another process may have had the club's lock first
            end_tokens_of(step, roll.club.id, player)
            _leave_for_ever(roll)


def _leave_for_ever(roll: Roll) -> None:
    """A club goes with its last member."""
    db, club, everyone = roll.connection, roll.club.id, roll.everyone()
    # Their results are about to lose their name, which must not give their titles to the runners-up.
    titles, people = [], [each.player for each in everyone]
    for ended in results.seasons_of(db, club)[:-1]:
        champions = results.champions_of(db, club, people, ended)
        if [row["player"] for row in champions] == [roll.player]:
            titles.append(ended.number)
    theirs = update(seasons).where(seasons.c.club == club, seasons.c.number.in_(titles))
    db.execute(theirs.values(champion_forgotten=True))
    since = next(each.recovered_at or 0 for each in everyone if each.player == roll.player)
    earlier_selves = (each.player for each in everyone if each.successor == roll.player)
    roll.mark_for_erasing([each for each in earlier_selves if not _lives_on(roll, each, since)])
    db.execute(delete(members).where(members.c.club == club, members.c.player == roll.player))
    for column in (members.c.offered_by, members.c.recovered_by, members.c.successor):
        db.execute(
            update(members).where(members.c.club == club, column == roll.player).values({column: None})
        )
    if any(not member.guest and member.state != "replaced" for member in roll.everyone()):
        roll.keep_going()
        roll.change()
    else:
        roll.dissolve()


def _lives_on(roll: Roll, player: str, replaced_at: float) -> bool:
    """A club can give a place away, but has no say over a player who is in use or has anything outside it."""
    club = roll.club.id
    inside = union(
        select(games.c.log_id).where(games.c.club == club),
        select(mentions.c.log_id).where(mentions.c.player == club),
    )
    signs = (
        select(devices.c.id).where(devices.c.player == player, devices.c.seen_at > replaced_at),
        select(members.c.club).where(members.c.player == player, members.c.club != club),
        select(mentions.c.log_id).where(mentions.c.player == player, mentions.c.log_id.not_in(inside)),
    )
    return any(roll.connection.scalar(sign.limit(1)) for sign in signs)
