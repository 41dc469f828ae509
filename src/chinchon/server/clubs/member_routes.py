"""Routes by which people join and leave a club, and its organisers run it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import Field
from typing_extensions import TypedDict

from chinchon.core.rules import MIN_PLAYERS, Rules, cards_for
from chinchon.rooms.names import clean_name
from chinchon.server.clubs import decisions, views
from chinchon.server.clubs.roll import Roll
from chinchon.server.clubs.routes import ID, club_name, view_club
from chinchon.server.http.bodies import Body, HouseRules, Name
from chinchon.server.http.caller import Me, Who

router = APIRouter(prefix="/api/clubs/{club}")
PlayerId = Annotated[str, Path(pattern=ID)]
_PATIENCE_SECONDS = 4


class ClubEdit(Body):
    name: str | None = None
    rules: HouseRules | None = None


class NewGuest(Body):
    name: Name


class Role(Body):
    organiser: bool


class WayBack(Body):
    secret: Annotated[str, Field(max_length=128)]


class EndOfSeason(Body):
    season: int


class Guest(TypedDict):
    player: str


class ReturnOffer(TypedDict):
    secret: str
    seconds: int


class Returning(views.Likeness):
    club_name: str


@router.post("/members")
async def join_club(club: str, me: Me, who: Who) -> views.ClubView:
    await who.services.clubs.change(club, me.id, decisions.join)
    return await view_club(club, me, who)


@router.post("/guests")
async def add_guest(club: str, body: NewGuest, me: Me, who: Who) -> Guest:
    """A member with no phone, who can be named on sheets."""
    name = clean_name(body.name, who.services.terms)
    who.count_new_room()
    return Guest(
        player=await who.services.clubs.change(club, me.id, decisions.add_guest, name, who.services.chance)
    )


@router.patch("")
async def edit_club(club: str, body: ClubEdit, me: Me, who: Who) -> views.ClubView:
    name = None if body.name is None else club_name(body.name, who)
    if rules := None if body.rules is None else Rules.from_dict(body.rules):
        cards_for(rules, MIN_PLAYERS)
    await who.services.clubs.change(club, me.id, decisions.edit, name, rules)
    return await view_club(club, me, who)


@router.post("/link")
async def change_link(club: str, me: Me, who: Who) -> views.ClubView:
    who.count_new_room()
    await who.services.clubs.change(club, me.id, decisions.change_link, who.services.chance)
    return await view_club(club, me, who)


@router.post("/seasons")
async def end_season(club: str, body: EndOfSeason, me: Me, who: Who) -> views.ClubView:
    await who.services.clubs.change(club, me.id, decisions.end_season, body.season)
    return await view_club(club, me, who)


@router.patch("/members/{player}")
async def appoint_organiser(club: str, player: PlayerId, body: Role, me: Me, who: Who) -> views.ClubView:
    await who.services.clubs.change(club, me.id, decisions.appoint, player, body.organiser)
    return await view_club(club, me, who)


@router.delete("/members/{player}", status_code=204)
async def remove_member(club: str, player: PlayerId, me: Me, who: Who) -> None:
    """Also how a member leaves. A guest is forgotten too, having no way to ask for that."""
    if await who.services.clubs.change(club, me.id, decisions.remove, player):
        await who.services.personal_data.forget(player)


@router.post("/members/{player}/return")
async def offer_return(club: str, player: PlayerId, me: Me, who: Who) -> ReturnOffer:
    secret = await who.services.clubs.change(club, me.id, decisions.offer_return, player, who.services.chance)
    return ReturnOffer(secret=secret, seconds=decisions.RETURN_SECONDS)


@router.post("/return/whose")
async def ask_whose_return(club: str, body: WayBack, who: Who) -> Returning:
    """Whose place the secret gives. It changes nothing."""

    def work(roll: Roll) -> Returning:
        member = decisions.returning(roll, body.secret)
        return Returning(name=member.name, portrait=member.portrait, club_name=roll.club.name)

    return await who.services.clubs.read(club, who.player.id if who.player else "", work)


@router.post("/return")
async def come_back(club: str, body: WayBack, me: Me, who: Who) -> views.ClubView:
    clubs = who.services.clubs
    club_id = await clubs.change(club, me.id, decisions.come_back, body.secret)
    # Years of games take a while, and go on passing after the answer.
    await asyncio.wait(
        [who.services.background.start(clubs.pass_on_games(club_id))], timeout=_PATIENCE_SECONDS
    )
    return await view_club(club, me, who)
