"""One game after another. Each sheet names the next, so any of them leads to the one current sheet."""

from collections.abc import Sequence

from chinchon.core.scoring.possible_points import KeepingError
from chinchon.core.scoring.written_sheet import KeptGame
from chinchon.rooms.names import clean_name
from chinchon.rooms.scorekeeper.entries import Created, Entry
from chinchon.rooms.scorekeeper.keeping import check_room, creation
from chinchon.rooms.scorekeeper.refusals import SheetRefusalError
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.terms import Terms


def create_rematch(
    sheet: Sheet, key: str, terms: Terms, players: Sequence[int | str] | None = None
) -> Created:
    """The first entry of a sheet with the same rules and token. The deal moves on by one.

    Each of `players` is one of this sheet's, or a newcomer's name. Without them, all play again.
    """
    sheet.admit(key)
    old, count = sheet.game, len(sheet.game.names)
    seated = list(range(count) if players is None else players)
    staying = [player for player in seated if isinstance(player, int)]
    for player in staying:
        if player not in range(count):
            raise KeepingError("no_such_player", player=player)
        if staying.count(player) > 1:
            raise SheetRefusalError("player_twice", name=old.names[player])
    names = [old.names[player] if isinstance(player, int) else clean_name(player, terms) for player in seated]
    next_round_the_table = sorted(staying, key=lambda player: (player - old.first_dealer - 1) % count)
    dealer = seated.index(next_round_the_table[0]) if staying else 0
    entry = creation(KeptGame.start(names, old.reckoning.sheet.rules, dealer), sheet.key or key)
    if sheet.keeper or sheet.club or any(sheet.members):
        entry["members"] = [sheet.member(player) if isinstance(player, int) else None for player in seated]
        entry["keeper"], entry["club"] = sheet.keeper, sheet.club
    return entry


def resume(sheet: Sheet) -> Entry | None:
    """Go on with this game after all. The host then has the last sheet after its `abandoned` lead back."""
    if sheet.rematch is None:
        return None
    check_room(sheet)
    return {"type": "resume"}


def lead_back(last: Sheet, resumed: str) -> Entry | None:
    return None if last.id == resumed else last.followed_by(resumed)
