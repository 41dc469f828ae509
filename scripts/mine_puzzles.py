"""Mine the bank of puzzles from games between the ladder's rungs, on one core.

    python scripts/mine_puzzles.py            # screen, confirm, explain and choose
    python scripts/mine_puzzles.py --explain  # only write the sentences of the present bank again

The same seed and the same code give the same bank. What is costly is kept in `--cache` as it is found, so a
run that was stopped goes on where it was. Screening only nominates, and is kept when the bots' code changes.
Confirming is then done again.
"""

import argparse
import hashlib
import json
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from chinchon import Game, Rules, View, bots
from chinchon.analysis.causes import CLOSE_CALL, Cause, cause_of
from chinchon.analysis.hints import reason
from chinchon.analysis.outs import Outs, are_kin
from chinchon.analysis.ranking import evaluate, is_level, winning_moves
from chinchon.analysis.what_if import Decision
from chinchon.bots import LADDER, MasterBot, make_bot
from chinchon.bots.master import FULL_EFFORT, ready, warm_up
from chinchon.core.cards import HAND_SIZE
from chinchon.core.formats.position_text import parse_position, position_text
from chinchon.core.hands.arranging import best_split, points_after_throwing
from chinchon.core.play.moves import Move

BANK = Path(__file__).parents[1] / "web/src/pages/puzzles/bank.json"
THEMES = ("first_throw", "take", "close", "rival", "limit")
OF_A_THEME = 120

# The answer is ahead of every other move by this chance of winning the game, and by so many standard errors.
MARGIN, STANDARD_ERRORS = 0.01, 4
LONG, LONG_SEED = 40, 2  # 480 sampled deals, none of which the screening saw

RUNGS = LADDER[:-1]
ASKED = 20  # times each, where a rung uses chance
# How many of those five rungs miss a puzzle, at the least, for each difficulty. Fewer, and it is no question.
MISSES = (0.5, 1.5, 3.5, 4.5)

_MOST_DISCARDS = 11  # all are shown, also on a small phone
_FIRST_TURNS = 4  # discards
_LOW = 3  # points
_ENOUGH, _ENOUGH_ALIKE = 260, 90  # candidates of one theme, and of one difficulty in it
_THEME_OF_CAUSE = {"fed_rival": "rival", "near_limit": "limit"}

Stored = dict[str, Any]


class Candidate(NamedTuple):
    position: str
    answer: str
    lure: str  # the wrong move that the rungs make most often
    theme: str
    difficulty: int


class Cache:
    """Results by key, each added to a file as soon as it is known."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._known = dict(map(json.loads, path.read_text().splitlines())) if path.exists() else {}

    def get(self, key: str, work: Callable[..., Any], *given: object) -> Any:
        if key not in self._known:
            self._known[key] = work(*given)
            with self._path.open("a") as file:
                print(json.dumps([key, self._known[key]]), file=file)
        return self._known[key]


def decisions(seed: int, number: int) -> Iterator[View]:
    random = Random(f"{seed} {number}")
    game = Game(2, Rules(), random.getrandbits(48))
    players = [make_bot(random.choice(RUNGS), random.getrandbits(32)) for _ in range(2)]
    while (seat := game.turn) is not None:
        view = game.view(seat)
        reshuffled = any(step.action == "reshuffle" for step in view.history)
        if 0 < len(view.discards) <= _MOST_DISCARDS and not reshuffled:
            yield view
        game.play(players[seat].choose(view))


def as_shown(view: View) -> View:
    """Only what a solver is shown, and none of the round's history."""
    own = view.seat or 0
    totals = view.scores[own], view.scores[1 - own]
    return View.of(view.hand, view.discards, ((), view.known_cards[1 - own]), totals)


def possible_themes(view: View) -> list[str]:
    """By the cards alone, the most particular first. With none, nobody would stop to think."""
    rules, hand, own = view.rules, view.hand, view.seat or 0
    if len(hand) == HAND_SIZE:
        top = view.discards[-1]
        loose = best_split((*hand, top), rules).loose
        tempts = top not in loose or any(top in pair.cards for pair in Outs(view).pairs(loose))
        return ["take"] if not rules.is_joker(top) and (tempts or rules.value(top) <= _LOW) else []
    if winning_moves(view):
        return []
    loose, left = best_split(hand, rules).loose, points_after_throwing(hand, rules)
    closes, room = view.allowed_closings().values(), rules.limit - view.scores[own]
    risks = [*(left[card] for card in loose), *(closing.points for closing in closes)]
    possible = {
        "limit": max(risks, default=0) > room and (bool(closes) or min(risks) <= room),
        "rival": any(are_kin(card, taken, rules) for card in loose for taken in view.known_cards[1 - own]),
        "close": bool(closes),
        "first_throw": not closes and len(view.discards) <= _FIRST_TURNS and len(loose) > 2,
    }
    return [theme for theme, fits in possible.items() if fits]


def misses(view: View, answer: Move) -> Counter[Move]:
    """The rungs' wrong moves. Only whether to take is left to chance, so one throw stands for them all."""
    asked = ASKED if len(view.hand) == HAND_SIZE else 1
    players = [make_bot(rung, seed) for seed, rung in enumerate(RUNGS)]
    moves = [player.choose(view) for player in players for _ in range(asked)] * (ASKED // asked)
    return Counter(move for move in moves if move != answer)


def difficulty_of(wrong: Counter[Move]) -> int:
    return sum(wrong.total() >= rungs * ASKED for rungs in MISSES)


def cause(view: View, wrong: Move, answer: Move, effort: int) -> Cause:
    decision = Decision(view, wrong, answer)
    return cause_of(decision, decision.gap(effort), effort)


def theme_of(view: View, why: Cause) -> str | None:
    """`why` is what is wrong with the lure."""
    possible = possible_themes(view)
    if (theme := _THEME_OF_CAUSE.get(why.kind)) in possible:
        return theme
    general = (theme for theme in possible if theme not in _THEME_OF_CAUSE.values())
    return None if why is CLOSE_CALL else next(general, None)


def screen(seed: int, number: int, earlier: list[Candidate]) -> list[Candidate]:
    """A quick look at one game. A round gives one position of a theme, since its others are much alike."""
    found = Counter((each.theme, each.difficulty) for each in earlier)
    full = {theme for theme, count in Counter(each.theme for each in earlier).items() if count >= _ENOUGH}
    candidates: dict[tuple[int, str], Candidate] = {}
    for played in decisions(seed, number):
        unwanted = full.union(theme for round, theme in candidates if round == played.round)
        if len(played.hand) == HAND_SIZE and "take" in unwanted:
            continue
        if not (possible := [theme for theme in possible_themes(played) if theme not in unwanted]):
            continue
        view = as_shown(played)
        answer = MasterBot(0).choose(view)
        difficulty = difficulty_of(wrong := misses(view, answer))
        wanted = [theme for theme in possible if difficulty and found[theme, difficulty] < _ENOUGH_ALIKE]
        if not wanted:
            continue
        best, second, *_ = evaluate(view, 1, 1)
        if best.move != answer or second.loss < MARGIN:
            continue
        [(lure, _)] = wrong.most_common(1)
        if (theme := theme_of(view, cause(view, lure, answer, 1))) in wanted:
            moves = str(answer), str(lure)
            candidates[played.round, theme] = Candidate(position_text(view), *moves, theme, difficulty)
    return list(candidates.values())


def confirm(position: str, answer: str) -> float | None:
    """The answer's lead, if it is clear. A hint and the board, on any host, must name the same move."""
    view = parse_position(position)
    quick, next_best, *_ = evaluate(view)
    if {str(quick.move), str(MasterBot().choose(view))} != {answer} or is_level(next_best):
        return None
    best, *others = evaluate(view, LONG_SEED, LONG)
    clear = all(other.loss >= max(MARGIN, STANDARD_ERRORS * other.loss_error) for other in others)
    return round(others[0].loss, 4) if clear and str(best.move) == answer else None


def needs_no_order(position: str, answer: str) -> bool:
    """The order of the discards tells `master` who threw which, and when. A solver should not need that."""
    view = parse_position(position)
    *buried, top = view.discards
    for order in (buried[::-1], buried[1:] + buried[:1], buried[-1:] + buried[:-1]):
        other = View.of(view.hand, (*order, top), view.known_cards, view.scores)
        best, second, *_ = evaluate(other, LONG_SEED + 1, LONG // 5)
        if str(best.move) != answer or second.loss < MARGIN / 2:
            return False
    return True


def explain(puzzle: Stored) -> Stored | None:
    """With its sentences, unless some wrong move has no cause to name, or the lure's is not of its theme."""
    view, answer, lure = (
        parse_position(puzzle["position"]),
        *map(Move.parse, (puzzle["answer"], puzzle["lure"])),
    )
    causes = {move: cause(view, move, answer, FULL_EFFORT) for move in view.legal_moves if move != answer}
    if CLOSE_CALL in causes.values() or theme_of(view, causes[lure]) != puzzle["theme"]:
        return None
    wrong = {str(move): why.fault._asdict() for move, why in causes.items()}
    return puzzle | {"reason": reason(view, answer, lure)._asdict(), "wrong": wrong}


def in_turns(lists: list[list[Candidate]]) -> list[Candidate]:
    return [each for row in zip_longest(*lists) for each in row if each]


def spread(candidates: list[Candidate]) -> list[Candidate]:
    """In an order of which any beginning is as even as can be, in difficulty and in the kind of answer."""
    cells: defaultdict[int, defaultdict[str, list[Candidate]]] = defaultdict(lambda: defaultdict(list))
    for each in candidates:
        cells[each.difficulty][each.answer.split()[0]].append(each)
    return in_turns([in_turns([*cell.values()]) for cell in cells.values()])


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def judge_version() -> str:
    package = Path(bots.__file__).parents[1]
    files = [
        *package.glob("bots/**/*.py"),
        *package.glob("bots/**/*.weights"),
        package / "analysis/ranking.py",
    ]
    return digest(
        b"".join(map(Path.read_bytes, sorted(files))) + repr((MARGIN, STANDARD_ERRORS, LONG)).encode()
    )


def mine(seed: int, games: int, folder: Path) -> Iterator[Stored]:
    folder.mkdir(parents=True, exist_ok=True)
    screened, confirmed = (
        Cache(folder / "screened.jsonl"),
        Cache(folder / f"confirmed-{judge_version()}.jsonl"),
    )
    candidates: list[Candidate] = []
    for number in range(games):
        candidates += map(Candidate._make, screened.get(f"{seed} {number}", screen, seed, number, candidates))
    for theme in THEMES:
        fates = Counter[str]()
        for each in spread([each for each in candidates if each.theme == theme]):
            lead = confirmed.get(each.position, confirm, each.position, each.answer)
            if lead and not confirmed.get(
                f"orders {each.position}", needs_no_order, each.position, each.answer
            ):
                lead = None
            puzzle = lead and explain({"id": digest(each.position.encode()), **each._asdict(), "lead": lead})
            fates["kept" if puzzle else "unexplained" if lead else "not clear"] += 1
            if puzzle:
                yield puzzle
            if fates["kept"] == OF_A_THEME:
                break
        print(theme, dict(fates), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--explain", action="store_true")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--games", type=int, default=800)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "chinchon-puzzles")
    parser.add_argument("--bank", type=Path, default=BANK)
    args = parser.parse_args()
    warm_up()
    if not ready():
        parser.error("A long evaluation needs master's machine code, and Numba is not available.")
    if args.explain:
        bank = list(filter(None, map(explain, json.loads(args.bank.read_text("utf-8")))))
    else:
        bank = list(mine(args.seed, args.games, args.cache))
    lines = (json.dumps(puzzle, ensure_ascii=False, separators=(",", ":")) for puzzle in bank)
    args.bank.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")
    counts = Counter((puzzle["theme"], puzzle["difficulty"]) for puzzle in bank)
    for theme in THEMES:
        print(f"{theme:12}", *(f"{counts[theme, difficulty + 1]:4}" for difficulty in range(len(MISSES))))
    print(f"{len(bank)} puzzles")


if __name__ == "__main__":
    main()
