"""The API's view of a table, as the `View` that a bot is given."""

from typing import Any

from chinchon.core.cards import CARD_BY_TEXT, Card
from chinchon.core.formats.event_json import score_from_json
from chinchon.core.play.moves import Move
from chinchon.core.play.view import Step, View
from chinchon.core.rules import Rules
from chinchon.core.scoring.sheet import Row


def view_from_json(table: Any) -> View:
    """For a seat that has a decision to make, at a table that shows the whole round's history."""
    players = table["players"]
    history = [
        Step(step["action"], step["seat"], CARD_BY_TEXT.get(step["card"])) for step in table["history"]
    ]
    rows = [
        Row(
            points=tuple(row["points"]),
            totals=tuple(row["totals"]),
            closer=row["closer"],
            chinchon=row["chinchon"],
            went_out=tuple(row["went_out"]),
            restarts=tuple(row["restarts"]),
        )
        for row in table["sheet"]
    ]
    return View(
        seat=table["seat"],
        hand=tuple(CARD_BY_TEXT[card] for card in table["hand"]),
        legal_moves=tuple(map(Move.parse, table["legal_moves"])),
        discards=_discards(history),
        stock_size=table["stock_size"],
        history=tuple(history),
        turn=table["turn"],
        dealer=table["dealer"],
        round=table["round"],
        playing=tuple(seat for seat, player in enumerate(players) if not player["out"]),
        scores=tuple(table["scores"]),
        reentries_used=tuple(
            sum(row.restarts[seat] is not None for row in rows) for seat in range(len(players))
        ),
        winner=table["winner"],
        rules=Rules.from_dict(table["rules"]),
        hand_sizes=tuple(player["cards"] for player in players),
        cutter=table["cutter"],
        dealer_draw=tuple((draw["seat"], CARD_BY_TEXT[draw["card"]]) for draw in table["dealer_draw"]),
        resigned=tuple(seat for seat, player in enumerate(players) if player["resigned"]),
        offers=tuple(table["offers"]),
        reentry_total=table["reentry_total"],
        rows=tuple(rows),
        result=table["result"] and score_from_json(table["result"]),
        placings=None,
    )


def _discards(history: list[Step]) -> tuple[Card, ...]:
    pile: list[Card] = []
    for action, _, card in history:
        if action == "take":
            pile.pop()
        elif action == "reshuffle":
            del pile[:-1]
        elif card:
            pile.append(card)
    return tuple(pile)
