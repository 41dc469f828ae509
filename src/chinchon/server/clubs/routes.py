"""Routes that make a club and show it. `{club}` is its link; a member may also use an old one, or its id."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Query
from pydantic import Field
from typing_extensions import TypedDict

from chinchon.core.rules import Rules
from chinchon.rooms.names import clean_name
from chinchon.server.clubs import decisions, evening, results, views
from chinchon.server.clubs.roll import Roll
from chinchon.server.clubs.season import Rivalry
from chinchon.server.http.bodies import Body, RequestId
from chinchon.server.http.caller import Caller, Me, Who

router = APIRouter(prefix="/api")
LONGEST_NAME = 40
ID = r"^[0-9A-Za-z_-]{16}$"


class NewClub(Body):
    name: Annotated[str, Field(description=f"1 to {LONGEST_NAME} characters")]
    id: RequestId | None = None


class MyClubs(TypedDict):
    clubs: list[views.ClubName]


class PastGames(TypedDict):
    games: list[results.PastGame]


class PastSeasons(TypedDict):
    seasons: list[views.PastSeason]


class Rivals(TypedDict):
    rivals: list[Rivalry]


class Membership(NamedTuple):
    club: str  # its id
    version: int
    rules: Rules


def club_name(typed: str, who: Caller) -> str:
    return clean_name(typed, replace(who.services.terms, max_name=LONGEST_NAME))


async def membership(club: str, who: Who) -> Membership:
    """Refuses anyone but a member."""

    def work(roll: Roll) -> Membership:
        roll.check_member()
        return Membership(roll.club.id, roll.club.version, roll.rules)

    return await who.services.clubs.read(club, who.me().id, work)


Member = Annotated[Membership, Depends(membership)]


@router.post("/clubs")
async def found_club(body: NewClub, me: Me, who: Who) -> views.ClubId:
    name, now, chance = club_name(body.name, who), who.services.now(), who.services.chance
    who.count_new_room()
    return views.ClubId(
        club=await who.services.store.write(lambda db: decisions.found(db, me.id, name, body.id, now, chance))
    )


@router.get("/me/clubs")
async def list_my_clubs(me: Me, who: Who) -> MyClubs:
    return MyClubs(clubs=await who.services.clubs.of(me.id))


@router.get("/clubs/{club}")
async def view_club(club: str, me: Me, who: Who) -> views.ClubView:
    clubs = who.services.clubs
    facts, version = await clubs.read(club, me.id, lambda roll: (views.club_facts(roll), roll.club.version))
    return views.ClubView(**facts, **await clubs.tonight(facts["id"], version, me.id))


@router.get("/clubs/{club}/tonight")
async def view_tonight(own: Member, me: Me, who: Who) -> views.Tonight:
    """The part of the club that changes by the second, and is cheap to ask for."""
    return await who.services.clubs.tonight(own.club, own.version, me.id)


@router.get("/clubs/{club}/invitation")
async def view_invitation(club: str, who: Who) -> views.Invitation:
    """For anyone with the link."""
    player = who.player.id if who.player else ""

    def work(roll: Roll) -> tuple[str, str, int, bool]:
        present = {member.player for member in roll.present()}
        if player not in present:
            roll.check_invited()
        return roll.club.id, roll.club.name, len(present), player in present

    club_id, name, members, member = await who.services.clubs.read(club, player, work)
    games = [evening.open_game(game, player) for game in await who.services.clubs.open_games(club_id)]
    tables = [
        views.TableGlimpse(state=g["state"], players=g["players"], room=g["room"])
        for g in games
        if g["table"]
    ]
    return views.Invitation(name=name, members=members, member=member, open=tables)


@router.get("/clubs/{club}/games")
async def list_past_games(
    own: Member,
    who: Who,
    after: Annotated[str | None, Query(pattern=ID, description="The last one of the page before")] = None,
) -> PastGames:
    return PastGames(
        games=await who.services.store.read(
            lambda db: results.past_games(db, own.club, views.PAST_GAMES, after)
        )
    )


@router.get("/clubs/{club}/seasons")
async def list_champions(club: str, me: Me, who: Who) -> PastSeasons:
    return PastSeasons(seasons=await who.services.clubs.read(club, me.id, views.past_seasons))


@router.get("/clubs/{club}/members/{player}/rivals")
async def head_to_head(club: str, player: str, me: Me, who: Who) -> Rivals:
    return Rivals(rivals=await who.services.clubs.read(club, me.id, views.rivals, player))
