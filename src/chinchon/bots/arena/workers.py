"""Spreading a match over processes."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from threading import Thread

from chinchon.bots.arena.entrants import ArenaError, maker, uses_master
from chinchon.bots.arena.match import Match, Outcome, play_game
from chinchon.bots.master import warm_up
from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS, cards_for

_LOADING = 30  # seconds more on the clock in the round that does not count
_AHEAD = 32  # games queued for each job, so that one long game idles nobody


def check(match: Match) -> None:
    if not MIN_PLAYERS <= len(match.bots) <= MAX_PLAYERS:
        raise ArenaError("bot_count", count=len(match.bots))
    cards_for(match.rules, len(match.bots))
    for name in match.bots:
        maker(name)


def outcomes(match: Match, jobs: int) -> Generator[Outcome, None, None]:
    """Every game, in order. Even one job gets a fresh process, so that all games run alike."""
    jobs = min(jobs, match.games)
    _compile_master(match)  # once, and not in every process
    others = set(multiprocessing.active_children())
    waiting: deque[Future[Outcome]] = deque()
    context = multiprocessing.get_context("spawn")
    with _fixed_hashing(), ProcessPoolExecutor(jobs, context, _prepare, (match,)) as pool:
        try:
            for number in range(1, match.games + 1):
                waiting.append(pool.submit(play_game, match, number))
                if len(waiting) > _AHEAD * jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenProcessPool:
            raise ArenaError("worker_died") from None
        except BaseException:  # the pool would wait for its games, and a bot may never answer
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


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


def _compile_master(match: Match) -> None:
    if any(map(uses_master, match.bots)):
        warm_up()


def _prepare(match: Match) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends its workers
    Thread(target=_end_with_parent, daemon=True).start()
    os.dup2(2, 1)  # what a bot prints must not spoil the report
    sys.stdout = sys.stderr
    _compile_master(match)
    # A round that does not count, so that imports stay out of the timings.
    for name in dict.fromkeys(match.bots):
        play_game(
            replace(
                match,
                bots=(name, name),
                max_rounds=1,
                keep_records=False,
                clock=match.clock and match.clock + _LOADING,
            ),
            0,
        )


def _end_with_parent() -> None:
    """A pool's workers would otherwise outlive an arena that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
