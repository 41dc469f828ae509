"""The keeper's decisions."""

from collections.abc import Mapping, Sequence
from typing import Any

from chinchon.core.formats.line_json import line_to_json
from chinchon.core.rules import Rules
from chinchon.core.scoring.lines import Line, Written
from chinchon.core.scoring.written_sheet import KeptGame
from chinchon.rooms.names import clean_name
from chinchon.rooms.scorekeeper.entries import Change, Changed, Created, Entry
from chinchon.rooms.scorekeeper.refusals import SheetRefusalError
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.terms import Terms

MAX_CHANGES = 2000
Points = Sequence[int | None]


def create(
    key: str, terms: Terms, players: Sequence[str], rules: Mapping[str, Any] | None = None, dealer: int = 0
) -> Created:
    names = [clean_name(name, terms) for name in players]
    return _creation(KeptGame.start(names, Rules.from_dict(rules or {}), dealer), key)


def create_rematch(sheet: Sheet, key: str) -> Created:
    """The first entry of a sheet with the same players, rules and token. The deal moves on by one."""
    sheet.admit(key)
    old = sheet.game
    game = KeptGame(old.names, old.reckoning.sheet.rules, (old.first_dealer + 1) % len(old.names))
    entry = _creation(game, sheet.key or key)
    entry["keeper"], entry["members"], entry["club"] = sheet.keeper, list(sheet.members), sheet.club
    return entry


def add_round(
    sheet: Sheet, round_id: str, points: Points, closer: int | None, chinchon: bool = False
) -> Entry | None:
    if round_id in sheet.round_ids:
        return None
    written = Written(round_id, tuple(points), closer, chinchon)
    return _changing(sheet, "round", sheet.game.with_round(written))


def correct_round(
    sheet: Sheet, round_id: str, points: Points, closer: int | None, chinchon: bool = False
) -> Entry | None:
    written = Written(round_id, tuple(points), closer, chinchon)
    return _changing(sheet, "correction", sheet.game.with_correction(written))


def remove_round(sheet: Sheet, round_id: str) -> Entry | None:
    return _changing(sheet, "removal", sheet.game.without_round(round_id))


def answer_offer(sheet: Sheet, round_id: str, player: int, reenters: bool | None) -> Entry | None:
    return _changing(sheet, "reentry", sheet.game.with_answer(round_id, player, reenters))


def change_player(
    sheet: Sheet, terms: Terms, player: int, name: str | None = None, resigned: bool | None = None
) -> Entry | None:
    game = sheet.game if name is None else sheet.game.with_name(player, clean_name(name, terms))
    return _changing(sheet, "player", game if resigned is None else game.with_resigned(player, resigned))


def choose_first_dealer(sheet: Sheet, dealer: int) -> Entry | None:
    return _changing(sheet, "dealer", sheet.game.with_first_dealer(dealer))


def undo(sheet: Sheet, version: int) -> Entry:
    if version != sheet.version:
        raise SheetRefusalError("stale")
    if not sheet.earlier:
        raise SheetRefusalError("nothing_to_undo")
    _check_room(sheet)
    return {"type": "undo"}


def _creation(game: KeptGame, key: str) -> Created:
    names, rules = list(game.names), game.rules.to_dict()
    return {"type": "create", "key": key, "names": names, "rules": rules, "dealer": game.first_dealer}


def _changing(sheet: Sheet, change: Change, game: KeptGame) -> Changed | None:
    """The entry that makes the sheet's game `game`."""
    if game == sheet.game:
        return None
    _check_room(sheet)
    old, new = sheet.game.lines, game.lines
    start = _shared(old, new)
    tail = _shared(old[start:][::-1], new[start:][::-1])
    lines = [line_to_json(line) for line in new[start : len(new) - tail]]
    entry = Changed(type=change, start=start, end=len(old) - tail, lines=lines)
    if game.names != sheet.game.names:
        entry["names"] = list(game.names)
    if game.first_dealer != sheet.game.first_dealer:
        entry["dealer"] = game.first_dealer
    return entry


def _check_room(sheet: Sheet) -> None:
    if sheet.version >= MAX_CHANGES:
        raise SheetRefusalError("too_many_changes")


def _shared(old: tuple[Line, ...], new: tuple[Line, ...]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))
