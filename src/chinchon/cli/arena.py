"""`chinchon arena`: bots against bots."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from chinchon.bots.arena.match import MAX_ROUNDS, Match, Outcome
from chinchon.bots.arena.standings import Report, Standing, report
from chinchon.bots.arena.workers import check, cores, outcomes
from chinchon.bots.levels import LEVELS
from chinchon.cli.errors import CommandError, file_error
from chinchon.cli.parser import SEED, Parser, whole
from chinchon.cli.reading import read_rules
from chinchon.cli.terminal import Terminal, printable
from chinchon.cli.words import rules_name
from chinchon.core.wording import Text

_HEADING = Text(
    "Games: {games} · deals: {deals} · rules: {rules} · seed: {seed}",
    "Partidas: {games} · repartos: {deals} · reglas: {rules} · semilla: {seed}",
)
_COLUMNS = (
    Text("Wins", "Ganadas"),
    Text("Win\nrate", "%"),
    Text("95%\ninterval", "Intervalo\ndel 95 %"),
    Text("Points\na round", "Puntos\npor ronda"),
    Text("Median\nms", "Mediana\nms"),
    Text("p99\nms", "p99\nms"),
)
_FORFEITS = Text(
    "{bot} forfeited {count} of {games} games. In game {game} {why}",
    "{bot} pierde por falta {count} de {games} partidas. En la partida {game} {why}",
)
_REASONS = {
    "timeout": Text("it took more than {detail} s over a move.", "tardó más de {detail} s en una jugada."),
    "raised": Text("it raised {detail}", "lanzó {detail}"),
    "illegal_move": Text("it played {detail}, which was not legal.", "jugó {detail}, que no era válida."),
}
_UNFINISHED = Text(
    "Stopped with no winner after {rounds} rounds (--max-rounds): {count} of {games} games.",
    "Paradas sin ganador tras {rounds} rondas (--max-rounds): {count} de {games} partidas.",
)


def declare(parser: Parser) -> None:
    levels = ", ".join(LEVELS)
    parser.add(
        "bots",
        nargs="+",
        metavar="BOT",
        help=Text(
            f"2 to 8 of: {levels}, file.py:Class, file.weights",
            f"de 2 a 8 entre: {levels}, archivo.py:Clase, archivo.weights",
        ),
    )
    parser.add(
        "--games",
        type=whole(1, 1_000_000),
        default=200,
        metavar="N",
        help=Text("games to play (default 200)", "cuántas partidas (si no, 200)"),
    )
    parser.add(
        "--seed",
        type=SEED,
        default=0,
        metavar="N",
        help=Text(
            "the same seed repeats the match (default 0)", "la misma semilla repite el torneo (si no, 0)"
        ),
    )
    parser.add(
        "--jobs",
        type=whole(1, 256),
        default=cores(),
        metavar="N",
        help=Text("processes (default: one a core)", "procesos (si no, uno por núcleo)"),
    )
    parser.add(
        "--max-rounds",
        type=whole(1, 100_000),
        default=MAX_ROUNDS,
        metavar="N",
        help=Text(
            f"stop a game with no winner after this many (default {MAX_ROUNDS})",
            f"rondas tras las que se para una partida sin ganador (si no, {MAX_ROUNDS})",
        ),
    )
    parser.add(
        "--clock",
        type=whole(1, 3_600_000),
        metavar="MS",
        help=Text(
            "milliseconds for each move; a slower bot forfeits the game (default: no clock)",
            "milisegundos por jugada; el bot que tarde más pierde la partida (si no, sin reloj)",
        ),
    )
    parser.add(
        "--records",
        type=Path,
        metavar=Text("FOLDER", "CARPETA"),
        help=Text("save every game there", "guarda ahí todas las partidas"),
    )
    parser.add_rules()
    parser.add_json()
    parser.add_examples(
        Text(
            "chinchon arena greedy beginner --games 500\nchinchon arena mybots.py:MyBot greedy greedy greedy",
            "chinchon arena greedy beginner --games 500\n"
            "chinchon arena misbots.py:MiBot greedy greedy greedy",
        )
    )


def run(args: Namespace, terminal: Terminal) -> int:
    match = Match(
        tuple(args.bots),
        args.games,
        read_rules(args),
        args.seed,
        args.max_rounds,
        args.records is not None,
        args.clock and args.clock / 1000,
    )
    check(match)
    if args.records:
        _make_room(args.records)
    with terminal.progress(Text("Playing", "Jugando")) as done, closing(outcomes(match, args.jobs)) as games:
        result = report(match, _saved(games, match, args.records, done))
    if args.json:
        terminal.json(_as_json(match, result))
    else:
        _show(match, result, terminal)
    return 0


def _make_room(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("cannot_write", folder, error) from None
    if any(folder.glob("game-*.json")):
        raise CommandError("records_exist", path=folder)


def _saved(
    games: Iterable[Outcome], match: Match, folder: Path | None, done: Callable[[float], None]
) -> Iterator[Outcome]:
    for count, outcome in enumerate(games, 1):
        done(count / match.games)
        if folder and outcome.record:
            path = folder / f"game-{outcome.game:0{len(str(match.games))}}.json"
            try:
                path.write_text(outcome.record, encoding="utf-8")
            except OSError as error:
                raise file_error("cannot_write", path, error) from None
        yield outcome


def _as_json(match: Match, result: Report) -> dict[str, object]:
    return {
        "games": match.games,
        "deals": result.deals,
        "seed": match.seed,
        "rules": match.rules.to_dict(),
        "wins": {standing.bot: standing.wins for standing in result.standings},
        "bots": [asdict(standing) for standing in result.standings],
        "forfeits": [{**each._asdict(), "bot": result.standings[each.bot].bot} for each in result.forfeits],
        "unfinished": result.unfinished,
    }


def _show(match: Match, result: Report, terminal: Terminal) -> None:
    rules = rules_name(match.rules)
    terminal.tell(_HEADING, games=match.games, deals=result.deals, rules=rules, seed=match.seed)
    terminal.table(["Bot", *map(terminal.say, _COLUMNS)], map(_row, result.standings))
    for index, each in enumerate(result.standings):
        if first := next((forfeit for forfeit in result.forfeits if forfeit.bot == index), None):
            why = terminal.say(_REASONS[first.reason], detail=first.detail)
            terminal.tell(
                _FORFEITS,
                "red",
                bot=each.bot,
                count=each.forfeits,
                games=match.games,
                game=first.game,
                why=why,
            )
    if result.unfinished:
        terminal.tell(
            _UNFINISHED, "red", rounds=match.max_rounds, count=len(result.unfinished), games=match.games
        )


def _row(each: Standing) -> list[str]:
    low, high = each.interval
    return [
        printable(each.bot),
        str(each.wins),
        f"{each.win_rate:.1%}",
        f"{100 * low:.1f}–{high:.1%}",
        "" if each.points_per_round is None else f"{each.points_per_round:.2f}",
        *("" if time is None else f"{time:.3f}" for time in (each.median_ms, each.p99_ms)),
    ]
