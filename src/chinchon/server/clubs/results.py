"""What a club asks of the rows that hold its results."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, String, and_, bindparam, cast, func, select, tuple_
from typing_extensions import TypedDict

from chinchon.rooms.names import ANONYMOUS, plain
from chinchon.server.clubs import season
from chinchon.server.storage.schema import games, members, mentions, participants, seasons

COUNTS, LIVE = games.c.void.is_not(True), games.c.by_turns.is_not(True)

_EVER = 1e300
# The index holds all of this, in this order.
_RESULTS = (
    select(participants.c.place, participants.c.chinchones)
    .where(
        participants.c.club == bindparam("club"),
        participants.c.player == bindparam("player"),
        participants.c.ended_at > bindparam("after"),
        participants.c.ended_at <= bindparam("until"),
    )
    .order_by(participants.c.ended_at)
    .subquery()
)
# A digit for each game, as one row: fetching thousands of rows takes several times as long.
_PLACES = select(func.aggregate_strings(cast(_RESULTS.c.place, String), ""), func.sum(_RESULTS.c.chinchones))
_WINNERS = select(func.aggregate_strings(participants.c.player, " ")).where(
    participants.c.club == bindparam("club"),
    participants.c.ended_at > bindparam("after"),
    participants.c.ended_at <= bindparam("until"),
    participants.c.place == 1,
)
# Whoever has been on the club's roll keeps their row there, until they are forgotten.
_ON_THE_ROLL = and_(members.c.club == participants.c.club, members.c.player == participants.c.player)
_FORGOTTEN = and_(participants.c.player.is_(None), participants.c.name == ANONYMOUS)
_GUEST = and_(members.c.player.is_(None), participants.c.bot.is_(None), ~_FORGOTTEN)
_SEATS = select(participants, members.c.player.label("member"), _GUEST.label("guest")).outerjoin(
    members, _ON_THE_ROLL
)


class Season(NamedTuple):
    number: int
    after: float
    until: float = _EVER
    champion_forgotten: bool = False


class Placed(TypedDict):
    name: str
    portrait: str | None
    place: int | None  # nobody has one in a void game
    total: int | None  # nor this, and neither has someone who was absent from a tournament's game
    member: str | None  # who is credited with it, even if they have left since
    guest: bool  # neither a member, a bot, nor someone who was forgotten
    bot: bool


class PastGame(TypedDict):
    table: str | None
    sheet: str | None  # one of the two
    at: float
    rounds: int
    won_by: str | None
    by_turns: bool
    void: bool  # it was closed unfinished, and counts for nothing
    players: list[Placed]  # by seat


def seasons_of(connection: Connection, club: str) -> list[Season]:
    """Oldest first. The last is being played."""
    found, after = [], 0.0
    for row in connection.execute(select(seasons).where(seasons.c.club == club).order_by(seasons.c.number)):
        found.append(Season(row.number, after, row.ended_at, row.champion_forgotten))
        after = row.ended_at
    return [*found, Season(len(found) + 1, after)]


def table_of(connection: Connection, club: str, players: Iterable[str], when: Season) -> list[season.Ranked]:
    def standing(player: str) -> season.Standing:
        asked = {"club": club, "player": player, "after": when.after, "until": when.until}
        places, chinchones = connection.execute(_PLACES, asked).one()
        return season.standing(player, list(map(int, places or "")), chinchones or 0)

    return season.ranked(map(standing, players))


def champions_of(
    connection: Connection, club: str, players: Collection[str], when: Season
) -> list[season.Ranked]:
    """Only those with the most wins are ranked, so a season costs a few queries however many the members."""
    asked = {"club": club, "after": when.after, "until": when.until}
    wins = Counter((connection.scalar(_WINNERS, asked) or "").split())
    most = max((wins[each] for each in players), default=0)
    return season.champions(
        table_of(connection, club, [each for each in players if wins[each] == most > 0], when)
    )


def has_forgotten_champion(connection: Connection, club: str, when: Season) -> bool:
    """The title stays theirs, unless a member now has more wins than all the forgotten together."""
    if not when.champion_forgotten:
        return False
    won = (
        select(members.c.player, func.count())
        .select_from(participants.outerjoin(members, _ON_THE_ROLL))
        .where(
            participants.c.club == club, participants.c.place == 1, members.c.player.is_not(None) | _FORGOTTEN
        )
        .where(participants.c.ended_at > when.after, participants.c.ended_at <= when.until)
        .group_by(members.c.player)
    )
    wins = dict(connection.execute(won).all())
    return wins.get(None, 0) == max(wins.values(), default=1)


def reopened_in(connection: Connection, club: str, when: Season) -> list[str]:
    """The season's sheets that have no result just now, since a correction has put them in play again."""
    first_ended = games.c.reopened_from
    query = select(games.c.log_id).where(games.c.club == club, games.c.ended_at.is_(None))
    query = query.where(first_ended > when.after, first_ended <= when.until)
    return list(connection.scalars(query.order_by(first_ended)))


def has_results(connection: Connection, club: str, when: Season) -> bool:
    ended = games.c.club == club, games.c.ended_at > when.after, games.c.ended_at <= when.until
    return connection.scalar(select(games.c.log_id).where(*ended, COUNTS).limit(1)) is not None


def rivalries_of(connection: Connection, club: str, player: str) -> list[season.Rivalry]:
    """Over all seasons."""
    own, rival = participants.alias(), participants.alias()
    query = (
        select(rival.c.player, own.c.place, rival.c.place)
        .join(rival, rival.c.log_id == own.c.log_id)
        .where(own.c.club == club, own.c.player == player, own.c.place.is_not(None), rival.c.player != player)
    )
    return season.rivalries(map(tuple, connection.execute(query)))


def past_games(connection: Connection, club: str, most: int, after: str | None = None) -> list[PastGame]:
    """Newest first. `after` is the last one that the caller already has."""
    ours = games.c.club == club
    query = select(games).where(ours, games.c.ended_at.is_not(None))
    if after:
        ended_at = connection.scalar(select(games.c.ended_at).where(ours, games.c.log_id == after))
        query = query.where(tuple_(games.c.ended_at, games.c.log_id) < (ended_at or 0.0, after))
    found = connection.execute(
        query.order_by(games.c.ended_at.desc(), games.c.log_id.desc()).limit(most)
    ).all()
    void = participants.c.log_id.in_([game.log_id for game in found if game.void])
    seated = _SEATS.where(
        participants.c.log_id.in_([game.log_id for game in found]), participants.c.place.is_not(None) | void
    )
    people = defaultdict(list)
    for row in connection.execute(seated.order_by(participants.c.seat)):
        people[row.log_id].append(
            Placed(
                name=row.name,
                portrait=row.portrait,
                place=row.place,
                total=row.total,
                member=row.member,
                guest=bool(row.guest),
                bot=bool(row.bot),
            )
        )
    return [
        PastGame(
            table=game.log_id if game.kind == "table" else None,
            sheet=game.log_id if game.kind == "sheet" else None,
            at=game.ended_at,
            rounds=game.rounds or 0,
            won_by=game.won_by,
            by_turns=bool(game.by_turns),
            void=bool(game.void),
            players=people[game.log_id],
        )
        for game in found
    ]


def kind_of(connection: Connection, club: str, game: str) -> str | None:
    query = select(games.c.kind).where(games.c.club == club, games.c.log_id == game)
    return connection.scalars(query).first()


def same_guest(
    connection: Connection, club: str, game: str, seat: int, member: str | None
) -> list[tuple[str, str, int]]:
    """The kind, id and seat of each other game with one guest of this guest's name. No table in play.

    Where the member played too, the guest was somebody else.
    """
    query = _SEATS.add_columns(games.c.kind).join(games, games.c.log_id == participants.c.log_id)
    nameable = (games.c.kind == "sheet") | games.c.ended_at.is_not(None)
    guests = connection.execute(query.where(participants.c.club == club, _GUEST, nameable)).all()
    theirs = select(participants.c.log_id).where(participants.c.club == club, participants.c.player == member)
    passed_over = {game, *(connection.scalars(theirs) if member else ())}
    name = next((plain(row.name) for row in guests if (row.log_id, row.seat) == (game, seat)), None)
    alike = [row for row in guests if plain(row.name) == name and row.log_id not in passed_over]
    times = Counter(row.log_id for row in alike)
    return [(row.kind, row.log_id, row.seat) for row in alike if times[row.log_id] == 1]


def unfinished_live(connection: Connection, club: str, since: float, most: int) -> list[tuple[str, str]]:
    """The kind and id of each of the latest, oldest first."""
    query = (
        select(games.c.kind, games.c.log_id)
        .where(games.c.club == club, games.c.ended_at.is_(None), games.c.created_at > since, LIVE)
        .order_by(games.c.created_at.desc(), games.c.log_id.desc())
        .limit(most)
    )
    return [(kind, log_id) for kind, log_id in reversed(connection.execute(query).all())]


def unfinished_of(connection: Connection, club: str, player: str) -> list[str]:
    own = participants.c.club == club, participants.c.player == player, participants.c.ended_at.is_(None)
    return list(connection.scalars(select(participants.c.log_id).where(*own)))


def games_held_by(connection: Connection, club: str, player: str) -> list[tuple[str, str]]:
    """The kind and id of each that the player played or keeps, newest first."""
    played = select(participants.c.log_id).where(participants.c.club == club, participants.c.player == player)
    # An undo can bring them back to a sheet on which their name was corrected away.
    heir = select(members.c.successor).where(members.c.club == club, members.c.player == player)
    once, passed = (select(mentions.c.log_id).where(mentions.c.player.in_(who)) for who in ([player], heir))
    corrected = and_(games.c.kind == "sheet", games.c.log_id.in_(once), games.c.log_id.not_in(passed))
    query = select(games.c.kind, games.c.log_id).where(
        games.c.club == club, games.c.log_id.in_(played) | (games.c.keeper == player) | corrected
    )
    return [(kind, log_id) for kind, log_id in connection.execute(query.order_by(games.c.created_at.desc()))]
