"""The sheets of a tournament that is played with real cards."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from chinchon.core.scoring.possible_points import KeepingError
from chinchon.core.scoring.written_sheet import KeptGame
from chinchon.rooms.chance import key_of
from chinchon.rooms.scorekeeper import keeping
from chinchon.rooms.scorekeeper.entries import Created, Entry
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.terms import Terms
from chinchon.rooms.tournament.refusals import TournamentRefusalError
from chinchon.rooms.tournament.tournament import Tournament


def new_sheets(tournament: Tournament) -> dict[str, Created]:
    """The first entry of each sheet of the stage just drawn, by its id."""
    labels, entries = tournament.labels, {}
    for room, entrants in tournament.current_tables:
        game = KeptGame.start((labels[entrant] for entrant in entrants), tournament.rules)
        entries[room] = keeping.creation(game, key_of(tournament.token_for(room)))
        entries[room]["tournament"], entries[room]["organisers"] = tournament.id, tournament.organisers
    return entries


def name_seat(sheet: Sheet, tournament: Tournament, entrant: int, seat: int, terms: Terms) -> Entry | None:
    """Writes the entrant's name at their seat, which is new if they came late."""
    name = tournament.labels[entrant]
    terms = replace(terms, max_name=len(name))  # a number that tells two apart may pass the limit
    if seat < len(sheet.game.names):
        return keeping.change_player(sheet, terms, seat, name=name)
    with suppress(KeepingError):  # the game has just ended, and they have missed it
        return keeping.add_latecomer(sheet, terms, name)
    return None


def note_presence(
    sheet: Sheet, tournament: Tournament, entrant: int, seat: int, terms: Terms
) -> Entry | None:
    """Someone who withdraws leaves their game, if they are still in it; and comes back to it if they can."""
    game, left = sheet.game, tournament.entrants[entrant].withdrawn
    scores = game.reckoning.sheet
    if game.reckoning.result or seat >= len(game.names) or left == (seat in scores.resigned):
        return None
    with suppress(KeepingError):
        if left or not scores.rows:
            return keeping.change_player(sheet, terms, seat, resigned=left)
        return keeping.bring_back(sheet, seat)
    return None


def write_paper(
    sheet: Sheet, totals: Sequence[int | None], rounds: int, placings: Sequence[int | None] | None = None
) -> Entry | None:
    """Whoever has no total did not play, and is last. `placings` need only be in the right order."""
    if all(total is None for total in totals):
        raise TournamentRefusalError("no_totals", field="totals")
    seats = len(sheet.game.names)
    order = _worst_for_blanks(placings, seats) if placings else None
    places = order and [1 + sum(other < own for other in order) for own in order]
    return keeping.write_result(sheet, _worst_for_blanks(totals, seats), rounds, places)


def _worst_for_blanks(numbers: Sequence[int | None], seats: int) -> list[int]:
    worst = 1 + max((number for number in numbers if number is not None), default=0)
    return [worst if number is None else number for number in (*numbers, *[None] * (seats - len(numbers)))]
