"""Rules, show-downs and score sheets as JSON, for tables, sheets and the referee alike."""

from collections import defaultdict
from collections.abc import Collection
from typing import Literal, cast

from chinchon.core.cards import Card
from chinchon.core.formats.event_json import score_to_json
from chinchon.core.formats.json_types import TypedDict
from chinchon.core.hands.groups import spread
from chinchon.core.play.events import Scored
from chinchon.core.rules import Rules
from chinchon.core.scoring.sheet import Row, ScoreSheet

CloseName = Literal["chinchon", "joker_run", "all_grouped", "loose"]
# `all_over`: all who were left passed the limit together, and the lowest total won. In `all_over_tie` it was
# shared, and the closer won, or else the first to show their cards.
# `absence`: whoever the cards favoured was absent from a tournament's game.
WonBy = Literal["last_in", "chinchon", "resignation", "all_over", "all_over_tie", "lowest_total", "absence"]


class RulesView(TypedDict):
    pack: int
    jokers: int
    packs: int | None
    limit: int
    rounds: int | None
    reentries: int | None
    reentry_min_players: int
    wild_ace: bool
    joker_points: int
    figure_points: list[int]
    jokers_per_group: int | None
    set_max: int | None
    close_max: int
    close_sum: bool
    close_first_lap: bool
    close_over_limit: bool
    all_grouped_points: int
    joker_run_points: list[int]
    chinchon_points: int | None
    lay_off: Literal["always", "loose_close", "never"]
    lay_off_jokers: bool
    max_reshuffles: int | None


class PlacedCard(TypedDict):
    card: str
    laid_by: int | None  # the seat that laid it off


class ShownHand(TypedDict):
    seat: int
    groups: list[list[str]]  # as shown, before anything was laid off on them
    grown: list[list[PlacedCard]]  # the same groups afterwards, with each run in order
    loose: list[str]  # the cards that found no place
    values: list[int]  # what each loose card is worth
    points: int


class LaidCard(TypedDict):
    seat: int
    card: str
    owner: int  # the seat whose group took the card
    group: int  # an index into that seat's groups


class RoundResult(TypedDict):
    closer: int | None
    close: CloseName | None
    hands: list[ShownHand]  # in the order of showing
    lay_offs: list[LaidCard]  # in the order of laying


class SheetRow(TypedDict):
    points: list[int | None]  # null for a player who was out
    totals: list[int]  # before any re-entry
    closer: int | None
    chinchon: bool
    went_out: list[int]
    restarts: list[int | None]  # "inicio": the total with which a player came back


def rules_view(rules: Rules) -> RulesView:
    return cast(RulesView, rules.to_dict())


def round_result(scored: Scored, rules: Rules) -> RoundResult:
    result = score_to_json(scored)
    for number, (hand, shown) in enumerate(zip(result["hands"], scored.settlement.hands, strict=True)):
        hand["values"] = [rules.value(card) for card in shown.loose]
        hand["grown"] = [_grown(scored, number, group, rules) for group in range(len(shown.groups))]
    return cast(RoundResult, {"closer": scored.closer, **result})


def _grown(scored: Scored, owner: int, group: int, rules: Rules) -> list[PlacedCard]:
    settlement = scored.settlement
    givers: defaultdict[Card, list[int | None]] = defaultdict(list)
    for card in settlement.hands[owner].groups[group]:
        givers[card].append(None)
    for laid in settlement.lay_offs:
        if (laid.owner, laid.group) == (owner, group):
            givers[laid.card].append(scored.seats[laid.hand])
    cards = spread([card for card, seats in givers.items() for _ in seats], rules)
    return [PlacedCard(card=str(card), laid_by=givers[card].pop(0)) for card in cards]


def sheet_row(row: Row) -> SheetRow:
    return SheetRow(
        points=list(row.points),
        totals=list(row.totals),
        closer=row.closer,
        chinchon=row.chinchon,
        went_out=list(row.went_out),
        restarts=list(row.restarts),
    )


def won_by(sheet: ScoreSheet, absent: Collection[int] = ()) -> WonBy | None:
    if sheet.winner is None:
        return None
    if sheet.winner in absent:
        return "absence"
    if not sheet.rows:
        return "resignation" if sheet.resigned else "lowest_total"
    last = sheet.rows[-1]
    if last.chinchon and sheet.rules.chinchon_points is None:
        return "chinchon"
    if len(sheet.playing) > 1:
        return "lowest_total"
    if any(last.points[seat] is not None and seat not in last.went_out for seat in sheet.resigned):
        return "resignation"
    total = last.totals[sheet.winner]
    if total <= sheet.rules.limit:
        return "last_in"
    return "all_over_tie" if any(last.totals[seat] == total for seat in last.went_out) else "all_over"
