"""A player's part in clubs: handing it over, and forgetting it."""

from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import delete, select, union, update

from chinchon.rooms.tournament.rights import end_tokens
from chinchon.server.clubs import results
from chinchon.server.clubs.refusals import ClubRefusalError
from chinchon.server.clubs.roll import Roll
from chinchon.server.ledger.ledger import Ledger
from chinchon.server.ledger.step import ServerStep
from chinchon.server.storage.schema import clubs, devices, games, members, mentions, seasons
from chinchon.server.tournaments import tournaments_of


def export(step: ServerStep, player: str) -> list[dict[str, Any]]:
    own = (members.c.state, members.c.organiser, members.c.joined_at, members.c.recovered_at)
    query = select(clubs.c.id, clubs.c.name, *own).join(members, members.c.club == clubs.c.id)
    return [
        row._asdict() for row in step.db.execute(query.where(members.c.player == player).order_by(clubs.c.id))
    ]


class _Done(NamedTuple):
    tournaments: set[str]  # whose tokens have been ended
    titles: dict[int, bool]  # for each season that has been looked at, whether they won it


async def forget(ledger: Ledger, player: str) -> None:
    """What grows with a club's years is done first, since every move waits for the step that locks it."""
    for club in await ledger.run(lambda step: export(step, player)):
        done = await ledger.run(partial(_wind_up, club["id"], player, _Done(set(), {})))
        await ledger.transact(partial(_leave, club["id"], player, done))


def _roll_with(step: ServerStep, club: str, player: str) -> Roll | None:
    """None if another process has been first."""
    try:
        roll = Roll.open(step, club)
    except ClubRefusalError:
        return None
    roll.player = player
    return roll if roll.find(player) else None


def _wind_up(club: str, player: str, done: _Done, step: ServerStep) -> _Done:
    """Whatever is not yet `done`. Their devices have gone, and with them any token that those held."""
    if (roll := _roll_with(step, club, player)) is None:
        return done
    own = [each for each in tournaments_of(step, club) if each.organiser == player]
    for tournament in own:
        if tournament.id not in done.tournaments:
            end_tokens(step, tournament)
    titles, people = dict(done.titles), [each.player for each in roll.everyone()]
    for ended in results.seasons_of(step.db, club)[:-1]:
        if ended.number not in titles:
            champions = results.champions_of(step.db, club, people, ended)
            titles[ended.number] = [row["player"] for row in champions] == [player]
    return _Done({each.id for each in own}, titles)


def _leave(club: str, player: str, done: _Done, step: ServerStep) -> None:
    if roll := _roll_with(step, club, player):
        titles = _wind_up(club, player, done, step).titles
        _leave_for_ever(roll, [number for number, won in titles.items() if won])


def _leave_for_ever(roll: Roll, titles: list[int]) -> None:
    """A club goes with its last member."""
    db, club, everyone = roll.connection, roll.club.id, roll.everyone()
    # Their results are about to lose their name, which must not give their titles to the runners-up.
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
