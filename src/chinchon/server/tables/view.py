"""A table as one seat may see it: built from the referee's view of that seat and from what is public."""

from functools import lru_cache
from typing import Any, cast

from chinchon.core.cards import Card, texts
from chinchon.core.hands.arranging import best_split, closings
from chinchon.core.play.events import DealerDrawn, Scored
from chinchon.core.play.game import Game
from chinchon.core.play.moves import Action
from chinchon.core.play.round import Round
from chinchon.core.rules import Rules, preset_name
from chinchon.server.shapes import round_result, rules_view, sheet_row
from chinchon.server.tables.play import legal_moves
from chinchon.server.tables.presence import Attendance
from chinchon.server.tables.protocol import CloseOffer, OpenHand, Piles, PlayerView, StepView, TableView
from chinchon.server.tables.table import Table

HISTORY_STEPS = 24  # more than a lap of eight players

_BEFORE_THE_GAME: dict[str, Any] = {
    **dict.fromkeys(("round", "points", "discard_size", "stock_size"), 0),
    **dict.fromkeys(
        ("dealer", "cutter", "top_discard", "under_discard", "result", "reentry_total", "winner")
    ),
    **{
        name: []
        for name in ("dealer_draw", "hand", "groups", "loose", "closes", "history", "sheet", "offers")
    },
}


def table_view(table: Table, seat: int | None, attendance: Attendance, patience: float) -> TableView:
    view = _public(table, table.version, attendance, patience) | {
        "seat": seat,
        "legal_moves": legal_moves(table, seat),
        "contribution": None if seat is None else table.seats[seat].contribution or None,
    }
    if table.game and (cards := _round_on_show(table)):
        view |= _in_hand(table, table.game, cards, seat)
    return cast(TableView, view)


def _round_on_show(table: Table) -> Round | None:
    """During results the referee has dealt already, but the table still shows the round that ended."""
    return table.ended_round if table.phase == "results" else table.game.state.round if table.game else None


@lru_cache(maxsize=4)
def _public(table: Table, version: int, attendance: Attendance, patience: float) -> dict[str, Any]:
    """The part that is the same for everyone, worked out once for them all."""
    game, phase, seal, cards = table.game, table.phase, table.seal, _round_on_show(table)
    view = {
        "table": table.id,
        "version": version,
        "phase": phase,
        "host": attendance.host,
        "code": None if game else table.code,
        "seats": len(table.seats) if game else table.capacity,
        "players": [_player(table, number, cards, here) for number, here in enumerate(attendance.connected)],
        "rules": rules_view(table.rules),
        "preset": preset_name(table.rules),
        "clock": table.clock,
        "pace": table.pace,
        "hints": table.allows_hints if game else table.hints,
        "turn": table.turn,
        "waiting": table.waiting,
        "waiting_since": table.waiting_since,
        "patience": patience,
        "scores": list(game.scores) if game else [0] * len(table.seats),
        "rematch": table.rematch,
        "commitment": seal.commitment,
        "secret": seal.secret if phase == "over" else None,
    }
    return view | (_on_the_table(table, game, cards) if game and cards else _BEFORE_THE_GAME)


def _player(table: Table, number: int, cards: Round | None, connected: bool) -> PlayerView:
    seat, sheet = table.seats[number], table.game.state.sheet if table.game else None
    return PlayerView(
        name=seat.name,
        bot=seat.bot,
        connected=connected,
        stand_in=seat.stand_in,
        recovered=seat.recovered,
        cards=len(cards.hands.get(number, ())) if cards else 0,
        out=sheet is not None and number not in sheet.playing,
        resigned=sheet is not None and number in sheet.resigned,
    )


def _on_the_table(table: Table, game: Game, cards: Round) -> dict[str, Any]:
    state, sheet = game.state, game.state.sheet
    number = len(sheet.rows) if table.phase == "results" else game.round
    draws = cast(DealerDrawn, state.events[0]).draws if number == 1 else ()
    result = state.result if table.phase == "results" or isinstance(state.events[-1], Scored) else None
    return {
        "round": number,
        "dealer": cards.deal.dealer,
        "cutter": cards.deal.cutter,
        "dealer_draw": [{"seat": seat, "card": str(card)} for seat, card in draws],
        **piles(cards),
        "history": step_views(cards, max(len(cards.history) - HISTORY_STEPS, 0)),
        "sheet": [sheet_row(row) for row in sheet.rows],
        "result": result and round_result(result, game.rules),
        "reentry_total": sheet.reentry_total,
        "offers": list(sheet.offers),
        "winner": game.winner,
    }


def _in_hand(table: Table, game: Game, cards: Round, seat: int | None) -> dict[str, Any]:
    hand = cards.hands.get(seat, []) if seat is not None and seat in game.state.sheet.playing else []
    closes = close_offers(game, seat) if seat is not None and seat == table.turn else []
    return {**open_hand(tuple(hand), game.rules), "closes": closes}


@lru_cache(maxsize=4096)
def open_hand(hand: tuple[Card, ...], rules: Rules) -> OpenHand:
    """Remembered, since a hand is sent again after every move of the others."""
    best = best_split(hand, rules)
    groups = [texts(group) for group in best.groups]
    return OpenHand(hand=texts(hand), groups=groups, loose=texts(best.loose), points=best.points)


def piles(cards: Round) -> Piles:
    return Piles(
        top_discard=_text(cards.discards[-1:]),
        under_discard=_text(cards.discards[-2:-1]),
        discard_size=len(cards.discards),
        stock_size=len(cards.stock),
    )


def step_views(cards: Round, first: int) -> list[StepView]:
    return [
        StepView(number=index, action=step.action, seat=step.seat, card=step.card and str(step.card))
        for index, step in enumerate(cards.history[first:], first)
    ]


def close_offers(game: Game, seat: int) -> list[CloseOffer]:
    """For the seat on turn."""
    allowed = {move.card for move in game.legal_moves() if move.action is Action.CLOSE}
    return [
        CloseOffer(
            card=str(card),
            close=closing.close.value,
            points=closing.points,
            wins=closing.wins,
            may_go_out=game.scores[seat] + closing.points > game.rules.limit,
        )
        for card, closing in (closings(game.state.round.hands[seat], game.rules) if allowed else {}).items()
        if card in allowed
    ]


def _text(cards: list[Card]) -> str | None:
    return str(cards[0]) if cards else None
