"""The games of a match. Each follows from the match and its own number alone."""

import hashlib
import random
import sys
from collections import Counter
from dataclasses import dataclass
from time import perf_counter
from typing import Literal, NamedTuple

from chinchon.bots.arena.clock import OutOfTime, timed
from chinchon.bots.arena.entrants import described, labels, maker, short_name
from chinchon.bots.levels import Bot
from chinchon.core.errors import ChinchonError, quoted
from chinchon.core.formats.record import MAX_NAME, Player, Record
from chinchon.core.play.game import Game
from chinchon.core.rules import CLASICO, Rules

MAX_ROUNDS = 500


@dataclass(frozen=True)
class Match:
    bots: tuple[str, ...]
    games: int
    rules: Rules = CLASICO
    seed: int = 0
    max_rounds: int = MAX_ROUNDS  # big bonuses can keep every total under the limit for ever
    keep_records: bool = False
    clock: float | None = None  # seconds for each move


class Forfeit(NamedTuple):
    game: int
    bot: int
    reason: Literal["raised", "illegal_move", "timeout"]
    detail: str


class Outcome(NamedTuple):
    """Games count from 1. A bot is its index in `Match.bots`, and the lists are by bot, not by seat."""

    game: int
    deal: int
    winner: int | None  # None if the game was stopped at `max_rounds`
    points: list[list[int]]  # of each round played
    milliseconds: list[Counter[float]]  # per move, to three figures so that a long match stays small
    forfeits: list[Forfeit]
    record: str | None


def play_game(match: Match, number: int) -> Outcome:
    """Consecutive games share a deal until every bot has had every seat."""
    size = len(match.bots)
    deal, shift = divmod(number - 1, size)
    seated = [(seat + shift) % size for seat in range(size)]
    game = Game(size, match.rules, _seed(match.seed, "deal", deal))
    _seed_shared_generators(_seed(match.seed, "shared", number))
    bots: dict[int, Bot] = {}
    times: list[Counter[float]] = [Counter() for _ in seated]
    forfeits = []
    while (seat := game.turn) is not None and game.round <= match.max_rounds:
        entrant, view = seated[seat], game.view(seat)
        try:
            if entrant not in bots:
                bots[entrant] = maker(match.bots[entrant])(_seed(match.seed, "bot", number, entrant))
            start = perf_counter()
            with timed(match.clock):
                move = bots[entrant].choose(view)
            times[entrant][float(f"{(perf_counter() - start) * 1000:.3g}")] += 1
        except OutOfTime:
            forfeits.append(Forfeit(number, entrant, "timeout", f"{match.clock:g}"))
            game.resign(seat)
            continue
        except (Exception, SystemExit) as error:
            forfeits.append(Forfeit(number, entrant, "raised", described(error)))
            game.resign(seat)
            continue
        try:
            game.play(move)
        except ChinchonError:
            forfeits.append(Forfeit(number, entrant, "illegal_move", quoted(move)))
            game.resign(seat)

    columns = [[row.points[seated.index(bot)] for row in game.state.sheet.rows] for bot in range(size)]
    return Outcome(
        game=number,
        deal=deal,
        winner=None if game.winner is None else seated[game.winner],
        points=[[points for points in column if points is not None] for column in columns],
        milliseconds=times,
        forfeits=forfeits,
        record=_record(game, match, seated) if match.keep_records else None,
    )


def _seed(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(f"arena {parts}".encode()).digest()[:7], "big")


def _seed_shared_generators(seed: int) -> None:
    """A bot that calls `random.choice` must not depend on which games its process played before."""
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed % 2**32)


def _record(game: Game, match: Match, seated: list[int]) -> str:
    kinds = [short_name(name)[: MAX_NAME - 2] for name in match.bots]
    return Record.of(game, [Player(labels(kinds)[bot], kinds[bot]) for bot in seated]).to_json()
