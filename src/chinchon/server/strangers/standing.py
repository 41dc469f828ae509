"""Ratings as people see them: a profile and the leaderboard. Each is the sum of a player's rated games."""

from sqlalchemy import Connection, func, select
from typing_extensions import TypedDict

from chinchon.rooms.actions import action, anyone
from chinchon.rooms.names import Portrait
from chinchon.rooms.shapes import Id
from chinchon.rooms.table.skill import RatingView, Skill
from chinchon.server.ledger.step import ServerStep
from chinchon.server.storage.schema import bans, players, quick_seats
from chinchon.server.strangers.rating import Change
from chinchon.server.strangers.refusals import ConductRefusalError

RECENT_DAYS, RECENT_GAMES = 30, 10
_LEADERS, _SHOWN_GAMES = 50, 10
_seat = quick_seats.c
_RATED = _seat.gain.is_not(None)
_SUMS = func.sum(_seat.gain), func.sum(_seat.narrowing)


class Face(TypedDict):
    player: str
    name: str
    portrait: Portrait | None


class Leader(Face):
    standing: RatingView
    games: int


class Leaderboard(TypedDict):
    players: list[Leader]  # best first
    games: int  # it takes this many rated games
    days: int  # in this many days, and a rating that has settled


class RatedGame(TypedDict):
    table: str
    at: float
    players: int
    place: int
    gain: int


class Profile(Face):
    standing: RatingView | None
    games: int
    wins: int
    recent: list[RatedGame]  # newest first


def skill_of(connection: Connection, player: str) -> Skill | None:
    gain, narrowing = connection.execute(select(*_SUMS).where(_seat.player == player)).one()
    return None if gain is None else Change(gain, narrowing or 0).skill()


@action("GET /api/players/{player}", anyone, "verdicts")
def describe_player(step: ServerStep, _: None, /, player: Id) -> Profile:
    """Somebody who has only played with friends has none."""
    own = select(quick_seats).where(_seat.player == player)
    known = select(players).where(players.c.id == player, players.c.name.is_not(None), own.exists())
    if (person := step.db.execute(known).first()) is None:
        raise ConductRefusalError("no_profile")
    counts = select(func.count(), func.count().filter(_seat.place == 1)).where(_seat.player == player, _RATED)
    games, wins = step.db.execute(counts).one()
    skill = skill_of(step.db, player)
    return Profile(
        player=player,
        name=person.name,
        portrait=person.portrait,
        standing=skill.shown() if skill else None,
        games=games,
        wins=wins,
        recent=[
            RatedGame(
                table=row.log_id,
                at=row.dealt_at,
                players=row.size,
                place=row.place,
                gain=Change(row.gain, row.narrowing).points,
            )
            for row in step.db.execute(own.where(_RATED).order_by(_seat.dealt_at.desc()).limit(_SHOWN_GAMES))
        ],
    )


@action("GET /api/leaderboard", anyone, "verdicts")
def list_leaders(step: ServerStep, _: None, /) -> Leaderboard:
    regulars = (
        select(_seat.player)
        .where(_RATED, _seat.dealt_at > step.now - RECENT_DAYS * 24 * 3600)
        .group_by(_seat.player)
        .having(func.count() >= RECENT_GAMES)
    )
    query = (
        select(players.c.id, players.c.name, players.c.portrait, func.count(), *_SUMS)
        .join(quick_seats, _seat.player == players.c.id)
        .where(_RATED, players.c.id.in_(regulars), players.c.name.is_not(None))
        .where(players.c.id.not_in(select(bans.c.player)))
        .group_by(players.c.id)
        .order_by(_SUMS[0].desc(), players.c.id)
    )
    leaders = [
        Leader(player=player, name=name, portrait=portrait, games=games, standing=skill.shown())
        for player, name, portrait, games, gain, narrowing in step.db.execute(query)
        if not (skill := Change(gain, narrowing).skill()).provisional
    ]
    return Leaderboard(players=leaders[:_LEADERS], games=RECENT_GAMES, days=RECENT_DAYS)
