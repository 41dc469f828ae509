"""Whether the chances that are shown come true, in games between equals. It fails beyond 2 points.

Positions are sampled at one rate throughout, so a long game gives more of them. To take one from each game
would favour short games, which are those in which whoever trails does not come back.
"""

import argparse
import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

from chinchon import Game, Rules
from chinchon.analysis.judging import QUICK
from chinchon.bots import calibration, make_bot
from chinchon.bots.calibration import FITTED, Calibration, Contest, own_chance, shared_chances
from chinchon.bots.evaluation import chances_from_totals, evaluate, position_chance
from chinchon.bots.master import MasterBot, warm_up
from chinchon.core.cards import HAND_SIZE

TOLERANCE = 0.02
FRESH = 4_000_000  # over the size of the table, it is the test's first seed. A fit's is 0.
TURNS_SAMPLED, MOVES_SAMPLED = 1 / 6, 1 / 40
RAW = Calibration(0, 0, 0, 0, 0)
FIGURES = ("graph", "moves", "position")


@patch.object(calibration, "FITTED", RAW)
def played(seed, players, rules, level):
    """The figures before calibration, each with its contest and the seat on turn."""
    game, random = Game(players, rules, seed=seed), Random(seed)
    bot = MasterBot(effort=0) if level == "master" else make_bot(level, seed)
    figures = {name: [] for name in FIGURES}
    while game.winner is None:
        view = game.view(game.turn)
        move, where = bot.choose(view), [Contest.of(view), game.turn]
        if not game.state.sheet.offers:
            if len(view.hand) == HAND_SIZE and random.random() < TURNS_SAMPLED:
                own = {seat: position_chance(game.view(seat)) for seat in view.playing}
                figures["graph"].append([*where, [chances_from_totals(view), list(own.items())]])
                figures["position"].append([*where, own[game.turn]])
            if random.random() < MOVES_SAMPLED:
                chances = {each.move: each.chance for each in evaluate(view, seed, QUICK)}
                figures["moves"].append([*where, chances[move]])
        game.play(move)
    return {"winner": game.winner, "length": len(game.state.events), **figures}


def run(args, players, rounds):
    """Games that the folder already holds are not played again."""
    first = 0 if args.fit else FRESH // players
    rules = Rules.from_dict({"preset": args.preset, "rounds": rounds})
    name = f"{args.bot}-{args.preset}-{rounds or 'whole'}-{players}-{first}.jsonl"
    args.keep.mkdir(parents=True, exist_ok=True)
    with (args.keep / name).open("a+", buffering=1) as file:
        file.seek(0)
        games = [json.loads(line) for line in file][: args.games]
        for number in range(len(games), args.games):
            games.append(played(first + number, players, rules, args.bot))
            file.write(json.dumps(games[-1]) + "\n")
    return games


def outcomes(games, figure, curve):
    """Three columns: the chance said, whether that seat won, and the number of the game."""
    rows = []
    for number, game in enumerate(games):
        for contest, turn, raw in game[figure]:
            if figure == "graph":
                said = dict(enumerate(shared_chances(*raw, Contest(*contest), curve)))
            else:
                said = {turn: own_chance(raw, Contest(*contest), curve)}
            rows += [(chance, seat == game["winner"], number) for seat, chance in said.items() if chance]
    said, won, game = np.array(rows).T
    return said, won, game.astype(int)


def show(title, said, won, game, edges, weights=None):
    """Prints each fifth, and gives the largest gap. Errors count a game's positions as one result."""
    weights = np.ones(len(said)) if weights is None else weights
    fifths, cells, gaps = np.searchsorted(edges, said), [], []
    for fifth in np.unique(fifths):
        share = weights * (fifths == fifth) / weights[fifths == fifth].sum()
        gaps.append(share @ (won - said))
        error = np.linalg.norm(np.bincount(game, share * (won - said - gaps[-1])))
        cells.append(f"{100 * share @ said:4.1f} → {100 * share @ won:4.1f} ± {100 * error:3.1f}")
    worst = max(map(abs, gaps))
    print(f"  {title:30}{'   '.join(cells)}   worst {100 * worst:.2f}", flush=True)
    return worst


def report(games):
    """The largest gap after calibration."""
    gaps, scale = [], np.arange(1, 5) / 5
    for figure in FIGURES:
        for when, curve in (("before", RAW), ("after", FITTED)):
            said, won, game = outcomes(games, figure, curve)
            for cut, edges in (("scale", scale), ("sample", np.quantile(said, scale))):
                gap = show(f"{figure}, {when}, by {cut}", said, won, game, edges)
                gaps += [gap] * (when == "after")
    said, won, game = outcomes(games, "position", RAW)
    lengths = np.array([each["length"] for each in games])
    show("position, before, one a game", said, won, game, scale, 1 / lengths[game])
    return max(gaps)


def fit(whole, short):
    """The likeliest calibration, to a hundredth. Each figure in turn goes to the foot of a parabola."""
    curve = RAW
    of_graph = [("crowd", "graph", whole), ("overlap", "graph", whole), ("short", "graph", short)]
    for name, figure, games in 2 * of_graph + [("behind", "position", whole), ("ahead", "position", whole)]:
        tried, surprises = [getattr(curve, name) + step for step in (-0.1, 0, 0.1)], []
        for value in tried:
            said, won, _ = outcomes(games, figure, curve._replace(**{name: value}))
            surprises.append(-np.log(np.maximum(np.where(won, said, 1 - said), 1e-9)).mean())
        curvature, slope, _ = np.polyfit(tried, surprises, 2)
        curve = curve._replace(**{name: round(float(-slope / curvature / 2), 2)})
    return curve


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="for each size of table")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--bot", default="master", help="in every seat; `master` plays at effort 0")
    parser.add_argument("--preset", default="clasico")
    parser.add_argument("--rounds", type=int, help="of a short game")
    parser.add_argument("--fit", action="store_true", help="find `calibration.FITTED`, on other seeds")
    parser.add_argument("--keep", type=Path, help="a folder for the raw figures, to use again or go on with")
    args = parser.parse_args()
    warm_up()
    with TemporaryDirectory() as scratch:
        args.keep = args.keep or Path(scratch)
        if args.fit:
            whole, short = (
                [game for players in args.players for game in run(args, players, rounds)]
                for rounds in (None, 3)
            )
            print(fit(whole, short))
            return False
        runs = {players: run(args, players, args.rounds) for players in args.players}
    worst = 0
    for players, games in runs.items():
        print(f"{len(games)} games of {players}: said → won ± one standard error, in %")
        worst = max(worst, report(games))
    return bool(worst > TOLERANCE)


if __name__ == "__main__":
    raise SystemExit(main())
