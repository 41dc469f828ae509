"""A table as one seat may see it: what the referee shows a spectator, and then what it shows that seat."""

from functools import lru_cache
from typing import Any, cast

from chinchon.core.cards import texts
from chinchon.core.play.events import Scored
from chinchon.core.play.game import Game
from chinchon.core.play.view import View
from chinchon.core.rules import MIN_PLAYERS, Rules, preset_name
from chinchon.rooms.holders import Holder
from chinchon.rooms.score_views import round_result, rules_view, sheet_row, won_by
from chinchon.rooms.table import deadlines
from chinchon.rooms.table.moment import Attendance, Moment, acting_host, may_start, waiting_since
from chinchon.rooms.table.position import close_offers, drawn, latest_turns, open_hand, piles, step_views
from chinchon.rooms.table.skill import Skill
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view_types import PlayerView, TableView, Ticket, WentOut

NEXT = "next"  # the move that leaves a round's results
# With no memory aid: enough to show a card on its way, even if a reshuffle follows it.
_STEPS_WITHOUT_AID = 3

_NO_HAND: dict[str, Any] = {
    **{name: [] for name in ("hand", "groups", "loose", "pairs", "legal_moves", "closes")},
    **{"points": 0, "drawn": None, "went_out": None},
}
_BEFORE_THE_GAME: dict[str, Any] = {
    **_NO_HAND,
    **dict.fromkeys(("round", "discard_size", "stock_size"), 0),
    **dict.fromkeys(("dealer", "cutter", "top_discard", "under_discard", "result")),
    **dict.fromkeys(("reentry_total", "winner", "placings", "won_by")),
    **{name: [] for name in ("dealer_draw", "history")},
    **{"sheet": [], "offers": [], "closed": False},
}


def ticket(table: Table, holder: Holder, token: str) -> Ticket:
    return Ticket(table=table.id, token=token, seat=table.seat_of(holder), commitment=table.seal.commitment)


def circumstances(table: Table, moment: Moment) -> object:
    """All that a view takes from the time and from who is there. When it changes, followers need another."""
    attendance = moment.attendance
    there = attendance.disconnected, acting_host(table, attendance), waiting_since(table, attendance)
    return there, deadlines.has_gone_stale(table, moment.now), deadlines.limit_at(table, attendance.since)


def view_for(
    table: Table, holder: Holder | None, seat: int | None, moment: Moment, public: TableView | None = None
) -> TableView:
    view = table_view(table, seat, moment, public)
    view["removed"] = holder in table.removed
    return view


def table_view(table: Table, seat: int | None, moment: Moment, public: TableView | None = None) -> TableView:
    """`public` is `public_view` of the same table and moment, which several seats' views may share."""
    view = {**(public or public_view(table, moment))}
    if seat is not None:
        view["seat"], view["contribution"] = seat, table.seats[seat].contribution or None
        view["can_skip"] = table.only_bots_play and not table.skipping
        view["your_turn"], view["reentry_answer"] = seat in table.awaited, table.seats[seat].reentry_answer
        if table.game:
            view["can_close"] = deadlines.can_close(table, seat, moment.now)
            view |= _own(table, table.game, table.seen_by(seat))
        else:
            view["can_start"] = len(table.accepted) >= MIN_PLAYERS and may_start(table, seat, moment)
    return cast(TableView, view)


def public_view(table: Table, moment: Moment) -> TableView:
    game, setup, seal, attendance = table.game, table.setup, table.seal, moment.attendance
    players = [_player(table, number, attendance) for number in range(len(table.seats))]
    view = {
        "table": table.id,
        "version": table.version,
        "phase": table.phase,
        "seat": None,
        "host": acting_host(table, attendance),
        "removed": False,
        "called_off": table.called_off and ("declined" if table.called_off.invited else "withdrawn"),
        "code": None if game else table.code,
        "seats": len(players) if game else setup.seats,
        "players": players,
        **_rules(setup.rules),
        "clock": setup.clock,
        "by_turns": setup.by_turns,
        "days": setup.days,
        "reserve": table.quick.reserve if table.quick else 0,
        "pace": setup.pace,
        "hints": table.allows_hints if game else setup.hints,
        "memory_aid": setup.memory_aid,
        "turn": table.turn,
        "waiting": table.waiting,
        "your_turn": False,
        "due_at": deadlines.limit_at(table, attendance.since),
        "waiting_since": waiting_since(table, attendance),
        "patience": moment.terms.patience_seconds,
        "paused": table.paused,
        "pause_declined_by": table.pause_declined_by,
        "pause_asked": sorted(table.pause_asked.intersection(table.people_in)),
        "reentry_answer": None,
        "can_start": False,
        "can_close": False,
        "can_skip": False,
        "skipping": table.only_bots_play and table.skipping,
        "rematch": table.rematch,
        "club": table.club,
        "from_device": table.from_device,
        "ended_at": table.ended_at,
        "tournament": table.tournament,
        "kind": table.kind_of_table,
        "powers": list(table.powers),
        "public": table.public,
        "strangers": table.strangers,
        "quick": table.quick is not None,
        "rated": table.quick is not None and table.quick.rated,
        "void": table.void,
        "daily": table.daily,
        "games_before": table.games_before,
        "commitment": seal.commitment,
        "contribution": None,
        "secret": seal.secret if table.phase == "over" else None,
    }
    if game is None:
        return cast(TableView, view | _BEFORE_THE_GAME | {"scores": [0] * len(players)})
    seen = table.seen_by(None)
    return cast(TableView, view | _NO_HAND | _round(table, seen, players) | _scores(table, game, seen))


@lru_cache(maxsize=256)
def _rules(rules: Rules) -> dict[str, Any]:
    return {"rules": rules_view(rules), "preset": preset_name(rules)}


def _own(table: Table, game: Game, seen: View) -> dict[str, Any]:
    return {
        **open_hand(seen.hand, seen.rules),
        "drawn": drawn(seen),
        "legal_moves": [NEXT] if seen.seat in table.unready else list(map(str, seen.legal_moves)),
        "closes": close_offers(seen),
        "went_out": _went_out(game, seen),
    }


def _player(table: Table, number: int, attendance: Attendance) -> PlayerView:
    seat = table.seats[number]
    return PlayerView(
        name=seat.name,
        player=seat.known_as if table.strangers else None,
        rating=Skill(*seat.skill).shown() if seat.skill else None,
        reserve=table.quick.reserves[number] if table.quick else 0,
        missed_turns=seat.missed_turns,
        wins=table.wins(number),
        bot=seat.bot,
        program=seat.program,
        portrait=seat.portrait,
        faceless=seat.faceless,
        invited=seat.invited,
        connected=number not in attendance.disconnected,
        stand_in=seat.stand_in,
        absent=number in table.absent,
        recovered=seat.recovered,
        out=False,
        resigned=False,
        cards=0,
        known=[],
        last=[],
    )


def _round(table: Table, seen: View, players: list[PlayerView]) -> dict[str, Any]:
    steps, aided = step_views(seen), table.setup.memory_aid
    turns, known = latest_turns(steps), seen.known_cards
    for seat, player in enumerate(players):
        player["out"], player["resigned"] = seat not in seen.playing, seat in seen.resigned
        player["cards"] = seen.hand_sizes[seat]
        if aided and player["cards"]:
            player["last"], player["known"] = turns.get(seat, []), texts(known[seat])
    return {
        "round": seen.round,
        "dealer": seen.dealer,
        "cutter": seen.cutter,
        "dealer_draw": [{"seat": seat, "card": str(card)} for seat, card in seen.dealer_draw],
        **piles(seen),
        "history": steps if aided else steps[-_STEPS_WITHOUT_AID:],
    }


def _scores(table: Table, game: Game, seen: View) -> dict[str, Any]:
    places = table.placings
    return {
        "scores": list(seen.scores),
        "sheet": [sheet_row(row) for row in seen.rows],
        "result": seen.result and round_result(seen.result, seen.rules),
        "reentry_total": seen.reentry_total,
        "offers": list(seen.offers),
        "winner": table.winner if places else seen.winner,
        "placings": list(places) if places else None,
        "won_by": won_by(game.state.sheet, table.absent) if places else None,
    }


def _went_out(game: Game, seen: View) -> WentOut | None:
    """A show-down that the whole table saw."""
    if seen.seat in (None, *seen.playing, *seen.offers, *seen.resigned):
        return None
    number = max(number for number, row in enumerate(seen.rows, 1) if seen.seat in row.went_out)
    results = [event for event in game.state.events if isinstance(event, Scored)]
    return WentOut(round=number, result=round_result(results[number - 1], game.rules))
