"""Which points a round can give under the house rules, and why others cannot be."""

from collections.abc import Sequence
from typing import NamedTuple

from chinchon.core.cards import HAND_SIZE
from chinchon.core.errors import SheetError
from chinchon.core.hands.arranging import Close
from chinchon.core.rules import Rules, cards_for
from chinchon.core.scoring.sheet import ScoreSheet
from chinchon.core.wording import REFUSALS, Text

Points = tuple[int | None, ...]


class KeepingError(SheetError):
    wording = REFUSALS | {
        "points_count": Text(
            "There are {players} players and {count} scores.",
            "Hay {players} jugadores y {count} puntuaciones.",
        ),
        "no_such_player": Text("There is no player {player}.", "No existe el jugador {player}."),
        "no_such_round": Text("That round is not on the sheet.", "Esa ronda no está anotada."),
        "too_many_rounds": Text(
            "A sheet holds {most} rounds at most.", "En una hoja caben {most} rondas como mucho."
        ),
        "table_full": Text("A sheet has room for {most} players.", "En una hoja caben {most} jugadores."),
        "bad_start": Text(
            "The starting points must be between −{least} and {most}.",
            "Los puntos de inicio tienen que estar entre −{least} y {most}.",
        ),
        "went_over": Text(
            "{name} went out on points, and can only come back by a re-entry.",
            "{name} se pasó de puntos, y solo puede volver con un reenganche.",
        ),
        "nothing_played": Text("No round has been written yet.", "Todavía no hay ninguna ronda anotada."),
        "bad_placings": Text(
            "Places go from 1, with none left out, unless shared: 1, 2, 2, 4.",
            "Los puestos van desde el 1, sin saltarse ninguno salvo por empate: 1, 2, 2, 4.",
        ),
        "tied_first": Text(
            "{name} and {other} tie for first place. Say who won.",
            "{name} y {other} empatan en el primer puesto. Falta decir quién ganó.",
        ),
        "impossible_total": Text(
            "{name} cannot have {points}: in that many rounds a total goes from {least} to {most}.",
            "{name} no puede tener {points}: en esas rondas un total va de {least} a {most}.",
        ),
        "closer_needed": Text("Say who made the chinchón.", "Falta decir quién hizo el chinchón."),
        "closer_is_out": Text("{name} is out and cannot close.", "{name} está fuera y no puede cerrar."),
        "player_is_out": Text("{name} is out and scores no more.", "{name} está fuera y ya no puntúa."),
        "points_missing": Text("The points of {name} are missing.", "Faltan los puntos de {name}."),
        "nobody_scores": Text(
            "A chinchón wins the game, and nobody scores.", "El chinchón gana la partida y nadie suma puntos."
        ),
        "chinchon_points": Text(
            "Under these rules a chinchón scores {points}.", "Con estas reglas el chinchón vale {points}."
        ),
        "not_the_closer": Text(
            "Only the closer can score below zero, and {name} did not close.",
            "Solo resta puntos quien cierra, y {name} no ha cerrado.",
        ),
        "no_such_bonus": Text(
            "No close scores {points} under these rules. They have: {bonuses}.",
            "Con estas reglas ningún cierre vale {points}. Los que hay: {bonuses}.",
        ),
        "close_too_high": Text(
            "{name} cannot have closed with {points}: the most for closing is {most}.",
            "{name} no puede haber cerrado con {points}: se cierra con {most} como mucho.",
        ),
        "closer_over_limit": Text(
            "Under these rules {name} cannot close and go over {limit}.",
            "Con estas reglas {name} no puede cerrar pasándose de {limit}.",
        ),
        "more_than_a_hand": Text(
            "{name} cannot have {points}: seven cards add up to {most} at most.",
            "{name} no puede tener {points}: siete cartas suman {most} como mucho.",
        ),
    }


class Bonus(NamedTuple):
    close: Close
    points: int | None  # None wins the game


def bonuses(rules: Rules, players: int) -> list[Bonus]:
    """The closes with no loose card that this game's cards can make."""
    jokers = sum(map(rules.is_joker, cards_for(rules, players)))
    if rules.jokers_per_group is not None:
        jokers = min(jokers, rules.jokers_per_group)
    return [
        Bonus(Close.ALL_GROUPED, rules.all_grouped_points),
        *(Bonus(Close.JOKER_RUN, points) for points in dict.fromkeys(rules.joker_run_points[:jokers])),
        Bonus(Close.CHINCHON, rules.chinchon_points),
    ]


def most_points(rules: Rules, players: int) -> int:
    """The seven dearest cards, ungrouped: at a real table nobody is made to show a group."""
    return sum(sorted(map(rules.value, cards_for(rules, players)))[-HAND_SIZE:])


def check_totals(rules: Rules, names: Sequence[str], totals: Sequence[int | None], rounds: int) -> None:
    least = rounds * min(bonus.points or 0 for bonus in bonuses(rules, len(names)))
    most = rounds * most_points(rules, len(names))
    for name, total in zip(names, totals, strict=True):
        if not least <= (total or 0) <= most:
            figures = {"points": _signed(total), "least": _signed(least), "most": most}
            raise KeepingError("impossible_total", field="totals", name=name, **figures)


def possible_points(
    sheet: ScoreSheet, names: Sequence[str], points: Points, closer: int | None, chinchon: bool
) -> Points:
    """The points to write for the next round of `sheet`. Raises if no round can end that way."""
    rules = sheet.rules
    if sheet.winner is not None:
        raise KeepingError("game_over")
    if closer is None and chinchon:
        raise KeepingError("closer_needed", field="closer")
    if closer is not None and closer not in sheet.playing:
        raise KeepingError("closer_is_out", field="closer", name=names[closer])
    if chinchon and rules.chinchon_points is None:
        if any(points):
            raise KeepingError("nobody_scores", field="points")
        return tuple(0 if player in sheet.playing else None for player in range(len(points)))
    for player, scored in enumerate(points):
        try:
            _check_score(sheet, player, scored, closed=player == closer, chinchon=chinchon)
        except KeepingError as error:
            error.details.update(field=f"points.{player}", name=names[player])
            raise
    return points


def _check_score(sheet: ScoreSheet, player: int, points: int | None, closed: bool, chinchon: bool) -> None:
    if player not in sheet.playing:
        if points is not None:
            raise KeepingError("player_is_out")
    elif points is None:
        raise KeepingError("points_missing")
    elif closed:
        _check_close(sheet, player, points, chinchon)
    elif points < 0:
        raise KeepingError("not_the_closer")
    elif points > (most := most_points(sheet.rules, len(sheet.totals))):
        raise KeepingError("more_than_a_hand", points=points, most=most)


def _check_close(sheet: ScoreSheet, closer: int, points: int, chinchon: bool) -> None:
    rules = sheet.rules
    scores = dict.fromkeys(b.points for b in bonuses(rules, len(sheet.totals)) if b.points is not None)
    if chinchon and points != rules.chinchon_points:
        raise KeepingError("chinchon_points", points=_signed(rules.chinchon_points))
    if points < 0 and points not in scores:
        raise KeepingError("no_such_bonus", points=_signed(points), bonuses=", ".join(map(_signed, scores)))
    if points > rules.close_max:
        raise KeepingError("close_too_high", points=points, most=rules.close_max)
    if not rules.close_over_limit and sheet.totals[closer] + points > rules.limit:
        raise KeepingError("closer_over_limit", limit=rules.limit)


def _signed(points: int | None) -> str:
    return str(points).replace("-", "−")
