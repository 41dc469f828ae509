"""A sheet as its keeper and its followers see it."""

from typing import Literal

from chinchon.core.formats.json_types import TypedDict
from chinchon.core.rules import cards_for, preset_name
from chinchon.core.scoring.lines import Absence, Arrival, Line, NewRules, Resignation, Result, Return, Stop
from chinchon.core.scoring.possible_points import bonuses, most_points
from chinchon.core.scoring.reckoning import ConflictCode, Worked
from chinchon.rooms.names import ANONYMOUS
from chinchon.rooms.score_views import CloseName, RulesView, SheetRow, WonBy, rules_view, sheet_row, won_by
from chinchon.rooms.scorekeeper.entries import Change
from chinchon.rooms.scorekeeper.sheet import Sheet

NoteKind = Literal["arrival", "left", "return", "rules", "stop", "result"]
_NOTES: dict[type[Line], NoteKind] = {
    Arrival: "arrival",
    Resignation: "left",
    Absence: "left",
    Return: "return",
    NewRules: "rules",
    Stop: "stop",
    Result: "result",
}


class SheetId(TypedDict):
    sheet: str


class SheetTicket(SheetId):
    token: str


class KeptRound(TypedDict):
    id: str
    points: list[int | None]  # as written, whether they count or not
    closer: int | None
    chinchon: bool
    playing: list[int]  # who was in; nobody, after the end
    offered: list[int]  # who was offered re-entry after it


class SheetConflict(TypedDict):
    code: ConflictCode
    round: int  # from 1
    player: int | None


class SheetNote(TypedDict):
    kind: NoteKind
    after: int  # so many rounds
    player: int | None


class SheetTally(TypedDict):
    points: int  # of the player's own cards: no starting total and no re-entry counts
    rounds: int  # that they played


class SheetBonus(TypedDict):
    close: CloseName
    points: int | None  # null wins the game


class SheetView(TypedDict):
    sheet: str
    version: int
    change: int  # the mark of the last that stands, which an undo would take back
    keeper: bool  # whether the sender may write on it
    club: str | None
    tournament: str | None
    players: list[str]
    guests: list[int]  # in a club, the names that are no member's
    members: list[str | None] | None  # the player whom each name stands for, if any does. For a keeper.
    rules: RulesView
    preset: str | None

    totals: list[int]
    out: list[int]
    resigned: list[int]
    absent: list[int]  # from a tournament's game: their totals count for nothing
    winner: int | None
    placings: list[int] | None  # by player, from 1. A game with these is over, even if nobody came to win it.
    won_by: WonBy | None
    ended_at: float | None
    first_dealer: int
    dealer: int | None  # who deals next; null while offers are open, and at the end
    offers: list[int]  # who has yet to answer an offer of re-entry
    reentry_total: int | None
    latecomer_total: int | None  # with which one would start now
    return_totals: list[int | None]  # by player: with which one who left would come back, if they may
    tallies: list[SheetTally]

    rounds: list[KeptRound]
    rows: list[SheetRow]  # the rounds as they count, up to the end of the game
    notes: list[SheetNote]  # what happened between them
    conflicts: list[SheetConflict]
    undo: Change | None  # what an undo would take back
    rematch: str | None

    bonuses: list[SheetBonus]
    values: dict[str, int]  # each card of the game, and what it costs loose
    most_points: int  # in one hand


def sheet_view(kept: Sheet, keeper: bool) -> SheetView:
    game, reckoning = kept.game, kept.game.reckoning
    sheet, rules, players = reckoning.sheet, reckoning.sheet.rules, len(game.names)
    return SheetView(
        sheet=kept.id,
        version=kept.version,
        change=kept.standing[-1],
        keeper=keeper,
        club=kept.club,
        tournament=kept.tournament,
        players=list(game.names),
        guests=[
            n for n, name in enumerate(game.names) if kept.club and not kept.member(n) and name != ANONYMOUS
        ],
        members=list(kept.members) if keeper and any(kept.persons) else None,
        rules=rules_view(rules),
        preset=preset_name(rules),
        totals=list(sheet.totals),
        out=sheet.out,
        resigned=sorted(sheet.resigned),
        absent=sorted(reckoning.absent),
        winner=reckoning.winner,
        placings=list(places) if (places := reckoning.placings) else None,
        won_by=won_by(sheet, reckoning.absent),
        ended_at=kept.ended_at,
        first_dealer=game.first_dealer,
        dealer=sheet.dealer if sheet.winner is None and not sheet.offers else None,
        offers=list(sheet.offers),
        reentry_total=sheet.reentry_total,
        latecomer_total=game.starting_total(None),
        return_totals=[game.starting_total(player) for player in range(players)],
        tallies=[SheetTally(points=points, rounds=rounds) for points, rounds in game.tallies],
        notes=[
            SheetNote(kind=_NOTES[type(line)], after=after, player=getattr(line, "player", None))
            for line, after in reckoning.happenings
        ],
        rounds=[_round(worked) for worked in reckoning.rounds],
        rows=[sheet_row(row) for row in sheet.rows],
        conflicts=[SheetConflict(code=c.code, round=c.round, player=c.player) for c in reckoning.conflicts],
        undo=kept.earlier[-1][0] if kept.earlier else None,
        rematch=kept.rematch,
        bonuses=[SheetBonus(close=b.close.value, points=b.points) for b in bonuses(rules, players)],
        values={str(card): rules.value(card) for card in cards_for(rules, players)},
        most_points=most_points(rules, players),
    )


def _round(worked: Worked) -> KeptRound:
    written = worked.written
    return KeptRound(
        id=written.id,
        points=list(written.points),
        closer=written.closer,
        chinchon=written.chinchon,
        playing=worked.playing,
        offered=worked.offered,
    )
