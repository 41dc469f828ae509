"""A keeper's lines, worked out from the top into a score sheet."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from chinchon.core.rules import Rules
from chinchon.core.scoring import first_release
from chinchon.core.scoring.lines import (
    Absence,
    Answer,
    Arrival,
    Line,
    NewRules,
    Resignation,
    Result,
    Return,
    Stop,
    Written,
)
from chinchon.core.scoring.outcome import Outcome
from chinchon.core.scoring.places import first_of, places_by
from chinchon.core.scoring.sheet import ScoreSheet

ConflictCode = Literal[
    "points_missing", "player_is_out", "offer_unanswered", "reentry_unused", "after_the_end"
]


class Conflict(NamedTuple):
    """A line that a correction above it has made untrue. The line itself is kept."""

    code: ConflictCode
    round: int  # from 1
    player: int | None


@dataclass
class Worked:
    """A written round, with a score or None for every player, and what the sheet made of it."""

    written: Written
    playing: list[int]
    offered: list[int] = field(default_factory=list)


class Happening(NamedTuple):
    """A line that is no round and no answer, and that counted."""

    line: Line
    after: int  # so many rounds


class Reckoning:
    """Where the lines conflict it counts what it can, and says so."""

    def __init__(self, sheet: ScoreSheet, lines: Iterable[Line]) -> None:
        """Takes the lines' outcomes as facts."""
        self.sheet = sheet
        self.rounds: list[Worked] = []
        self.conflicts: list[Conflict] = []
        self.happenings: list[Happening] = []
        self.result: Result | None = None
        self.absent: set[int] = set()
        self._before_round: ScoreSheet | None = None  # while nothing has followed the last round
        self._judging = False
        self._stored: Iterator[Outcome] | None = None
        self._outcomes: list[Outcome] = []
        for line in lines:
            self._stored = None if line.outcomes is None else iter(line.outcomes)
            self._work_out(line)
        self._judging = True

    def judged(self, line: Line) -> Line:
        """Go on with one more line, and give it back with the referee's rulings on it."""
        self._outcomes = []
        self._work_out(line)
        return replace(line, outcomes=tuple(self._outcomes))

    @property
    def placings(self) -> tuple[int, ...] | None:
        """With absentees below all who finished, even those whom the cards put out sooner."""
        return self.sheet.placings and places_by(self.sheet.placings, self.absent)

    @property
    def winner(self) -> int | None:
        """A game to which nobody came is over, and has none."""
        return first_of(self.placings)

    @property
    def walkover(self) -> int | None:
        """Who has won with no card played, since all the others are absent."""
        return None if self.sheet.rows or self.result or not self.absent else self.winner

    def may_resign(self, player: int) -> bool:
        return self.sheet.winner is None and player in self.sheet.playing + self.sheet.offers

    def answer_by(self, written: Written) -> list[Answer]:
        """Those on offer who play the next round have re-entered, and the others have declined."""
        answers = [
            Answer(player, self.padded(written).points[player] is not None or player == written.closer)
            for player in self.sheet.offers
        ]
        for answer in answers:
            self._answer(answer)
        return answers

    def padded(self, written: Written) -> Written:
        missing = len(self.sheet.totals) - len(written.points)
        return replace(written, points=(*written.points, *[None] * missing))

    def _work_out(self, line: Line) -> None:
        if not isinstance(line, NewRules):
            self._before_round = None
        if isinstance(line, Written):
            self._score(self.padded(line))
        elif isinstance(line, Answer):
            self._answer(line)
        elif self._happens(line):
            self.happenings.append(Happening(line, len(self.rounds)))

    def _happens(self, line: Line) -> bool:
        sheet = self.sheet
        match line:
            case Absence(player) if player == self.walkover:
                self.absent.add(player)
            case Resignation(player) if self.may_resign(player):
                if isinstance(line, Absence) and player in sheet.playing:  # one who went over has finished
                    self.absent.add(player)
                fact = self._fact(lambda: first_release.after_choice(sheet, player, False))
                self._outcomes.append(sheet.resign(player, fact))
                if not sheet.offers:  # the deal passes on from someone who has left
                    sheet.dealer = sheet.order_from(sheet.dealer)[0]
            case Arrival(player, total) if sheet.winner is None:
                self._join(player, total)
            case Return(player, total) if sheet.winner is None and player in sheet.resigned:
                self._join(player, total)
            case NewRules(rules):
                self._change_rules(rules)
            case Stop() if sheet.winner is None and sheet.rows:
                self._outcomes.append(sheet.stop(self._fact(lambda: None)))
            case Result(totals, _, placings):
                self.result, self.absent = line, {n for n, total in enumerate(totals) if total is None}
                sheet.totals = [total or 0 for total in totals]
                sheet.stop(Outcome(winner=placings.index(min(placings)), placings=placings))
            case _:
                return False
        return True

    def _join(self, player: int, agreed: int | None) -> None:
        fact = self._fact(lambda: None)
        self.sheet.join(player, fact.reentry_total if fact else agreed)
        self.absent.discard(player)
        self._outcomes.append(Outcome(reentry_total=self.sheet.totals[player]))

    def _fact(self, as_released: Callable[[], Outcome | None]) -> Outcome | None:
        """The next outcome of the line at hand, or None where the referee is to rule."""
        if self._judging:
            return None
        return as_released() if self._stored is None else next(self._stored, None)

    def _answer(self, answer: Answer) -> None:
        sheet = self.sheet
        if answer.player in sheet.offers:
            fact = self._fact(lambda: first_release.after_choice(sheet, answer.player, answer.reenters))
            self._outcomes.append(sheet.answer(answer.player, answer.reenters, fact))
        elif answer.reenters and len(self.rounds) == len(sheet.rows):
            self._note("reentry_unused", answer.player)

    def _score(self, written: Written) -> None:
        sheet = self.sheet
        for answer in self.answer_by(written):
            self._note("offer_unanswered", answer.player)
        self.rounds.append(Worked(written, list(sheet.playing) if sheet.winner is None else []))
        if sheet.winner is not None:
            self._note("after_the_end", None)
            return
        closer = written.closer if written.closer in sheet.playing else None
        chinchon = written.chinchon and closer is not None
        if not chinchon or sheet.rules.chinchon_points is not None:
            for player, scored in enumerate(written.points):
                if (scored is None) == (player in sheet.playing):
                    self._note("points_missing" if scored is None else "player_is_out", player)
        points = [scored or 0 if p in sheet.playing else None for p, scored in enumerate(written.points)]
        self._before_round = sheet.copy()
        self._rule_on_round(points, closer, chinchon)

    def _rule_on_round(self, points: list[int | None], closer: int | None, chinchon: bool) -> None:
        fact = self._fact(lambda: first_release.after_round(self.sheet, points, closer, chinchon))
        self._outcomes.append(self.sheet.score(points, closer, chinchon, fact))
        self.rounds[-1].offered = list(self.sheet.offers)

    def _change_rules(self, rules: Rules) -> None:
        """A table changes its rules on seeing someone go out, so the round just written is ruled on again."""
        if self._before_round:
            row, self.sheet = self.sheet.rows[-1], self._before_round.copy()
            # Its points stand, and so does whether a chinchón in it won.
            self.sheet.rules = replace(rules, chinchon_points=self.sheet.rules.chinchon_points)
            self._rule_on_round(list(row.points), row.closer, row.chinchon)
        self.sheet.rules = rules

    def _note(self, code: ConflictCode, player: int | None) -> None:
        self.conflicts.append(Conflict(code, len(self.rounds), player))
