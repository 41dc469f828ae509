"""Routes about the caller's own player."""

import re
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import Field
from typing_extensions import TypedDict

from chinchon.rooms.chance import key_of
from chinchon.rooms.names import clean_name
from chinchon.rooms.scorekeeper import people
from chinchon.rooms.table import absence
from chinchon.rooms.table.seats import Portrait
from chinchon.rooms.table.skill import RatingView
from chinchon.server.http.bodies import ID, Body, Name
from chinchon.server.http.caller import Me, Who
from chinchon.server.players.browser import Browser, ThisBrowser
from chinchon.server.players.history import MyGame, games_of
from chinchon.server.players.players import PAIRING_SECONDS, DeviceView, Player
from chinchon.server.strangers.standing import skill_of

router = APIRouter(prefix="/api")
Secret = Annotated[str, Field(min_length=1, max_length=128)]


class NewPlayer(Body):
    name: Name
    portrait: Portrait | None = None


class PlayerEdit(Body):
    name: Name | None = None
    portrait: Portrait | None = None


class PairingCode(Body):
    code: Secret


class RecoverySecret(Body):
    secret: Secret


class HeldToken(Body):
    token: Secret


class Switch(Body):
    player: Secret


class Person(TypedDict):
    player: str
    name: str
    portrait: Portrait | None


class PlayerTicket(Person):
    token: str  # empty for the site's own page, which has the cookie


class Myself(Person):
    rating: float | None  # null before the first rated game
    standing: RatingView | None  # and how sure that is
    has_recovery: bool


class People(TypedDict):
    people: list[Person]  # who play in this browser; the first is using it


class MyGames(TypedDict):
    games: list[MyGame]


class Devices(TypedDict):
    devices: list[DeviceView]


class Pairing(TypedDict):
    code: str
    seconds: int


class Recovery(TypedDict):
    secret: str


def _person(player: Player) -> Person:
    return Person(player=player.id, name=player.name, portrait=player.portrait)


async def _myself(player: Player, who: Who) -> Myself:
    skill = await who.services.store.read(partial(skill_of, player=player.id))
    shown = skill.shown() if skill else None
    rating = shown["rating"] if shown else None
    return Myself(**_person(player), rating=rating, standing=shown, has_recovery=player.has_recovery)


async def _let_in(browser: Browser, token: str) -> PlayerTicket:
    player = await browser.add(token)
    return PlayerTicket(**_person(player), token="" if browser.is_our_page else token)


@router.post("/players")
async def create_player(body: NewPlayer, who: Who, browser: ThisBrowser) -> PlayerTicket:
    name = clean_name(body.name, who.services.terms)
    await browser.check_room()
    who.services.limits.players.spend(who.address)
    return await _let_in(browser, await who.services.players.create(name, body.portrait, browser.label))


@router.post("/players/pairing")
async def use_pairing_code(body: PairingCode, who: Who, browser: ThisBrowser) -> PlayerTicket:
    await browser.check_room()
    limits = who.services.limits
    with limits.wrong_codes.guess(who.address), limits.wrong_pairings.guess(""):
        token = await who.services.players.pair(re.sub(r"[\s.-]", "", body.code), browser.label)
    return await _let_in(browser, token)


@router.post("/players/recovery")
async def use_recovery_secret(body: RecoverySecret, who: Who, browser: ThisBrowser) -> PlayerTicket:
    await browser.check_room()
    with who.services.limits.wrong_codes.guess(who.address):
        token = await who.services.players.recover(body.secret, browser.label)
    return await _let_in(browser, token)


@router.get("/browser")
async def list_people(browser: ThisBrowser) -> People:
    """Also renews the cookie."""
    return People(people=list(map(_person, await browser.renew())))


@router.put("/browser")
async def switch_person(body: Switch, browser: ThisBrowser) -> People:
    return People(people=list(map(_person, await browser.switch_to(body.player))))


@router.get("/me")
async def describe_me(me: Me, who: Who) -> Myself:
    return await _myself(me, who)


@router.patch("/me")
async def change_me(body: PlayerEdit, me: Me, who: Who) -> Myself:
    name = me.name if body.name is None else clean_name(body.name, who.services.terms)
    me = me._replace(name=name, portrait=body.portrait or me.portrait)
    await who.services.players.change(me.id, name=me.name, portrait=me.portrait)
    return await _myself(me, who)


@router.delete("/me")
async def forget_me(me: Me, who: Who) -> Myself:
    """Gives what was forgotten."""
    was = await _myself(me, who)
    await who.services.personal_data.forget(me.id)
    return was


@router.get("/me/data")
async def download_my_data(me: Me, who: Who, response: Response) -> dict[str, object]:
    response.headers["Content-Disposition"] = 'attachment; filename="chinchon.json"'
    return await who.services.personal_data.export(me)


Most = Annotated[int | None, Query(ge=1, le=1000, description="All of them, unless set")]
After = Annotated[str | None, Query(pattern=ID, description="The last one of the page before")]


async def _list(who: Who, kind: str, limit: int | None, after: str | None) -> MyGames:
    query = partial(games_of, player=who.me().id, kind=kind, now=who.services.now(), most=limit, after=after)
    return MyGames(games=await who.services.store.read(query))


@router.get("/me/games")
async def list_my_games(who: Who, limit: Most = None, after: After = None) -> MyGames:
    return await _list(who, "table", limit, after)


@router.get("/me/sheets")
async def list_my_sheets(who: Who, limit: Most = None, after: After = None) -> MyGames:
    return await _list(who, "sheet", limit, after)


@router.put("/me/games/{table}", status_code=204)
async def claim_seat(table: str, body: HeldToken, me: Me, who: Who) -> None:
    await who.services.tables.change(table, partial(absence.claim, key=key_of(body.token), player=me.id))


@router.put("/me/sheets/{sheet}", status_code=204)
async def claim_sheet(sheet: str, body: HeldToken, me: Me, who: Who) -> None:
    await who.services.sheets.change(
        sheet, partial(people.claim, key=key_of(body.token), player=me.id, name=me.name)
    )


@router.get("/me/devices")
async def list_devices(me: Me, who: Who) -> Devices:
    return Devices(devices=await who.services.players.devices_of(me))


@router.delete("/me/devices/{device}")
async def remove_device(device: Annotated[str, Path(pattern=ID)], me: Me, who: Who) -> Devices:
    await who.services.players.remove_device(me.id, device)
    return await list_devices(me, who)


@router.post("/me/pairing")
async def make_pairing_code(me: Me, who: Who) -> Pairing:
    return Pairing(code=await who.services.players.new_pairing(me.id), seconds=PAIRING_SECONDS)


@router.post("/me/recovery")
async def make_recovery_secret(me: Me, who: Who) -> Recovery:
    return Recovery(secret=await who.services.players.new_recovery(me.id))
