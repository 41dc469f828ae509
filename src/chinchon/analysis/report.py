"""A review as JSON: what `chinchon review --json` prints, and the server keeps and sends."""

from chinchon.analysis.judging import Grade, Option
from chinchon.analysis.reasons import reason
from chinchon.analysis.review import Account, Review, Slip
from chinchon.core.cards import texts
from chinchon.core.formats.json_types import TypedDict
from chinchon.core.formats.record import Player, Record
from chinchon.core.hands.arranging import best_split


class Words(TypedDict):
    en: str
    es: str


class OptionReport(TypedDict):
    move: str
    loss: float
    error: float
    grade: Grade | None


class SlipReport(TypedDict):
    round: int
    step: int
    groups: list[list[str]]
    loose: list[str]
    top_discard: str | None
    played: OptionReport
    better: str
    reason: Words
    options: list[OptionReport]  # every legal move, best first


class PlayerReport(TypedDict):
    name: str
    bot: str | None
    luck: float
    deal_luck: float
    draw_luck: float
    decisions: int
    lost: float
    inaccuracies: int
    mistakes: int
    blunders: int
    costliest: list[SlipReport]


class PointReport(TypedDict):
    round: int
    step: int
    chances: list[float]


class ReviewReport(TypedDict):
    players: list[PlayerReport]
    chances: list[PointReport]


def report(record: Record, review: Review) -> ReviewReport:
    return ReviewReport(
        players=list(map(_player, record.players, review.accounts)),
        chances=[
            PointReport(round=moment.round, step=moment.step, chances=list(map(_rounded, chances)))
            for moment, chances in review.points
        ],
    )


def _player(player: Player, account: Account) -> PlayerReport:
    return PlayerReport(
        name=player.name,
        bot=player.bot,
        luck=_rounded(account.luck),
        deal_luck=_rounded(account.deal_luck),
        draw_luck=_rounded(account.draw_luck),
        decisions=account.decisions,
        lost=_rounded(account.lost),
        inaccuracies=account.grades["inaccuracy"],
        mistakes=account.grades["mistake"],
        blunders=account.grades["blunder"],
        costliest=list(map(_slip, account.costliest)),
    )


def _slip(slip: Slip) -> SlipReport:
    better, top = slip.options[0].move, slip.view.top_discard
    why, hand = reason(slip.view, better), best_split(slip.view.hand, slip.view.rules)
    return SlipReport(
        round=slip.moment.round,
        step=slip.moment.step,
        groups=[texts(group) for group in hand.groups],
        loose=texts(hand.loose),
        top_discard=top and str(top),
        played=_option(slip.played),
        better=str(better),
        reason=Words(en=why.en, es=why.es),
        options=list(map(_option, slip.options)),
    )


def _option(option: Option) -> OptionReport:
    return OptionReport(
        move=str(option.move), loss=_rounded(option.loss), error=_rounded(option.error), grade=option.grade
    )


def _rounded(chance: float) -> float:
    return round(chance, 4)
