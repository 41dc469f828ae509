"""The sheets of a tournament that is played with real cards."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf

from chinchon.core.scoring.lines import Resignation
from chinchon.core.scoring.places import places_by
from chinchon.core.scoring.possible_points import KeepingError
from chinchon.core.scoring.written_sheet import KeptGame
from chinchon.rooms.holders import Token
from chinchon.rooms.scorekeeper.entries import Entry, Someone
from chinchon.rooms.scorekeeper.keeping import changing, creation
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.step import Step
from chinchon.rooms.tournament.tournament import Tournament


def hand_out(step: Step, tournament: Tournament) -> None:
    labels = tournament.labels
    for room, entrants in tournament.current_tables:
        game = KeptGame.start((labels[entrant] for entrant in entrants), tournament.rules)
        entry = creation(game, Token.of(tournament.token_for(room)))
        step.append(Sheet(room), {**entry, "tournament": tournament.id})


def name_seat(sheet: Sheet, seat: int, name: str) -> Entry | None:
    """The seat is new if they came late."""
    if seat < len(sheet.game.names):
        replaced = sheet.member(seat) and sheet.game.names[seat] != name  # the table's keeper sat there
        someone = Someone(column=seat, player=None) if replaced else None
        return changing(sheet, "player", sheet.game.with_name(seat, name), someone)
    with suppress(KeepingError):  # the game has just ended, and they have missed it
        return changing(sheet, "arrival", sheet.game.with_latecomer(name, None))
    return None


def note_presence(sheet: Sheet, seat: int, left: bool) -> Entry | None:
    """Someone who withdraws is absent from a game that they are still in; and comes back if they can."""
    game = sheet.game
    if game.reckoning.result or seat >= len(game.names):
        return None
    with suppress(KeepingError):
        if left or seat in _missed_nothing(game):
            return changing(sheet, "player", game.with_resigned(seat, left, as_absence=True))
        return changing(sheet, "return", game.with_return(seat, None))
    return None


def may_resume(game: KeptGame) -> set[int]:
    """The absentees whose game would take them back."""
    reckoning = game.reckoning
    if reckoning.result:
        return set()
    return reckoning.absent & _missed_nothing(game) if reckoning.placings else reckoning.absent


def _missed_nothing(game: KeptGame) -> set[int]:
    """Those who have left since the last round. If that ended the game, taking it back reopens it."""
    happenings, rounds = game.reckoning.happenings, len(game.reckoning.rounds)
    return {line.player for line, after in happenings if isinstance(line, Resignation) and after == rounds}


def write_paper(
    sheet: Sheet, totals: Sequence[int | None], rounds: int, placings: Sequence[int | None] | None = None
) -> Entry | None:
    """`placings` need only be in the right order. Those who have none follow, by their totals."""
    seats = len(sheet.game.names)
    totals, placings = ([*each, *[None] * (seats - len(each))] for each in (totals, placings or ()))
    order = [
        (inf, total or 0) if place is None else (place, 0)
        for place, total in zip(placings, totals, strict=False)
    ]
    return changing(sheet, "result", sheet.game.with_result(totals, rounds, places_by(order)))
