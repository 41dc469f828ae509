"""All that is said of one position: its moves in order, what each would wait for, and why the best is."""

from collections.abc import Sequence
from typing import NamedTuple

from chinchon.analysis.hints import reason
from chinchon.analysis.outs import Outs
from chinchon.analysis.ranking import as_hinted, is_level
from chinchon.analysis.report import Words, words
from chinchon.bots.counting import drawable
from chinchon.bots.master import FULL_EFFORT, ready
from chinchon.core.cards import Card, texts
from chinchon.core.formats.json_types import TypedDict
from chinchon.core.formats.position_text import position_text
from chinchon.core.hands.arranging import (
    Arrangement,
    Closing,
    best_split,
    best_throws,
    closing_of,
    without,
)
from chinchon.core.play.moves import DRAW, TAKE, Action, Move
from chinchon.core.play.view import View

LONG_EFFORT = 60  # 720 deals at a table of two


class AppraisedMove(TypedDict):
    move: str
    chance: float
    error: float
    loss: float
    level: bool  # too close to the best to call, or the best itself
    groups: list[list[str]]  # of the seven cards that it leaves
    loose: list[str]
    points: int
    outs: list[str]  # the unseen cards that would group more of those, or let them close
    helping: int  # their copies
    unseen: int
    closing: float  # the chance that the next card from the stock allows a close


class Analysis(TypedDict):
    position: str
    moves: list[AppraisedMove]  # best first
    reason: Words  # for the first
    refined: bool
    refinable: bool  # this host could refine it


class _Prospects(NamedTuple):
    split: Arrangement | Closing
    outs: list[Card]
    closing: float


def appraise(view: View, refined: bool = False) -> Analysis:
    """Only machine code can refine."""
    long, unseen = refined and ready(), view.unseen
    evaluations = as_hinted(view, effort=LONG_EFFORT if long else FULL_EFFORT)
    moves = []
    for each in evaluations:
        split, outs, closing = _prospects(view, each.move)
        moves.append(
            AppraisedMove(
                move=str(each.move),
                chance=round(each.chance, 4),
                error=round(each.error, 4),
                loss=round(each.loss, 4),
                level=is_level(each),
                groups=[texts(group) for group in split.groups],
                loose=texts(split.loose),
                points=split.points,
                outs=texts(outs),
                helping=sum(unseen[card] for card in outs),
                unseen=unseen.total(),
                closing=round(closing, 4),
            )
        )
    return Analysis(
        position=position_text(view),
        moves=moves,
        reason=words(reason(view, evaluations[0].move)),
        refined=long,
        refinable=ready() and not long,
    )


def _prospects(view: View, move: Move) -> _Prospects:
    if move.action is Action.CLOSE and move.card:
        return _Prospects(view.allowed_closings()[move.card], [], 0.0)
    if move == TAKE and (closings := view.allowed_closings((*view.hand, view.discards[-1]))):
        return _Prospects(next(iter(closings.values())), [], 1.0)
    seven, outs, stock = _kept(view, move), Outs(view), drawable(view)
    coming = [*(outs.unseen | stock)]  # with no stock left, the discards can come again
    closers = {} if move == DRAW and view.too_early_to_close else outs.closing(seven, coming)
    helpful = {*outs.grouping(seven, coming), *(() if closing_of(seven, view.rules) else closers)}
    closing = sum(stock[card] for card in closers) / max(stock.total(), 1)
    return _Prospects(
        best_split(seven, view.rules), [card for card in outs.unseen if card in helpful], closing
    )


def _kept(view: View, move: Move) -> Sequence[Card]:
    if move == TAKE:
        throws = best_throws((*view.hand, view.discards[-1]), view.rules)
        return next(throw.kept for throw in throws if throw.card in view.hand)
    return without(view.hand, move.card) if move.card else view.hand
