"""A server's game against bots, carried on by its player's device. Either may be ahead in the one log.

Entries pass only as far as a point of rest. Past one, each host's bots would play on in their own way.
"""

import json
from collections.abc import Callable
from typing import Any

from chinchon.core.formats.event_json import event_from_json
from chinchon.core.play.events import Played
from chinchon.rooms.holders import key_of
from chinchon.rooms.log import stamped
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.shapes import checked_fields
from chinchon.rooms.step import Step
from chinchon.rooms.table import lobby, play, tempo
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.moment import Asker, Moment
from chinchon.rooms.table.rights import Sitting, seated
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import NEXT
from chinchon.rooms.travelling import TravelError

# A device knows no players, so there the seat answers to what a page sends in the place of a token.
_KEY_ON_DEVICE = key_of("@player")


def lone_player(step: Step, /, table: str) -> Sitting:
    """The entries hold the secret, and so every card: nobody else may have anything at stake."""
    own = seated(step, table)
    found = own.table
    alone = all(seat.bot for number, seat in enumerate(found.seats) if number != own.seat)
    if not alone or found.kind_of_table not in ("friends", "daily") or found.setup.clock or found.by_turns:
        raise RefusalError("not_at_this_table")
    if step.player is None:
        raise RefusalError("player_needed")
    found.started_game()
    return own


def is_at_rest(table: Table) -> bool:
    """Nothing happens there until its person acts."""
    return not any(table.seats[seat].plays_itself for seat in table.waiting)


def for_a_device(stored: str) -> str:
    entry = json.loads(stored)
    for part in (*entry.get("players", ()), entry.get("player"), entry.get("to")):
        if part and (part.get("key") or part.get("player")):
            part.update(key=_KEY_ON_DEVICE, player=None)
    return json.dumps(entry)


def same_acts(held: list[str], sent: list[str]) -> bool:
    """As far as both go, whenever and by whichever request each was made."""
    try:
        return all(_act(one) == _act(other) for one, other in zip(held, sent, strict=False))
    except (ValueError, AttributeError) as error:
        raise TravelError("untrue_record") from error


def _act(stored: str) -> dict[str, Any]:
    return {name: value for name, value in json.loads(stored).items() if name not in ("at", "request")}


def judged(own: Sitting, sent: list[str], moment: Moment) -> list[str]:
    """What a device added, decided again here, up to its last point of rest."""
    table, made, rested = own.table, list[str](), 0
    try:
        for body in sent:
            if table.phase == "over":
                break
            told = json.loads(body)
            entry = _decided_again(table, Asker(own.seat, moment), told)
            made.append(stamped(entry or {}, max(table.changed_at, min(moment.now, float(told["at"])))))
            if _act(made[-1]) != _act(body):
                raise ValueError(body)
            table = table.extended(made[-1:])
            rested = len(made) if is_at_rest(table) else rested
    except Exception as error:  # what is sent can be wrong in any way
        raise TravelError("untrue_record") from error
    return made[:rested]


def _decided_again(table: Table, asker: Asker, told: dict[str, Any]) -> Entry | None:
    def asked(decision: Callable[..., Entry | None], **fields: object) -> Entry | None:
        return decision(table, asker, **checked_fields(fields, *vars(decision)["action"].body))

    match told:
        case {"type": "ready", "seat": int(seat)}:
            return play.played(table, seat, NEXT, "person" if seat == asker.seat else "bot")
        case {"type": "moved", "facts": [first, *_]} if isinstance(fact := event_from_json(first), Played):
            return play.played(
                table, fact.seat, str(fact.move), "person" if fact.seat == asker.seat else "bot"
            )
        case {"type": "resigned"}:
            return asked(play.resign)
        case {"type": "skipped"}:
            return asked(tempo.skip_to_end)
        case {"type": "set_up", "setup": {"pace": pace}}:
            return asked(tempo.set_pace, pace=pace)
        case {"type": "seat_changed", "to": {"name": name}}:
            return asked(lobby.rename, name=name)
        case {"type": "seat_changed", "to": {"portrait": portrait}}:
            return asked(lobby.choose_portrait, portrait=portrait)
    return None
