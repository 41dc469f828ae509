"""What a notebook adds up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Literal

from chinchon.analysis.report import KindReport
from chinchon.analysis.suspect import Kind
from chinchon.bots.ladder import LADDER
from chinchon.core.formats.json_types import TypedDict
from chinchon.rooms.actions import Later, action, anyone
from chinchon.rooms.progress.notes import GameNote, Note, ReviewNote, SentNotes
from chinchon.rooms.step import Step

RECENT = 20  # reviews, for the costliest kind of mistake
_CHARTED = 40
_FORM = 5  # reviews that make one figure of accuracy
_FINE_GAME = 90


class RungRecord(TypedDict):
    level: str
    won: int
    lost: int
    first_won_at: float | None


class AccuracyPoint(TypedDict):
    at: float
    accuracy: int
    form: int  # the mean of this game and the few before it


class Milestone(TypedDict):
    name: Literal["win", "all_grouped", "chinchon", "fine_game", "daily"]
    at: float | None  # null until it is reached


class Progress(TypedDict):
    games: int
    rivals: list[RungRecord]  # the ladder, weakest first
    accuracy: list[AccuracyPoint]  # oldest first
    form_before: int | None  # of the games before those that make the latest `form`
    costliest: KindReport | None  # summed over the latest `reviewed` games
    reviewed: int
    milestones: list[Milestone]


@action("POST /api/progress", anyone, "verdicts")
def sum_up(step: Step, _: None, /, notes: SentNotes) -> Later[Progress]:
    """Of these notes and of those that the host keeps for the sender. It stores nothing."""
    return Later(lambda: progress(notes))


def progress(notes: Iterable[Note]) -> Progress:
    latest = {note["id"]: note for note in sorted(notes, key=lambda note: note["revision"])}
    in_order = sorted(
        (note for note in latest.values() if not note.get("void")), key=lambda note: (note["at"], note["id"])
    )
    games = [note for note in in_order if note["type"] == "game"]
    reviews = [note for note in in_order if note["type"] == "review"]
    days = [note for note in in_order if note["type"] == "daily" and note["result"] and note["result"]["won"]]
    graded = [(note["at"], note["accuracy"]) for note in reviews if note["accuracy"] is not None]
    figures = [accuracy for _, accuracy in graded]
    points = [
        AccuracyPoint(at=at, accuracy=accuracy, form=round(fmean(figures[max(0, count - _FORM) : count])))
        for count, (at, accuracy) in enumerate(graded, 1)
    ]
    return Progress(
        games=len(games),
        rivals=[_rivalry(level, games) for level in LADDER],
        accuracy=points[-_CHARTED:],
        form_before=points[-_FORM - 1]["form"] if len(points) >= 2 * _FORM else None,
        costliest=_costliest(reviews[-RECENT:]),
        reviewed=len(reviews[-RECENT:]),
        milestones=[
            Milestone(name="win", at=_first(game for game in games if game["won"])),
            Milestone(name="all_grouped", at=_first(game for game in games if game["all_grouped"])),
            Milestone(name="chinchon", at=_first(game for game in games if game["chinchon"])),
            Milestone(name="fine_game", at=_first(r for r in reviews if (r["accuracy"] or 0) >= _FINE_GAME)),
            Milestone(name="daily", at=_first(days)),
        ],
    )


def _first(notes: Iterable[Note]) -> float | None:
    return next((note["at"] for note in notes), None)


def _rivalry(level: str, games: Sequence[GameNote]) -> RungRecord:
    met = [game["ahead_of"][level] for game in games if level in game["ahead_of"]]
    first = _first(game for game in games if game["ahead_of"].get(level))
    return RungRecord(level=level, won=sum(met), lost=len(met) - sum(met), first_won_at=first)


def _costliest(reviews: Sequence[ReviewNote]) -> KindReport | None:
    counts, losses = Counter[Kind](), dict[Kind, float]()
    for each in (each for review in reviews for each in review["kinds"] if each["kind"] != "close_call"):
        counts[each["kind"]] += each["count"]
        losses[each["kind"]] = losses.get(each["kind"], 0) + each["lost"]
    if not losses:
        return None
    kind = max(losses, key=losses.__getitem__)
    return KindReport(kind=kind, count=counts[kind], lost=round(losses[kind], 4))
