"""Spreading a match over processes."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from threading import Thread

from chinchon.bots.arena.entrants import ArenaError, maker
from chinchon.bots.arena.match import Match, Outcome, play_game
from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS, cards_for


def check(match: Match) -> None:
    if not MIN_PLAYERS <= len(match.bots) <= MAX_PLAYERS:
        raise ArenaError("bot_count", count=len(match.bots))
    cards_for(match.rules, len(match.bots))
    for name in match.bots:
        maker(name)


def outcomes(match: Match, jobs: int) -> Generator[Outcome, None, None]:
    """Every game, in order. Even one job gets a fresh process, so that all games run alike."""
    jobs = min(jobs, match.games)
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare, (match,))
    try:
        with _fixed_hashing():
            results = pool.map(
                partial(play_game, match), range(1, match.games + 1), chunksize=1 + match.games // 5000
            )
        yield from results
    except BrokenProcessPool:
        raise ArenaError("worker_died") from None
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 61)


@contextmanager
def _fixed_hashing() -> Iterator[None]:
    """Otherwise a bot that loops over a set of cards would play differently in each process."""
    before = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = before


def _prepare(match: Match) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, with no traceback
    Thread(target=_end_with_parent, daemon=True).start()
    os.dup2(2, 1)  # what a bot prints must not spoil the report
    sys.stdout = sys.stderr
    # A round that does not count, so that imports and compilation stay out of the timings.
    play_game(replace(match, max_rounds=1, keep_records=False), 0)


def _end_with_parent() -> None:
    """A pool's workers would otherwise outlive an arena that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
