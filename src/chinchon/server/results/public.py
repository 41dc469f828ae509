"""What is written about a table of strangers: how it is listed, and each player's part in a quick game."""

from typing import NamedTuple

from typing_extensions import TypedDict

from chinchon.core.rules import preset_name
from chinchon.rooms.score_views import RulesView, rules_view
from chinchon.rooms.table.seats import Level, Portrait
from chinchon.rooms.table.skill import Skill
from chinchon.rooms.table.table import Table


class Sitter(TypedDict):
    player: str | None
    name: str
    portrait: Portrait
    bot: Level | None
    program: bool


class Listing(TypedDict):
    table: str
    started: bool
    quick: bool
    seats: int
    players: list[Sitter]
    rules: RulesView
    preset: str | None
    clock: int | None


class QuickSeat(NamedTuple):
    player: str | None
    skill: Skill  # at the deal
    held: bool
    left_at: float | None


class QuickGame(NamedTuple):
    rated: bool
    seats: tuple[QuickSeat, ...]


def listing_of(table: Table) -> Listing | None:
    in_use = table.people_in if table.game else any(seat.can_host for seat in table.seats)
    if not (table.public and in_use):
        return None
    return Listing(
        table=table.id,
        started=table.game is not None,
        quick=table.quick is not None,
        seats=len(table.seats) if table.game else table.setup.seats,
        players=[
            Sitter(player=s.player, name=s.name, portrait=s.portrait, bot=s.bot, program=s.program)
            for s in table.seats
        ],
        rules=rules_view(table.setup.rules),
        preset=preset_name(table.setup.rules),
        clock=table.setup.clock,
    )


def quick_game_of(table: Table) -> QuickGame | None:
    if table.quick is None:
        return None
    people_in, left_at = table.people_in, table.quick.left_at
    seats = (
        QuickSeat(seat.player, Skill(*seat.skill), number in people_in, left_at[number])
        for number, seat in enumerate(table.seats)
    )
    return QuickGame(table.quick.rated, tuple(seats))
