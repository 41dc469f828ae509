"""What `master` would play in a person's place."""

from chinchon.analysis.hints import hint
from chinchon.analysis.report import Words, words
from chinchon.core.formats.json_types import TypedDict
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.table import Table


class HintView(TypedDict):
    version: int
    move: str
    reason: Words


def hint_view(table: Table, seat: int, effort: int | None = None) -> HintView:
    game = table.started_game()
    if not table.allows_hints:
        raise RefusalError("no_hints")
    if seat != table.turn or seat in table.unready:
        raise RefusalError("not_your_turn")
    move, reason = hint(game.view(seat), effort)
    return HintView(version=table.version, move=str(move), reason=words(reason))
