"""A review as JSON: what `chinchon review --json` prints, and the server keeps and sends."""

from collections.abc import Sequence
from typing import NotRequired

from chinchon.analysis import figures
from chinchon.analysis.judging import Grade, Option
from chinchon.analysis.phrasing import sentences
from chinchon.analysis.reasons import merits
from chinchon.analysis.review import COSTLIEST, Account, Review, Slip
from chinchon.analysis.suspect import Kind
from chinchon.core.cards import texts
from chinchon.core.formats.json_types import TypedDict
from chinchon.core.formats.position_text import position_text
from chinchon.core.formats.record import Player, Record
from chinchon.core.hands.arranging import best_split
from chinchon.core.wording import Text

MOST_EXPLAINED = 10  # slips of each person in which the moves that were not played get a cause too


class Words(TypedDict):
    en: str
    es: str


class CauseReport(TypedDict):
    kind: Kind
    fault: Words  # what is wrong with the move
    cards: list[str]  # that the fault and the reason speak of


class OptionReport(TypedDict):
    move: str
    loss: float
    error: float
    grade: Grade | None
    cause: NotRequired[CauseReport]  # of a graded move that was played, or that a person could have played


class SlipReport(TypedDict):
    round: int
    step: int
    position: str  # its text
    groups: list[list[str]]
    loose: list[str]
    top_discard: str | None
    played: OptionReport
    better: str
    reason: Words  # what the better move gains
    options: list[OptionReport]  # every legal move, best first
    known: list[list[str]]  # by seat: what each rival was seen to take, and still held


class KindReport(TypedDict):
    kind: Kind
    count: int
    lost: float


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
    further: list[SlipReport]  # all the other graded moves, in the same order
    kinds: list[KindReport]  # all graded moves by their cause, the dearest first
    automatic: int
    accuracy: int | None
    table_luck: float
    fortune: figures.Fortune


class PointReport(TypedDict):
    round: int
    step: int
    chances: list[float]


class ReviewReport(TypedDict):
    players: list[PlayerReport]
    chances: list[PointReport]
    luckiest: int | None
    best_player: int | None


def report(record: Record, review: Review) -> ReviewReport:
    points = [
        PointReport(round=moment.round, step=moment.step, chances=list(map(_rounded, chances)))
        for moment, chances in review.points
    ]
    lucks = figures.table_luck([_rounded(account.luck) for account in review.accounts])
    players = [
        _player(player, review.accounts[seat], lucks[seat], [point["chances"][seat] for point in points])
        for seat, player in enumerate(record.players)
    ]
    return ReviewReport(
        players=players,
        chances=points,
        luckiest=figures.luckiest(lucks),
        best_player=figures.best_player([player["accuracy"] for player in players]),
    )


def gain(slip: Slip) -> Text:
    """With no cause there is only what the better move does for the hand."""
    return sentences(slip.cause.gains or merits(slip.view, slip.options[0].move)[:1])


def _player(player: Player, account: Account, table_luck: float, chances: Sequence[float]) -> PlayerReport:
    explained = 0 if player.bot else MOST_EXPLAINED
    slips = [_slip(slip, every_cause=rank < explained) for rank, slip in enumerate(account.worst_first)]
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
        costliest=slips[:COSTLIEST],
        further=slips[COSTLIEST:],
        kinds=_kinds(account.slips),
        automatic=account.automatic,
        accuracy=figures.accuracy(_rounded(account.lost), account.decisions, chances),
        table_luck=_rounded(table_luck),
        fortune=figures.fortune(table_luck),
    )


def _kinds(slips: Sequence[Slip]) -> list[KindReport]:
    losses: dict[Kind, list[float]] = {}
    for slip in slips:
        losses.setdefault(slip.cause.kind, []).append(slip.played.loss)
    kinds = (
        KindReport(kind=kind, count=len(each), lost=_rounded(sum(each))) for kind, each in losses.items()
    )
    return sorted(kinds, key=lambda kind: -kind["lost"])


def _slip(slip: Slip, every_cause: bool) -> SlipReport:
    view = slip.view
    hand = best_split(view.hand, view.rules)

    def told(option: Option) -> OptionReport:
        option, cause = slip.explained(option) if every_cause or option == slip.played else (option, None)
        move, loss, error, grade = option
        told = OptionReport(move=str(move), loss=_rounded(loss), error=_rounded(error), grade=grade)
        if cause:
            told["cause"] = CauseReport(kind=cause.kind, fault=words(cause.fault), cards=texts(cause.cards))
        return told

    return SlipReport(
        round=slip.moment.round,
        step=slip.moment.step,
        position=position_text(view),
        groups=[texts(group) for group in hand.groups],
        loose=texts(hand.loose),
        top_discard=view.top_discard and str(view.top_discard),
        played=told(slip.played),
        better=str(slip.options[0].move),
        reason=words(gain(slip)),
        options=list(map(told, slip.options)),
        known=[
            texts(cards) if seat != view.seat and seat in view.playing else []
            for seat, cards in enumerate(view.known_cards)
        ],
    )


def words(text: Text) -> Words:
    return Words(en=text.en, es=text.es)


def _rounded(chance: float) -> float:
    return round(chance, 4)
