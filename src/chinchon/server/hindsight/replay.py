"""One round of a finished game, with every hand open."""

from typing_extensions import TypedDict

from chinchon.core.formats.record import Record, positions
from chinchon.core.play.events import Dealt, Scored
from chinchon.core.play.game import Game
from chinchon.core.play.round import Round
from chinchon.server.errors import RefusalError
from chinchon.server.shapes import RoundResult, round_result
from chinchon.server.tables.protocol import CloseOffer, OpenHand, Piles, StepView
from chinchon.server.tables.view import close_offers, open_hand, piles, step_views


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

    def frame(game: Game, cards: Round, turn: int | None) -> Frame:
        return Frame(
            turn=turn,
            legal_moves=[] if turn is None else [str(move) for move in game.legal_moves()],
            closes=[] if turn is None else close_offers(game, turn),
            hands=[open_hand(tuple(cards.hands.get(seat, ())), game.rules) for seat in range(game.players)],
            steps=len(cards.history),
            **piles(cards),
        )

    steps = positions(record)
    game = next(game for _, game in steps if game.round == number)
    cards, scores, scored = game.state.round, list(game.scores), None
    frames = [frame(game, cards, game.turn)]
    for events, _ in steps:
        scored = next((event for event in events if isinstance(event, Scored)), None)
        frames.append(frame(game, cards, None if scored else game.turn))
        if scored:
            break
    return RoundReplay(
        round=number,
        rounds=rounds,
        dealer=cards.deal.dealer,
        cutter=cards.deal.cutter,
        scores=scores,
        history=step_views(cards, 0),
        frames=frames,
        result=round_result(scored, record.rules) if scored else None,
    )
