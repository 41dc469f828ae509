"""The keeper's decisions."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from chinchon.core.formats.line_json import line_to_json
from chinchon.core.rules import Rules
from chinchon.core.scoring.lines import Arrival, Line, Written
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
    return creation(KeptGame.start(names, Rules.from_dict(rules or {}), dealer), key)


def add_round(
    sheet: Sheet,
    round_id: str,
    points: Points,
    closer: int | None,
    chinchon: bool = False,
    before: str | None = None,
    after: str | None = None,
) -> Entry | None:
    """The next round, or a forgotten one that goes `before` another.

    `after` is the round that its writer saw above that place, or "" for none. It is refused if another has
    been written there since, which is nearly always the same round from a second phone.
    """
    if round_id in sheet.ids:
        return None
    if after is not None:
        _check_place(sheet, before, after)
    game = sheet.game.with_round(Written(round_id, tuple(points), closer, chinchon), before)
    return _changing(sheet, "round" if before is None else "insertion", game)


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


def add_latecomer(
    sheet: Sheet, terms: Terms, name: str, total: int | None = None, id: str | None = None
) -> Entry | None:
    """Two keepers who add one name between the same two rounds mean one person."""
    name, game = clean_name(name, terms), sheet.game
    just_arrived = (
        game.names[line.player].casefold()
        for line, after in game.reckoning.happenings
        if isinstance(line, Arrival) and after == len(game.reckoning.rounds)
    )
    if id in sheet.ids or name.casefold() in just_arrived:
        return None
    entry = _changing(sheet, "arrival", game.with_latecomer(name, total))
    if entry and id:
        entry["id"] = id
    return entry


def bring_back(sheet: Sheet, player: int, total: int | None = None) -> Entry | None:
    return _changing(sheet, "return", sheet.game.with_return(player, total))


def change_rules(sheet: Sheet, rules: Mapping[str, Any]) -> Entry | None:
    return _changing(sheet, "rules", sheet.game.with_rules(Rules.from_dict(rules)))


def stop(sheet: Sheet, stopped: bool = True) -> Entry | None:
    return _changing(sheet, "stop", sheet.game.with_stop(stopped))


def write_result(
    sheet: Sheet, totals: Sequence[int], rounds: int = 0, placings: Sequence[int] | None = None
) -> Entry | None:
    return _changing(sheet, "result", sheet.game.with_result(totals, rounds, placings))


def remove_result(sheet: Sheet) -> Entry | None:
    return _changing(sheet, "result", sheet.game.without_result())


def choose_first_dealer(sheet: Sheet, dealer: int) -> Entry | None:
    return _changing(sheet, "dealer", sheet.game.with_first_dealer(dealer))


def undo(sheet: Sheet, version: int) -> Entry:
    if version != sheet.version:
        raise SheetRefusalError("stale")
    if not sheet.earlier:
        raise SheetRefusalError("nothing_to_undo")
    check_room(sheet)
    return {"type": "undo"}


def creation(game: KeptGame, key: str) -> Created:
    names, rules = list(game.names), game.rules.to_dict()
    return {"type": "create", "key": key, "names": names, "rules": rules, "dealer": game.first_dealer}


def _changing(sheet: Sheet, change: Change, game: KeptGame) -> Changed | None:
    """The entry that makes the sheet's game `game`."""
    if game == sheet.game:
        return None
    check_room(sheet)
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


def _check_place(sheet: Sheet, before: str | None, after: str) -> None:
    if before is None and sheet.rematch:
        raise SheetRefusalError("superseded")
    above = list(takewhile(lambda id: id != before, (r.written.id for r in sheet.game.reckoning.rounds)))
    if after in above:
        unseen = above[above.index(after) + 1 :]
    else:  # it has been removed, and those written before it had been seen
        seen = sheet.ids[: sheet.ids.index(after)] if after in sheet.ids else ()
        unseen = [id for id in above if id not in seen]
    if unseen:
        raise SheetRefusalError("round_taken", number=above.index(unseen[0]) + 1)


def check_room(sheet: Sheet) -> None:
    if sheet.version >= MAX_CHANGES:
        raise SheetRefusalError("too_many_changes")


def _shared(old: tuple[Line, ...], new: tuple[Line, ...]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))
