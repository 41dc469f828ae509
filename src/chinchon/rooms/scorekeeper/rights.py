"""Who may write on a sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chinchon.rooms.actions import action
from chinchon.rooms.holders import Holder, Player, Token
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper.entries import Entry
from chinchon.rooms.scorekeeper.refusals import SheetRefusalError
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetView, sheet_view
from chinchon.rooms.step import Step
from chinchon.rooms.tournament.rights import organises
from chinchon.rooms.tournament.tournament import Tournament


def keeps(step: Step, sheet: Sheet, holder: Holder | None) -> bool:
    """Whether they may write on it now. A token that does not is refused."""
    if step.on_copy or holder is None:
        return step.on_copy
    tournament = step.find(Tournament, sheet.tournament)
    if isinstance(holder, Token):
        if holder == (Token.of(tournament.token_for(sheet.id)) if tournament else sheet.token):
            return True
        if holder == sheet.token or not tournament:
            raise RefusalError("token_ended" if tournament else "wrong_token")
        return organises(step, tournament, holder)
    is_keeper = holder.id == sheet.keeper
    if roster := step.roster(tournament.club if tournament else sheet.club):
        if holder.id in roster.organisers or holder.id in roster.removed:
            return holder.id in roster.organisers
        is_keeper &= tournament is not None or holder.id in roster.members  # a hall lends its pen to anybody
    return is_keeper or (tournament is not None and organises(step, tournament, holder))


def with_link(step: Step, /, sheet: str) -> Sheet:
    return step.read(Sheet, sheet)


def follower(step: Step, /, sheet: str) -> tuple[Sheet, bool]:
    found = step.read(Sheet, sheet)
    return found, keeps(step, found, step.holder)


def keeper(step: Step, /, sheet: str) -> Sheet:
    holder = step.asker()
    found, may_write = follower(step, sheet)
    if may_write:
        return found
    roster = step.roster(found.club)
    if roster and isinstance(holder, Player) and holder.id in roster.removed:
        raise RefusalError("removed_from_club")
    raise SheetRefusalError("not_keeper")


def written(decision: Callable[..., Entry | None], step: Step, sheet: Sheet, /, **sent: Any) -> SheetView:
    after = step.append(sheet, decision(step, sheet, **sent))
    if tournament := step.find(Tournament, sheet.tournament):
        _check_withdrawn_stay_out(tournament, sheet, after)
    return sheet_view(after, keeper=True)


def _check_withdrawn_stay_out(tournament: Tournament, before: Sheet, after: Sheet) -> None:
    """Neither an undo nor a return on the sheet brings someone back into the tournament."""
    seated = next((table.entrants for table in tournament.current_tables if table.room == before.id), ())
    for seat, entrant in enumerate(seated):
        comes_back = before.game.is_marked_absent(seat) and not after.game.is_marked_absent(seat)
        if comes_back and entrant not in tournament.active:
            raise SheetRefusalError("withdrawn", name=before.game.names[seat])


on_sheet = partial(action, may=keeper, through=written)
