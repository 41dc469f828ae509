"""One round of a finished game, with every hand open."""

from chinchon.core.formats.json_types import TypedDict
from chinchon.core.formats.record import Record, positions
from chinchon.core.play.events import Dealt, Scored
from chinchon.core.play.view import View
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.score_views import RoundResult, round_result
from chinchon.rooms.table.position import close_offers, open_hand, piles, step_views
from chinchon.rooms.table.view_types import CloseOffer, OpenHand, Piles, StepView


class Frame(Piles):
    turn: int | None  # null once the round is over
    legal_moves: list[str]
    closes: list[CloseOffer]
    hands: list[OpenHand]  # by seat
    steps: int  # how many steps of the history have been played


class RoundReplay(TypedDict):
    round: int
    rounds: int
    dealer: int
    cutter: int
    scores: list[int]  # before the round
    history: list[StepView]
    frames: list[Frame]  # the deal, and then one after each move or resignation
    result: RoundResult | None  # null if a resignation ended the game


def replay_round(record: Record, number: int) -> RoundReplay:
    rounds = sum(isinstance(event, Dealt) for event in record.events)
    if not 1 <= number <= rounds:
        raise RefusalError("unknown_round", rounds=rounds)

    steps = positions(record)
    game = next(game for _, game in steps if game.round == number)
    cards, scores, scored = game.state.round, list(game.scores), None

    def frame(view: View) -> Frame:
        return Frame(
            turn=view.seat,
            legal_moves=list(map(str, view.legal_moves)),
            closes=close_offers(view),
            hands=[open_hand(tuple(cards.hands.get(seat, ())), game.rules) for seat in range(game.players)],
            steps=len(view.history),
            **piles(view),
        )

    frames = [frame(view := game.view(game.turn))]
    for events, _ in steps:
        scored = next((event for event in events if isinstance(event, Scored)), None)
        frames.append(frame(view := game.results_view(None) if scored else game.view(game.turn)))
        if scored:
            break
    return RoundReplay(
        round=number,
        rounds=rounds,
        dealer=cards.deal.dealer,
        cutter=cards.deal.cutter,
        scores=scores,
        history=step_views(view),
        frames=frames,
        result=round_result(scored, record.rules) if scored else None,
    )
