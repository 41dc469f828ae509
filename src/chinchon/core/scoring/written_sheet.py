"""A game played with real cards: what the keeper wrote, and the score sheet that it works out to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from chinchon.core.rules import Rules, cards_for
from chinchon.core.scoring.possible_points import KeepingError, Points, possible_points
from chinchon.core.scoring.sheet import ScoreSheet

MAX_ROUNDS = 500


class Written(NamedTuple):
    id: str
    points: Points  # None for a player who was out
    closer: int | None
    chinchon: bool = False


class Answer(NamedTuple):
    """To the offer of re-entry made after the round above it."""

    player: int
    reenters: bool


class Resignation(NamedTuple):
    player: int


Line = Written | Answer | Resignation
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
    """A written round, with what the sheet made of it."""

    written: Written
    playing: list[int]
    offered: list[int] = field(default_factory=list)


class Reckoning:
    """The lines worked out from the top. Where they conflict it counts what it can, and says so."""

    def __init__(self, game: "KeptGame", lines: Iterable[Line]) -> None:
        self.sheet = ScoreSheet(len(game.names), game.rules, game.first_dealer)
        self.rounds: list[Worked] = []
        self.conflicts: list[Conflict] = []
        for line in lines:
            match line:
                case Written():
                    self._score(line)
                case Answer():
                    self._answer(line)
                case Resignation(player) if self.may_resign(player):
                    self.sheet.resign(player)
                    if not self.sheet.offers:  # the deal passes on from someone who has left
                        self.sheet.dealer = self.sheet.order_from(self.sheet.dealer)[0]

    def may_resign(self, player: int) -> bool:
        return self.sheet.winner is None and player in self.sheet.playing + self.sheet.offers

    def answer_by(self, written: Written) -> list[Answer]:
        """Those on offer who play the next round have re-entered, and the others have declined."""
        answers = [
            Answer(player, written.points[player] is not None or player == written.closer)
            for player in self.sheet.offers
        ]
        for answer in answers:
            self.sheet.answer(*answer)
        return answers

    def _answer(self, answer: Answer) -> None:
        if answer.player in self.sheet.offers:
            self.sheet.answer(*answer)
        elif answer.reenters and len(self.rounds) == len(self.sheet.rows):
            self._note("reentry_unused", answer.player)

    def _score(self, written: Written) -> None:
        sheet = self.sheet
        for answer in self.answer_by(written):
            self._note("offer_unanswered", answer.player)
        worked = Worked(written, list(sheet.playing) if sheet.winner is None else [])
        self.rounds.append(worked)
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
        sheet.score(points, closer, chinchon)
        worked.offered = list(sheet.offers)

    def _note(self, code: ConflictCode, player: int | None) -> None:
        self.conflicts.append(Conflict(code, len(self.rounds), player))


@dataclass(frozen=True)
class KeptGame:
    """Every change gives a new game. Only the line that is being written is judged; see `Reckoning`."""

    names: tuple[str, ...]
    rules: Rules
    first_dealer: int = 0
    lines: tuple[Line, ...] = ()

    @staticmethod
    def start(names: Iterable[str], rules: Rules, first_dealer: int = 0) -> "KeptGame":
        game = KeptGame(tuple(names), rules)
        cards_for(rules, len(game.names))
        return game.with_first_dealer(first_dealer)

    @cached_property
    def reckoning(self) -> Reckoning:
        return Reckoning(self, self.lines)

    def with_round(self, written: Written) -> "KeptGame":
        if len(self._round_places()) >= MAX_ROUNDS:
            raise KeepingError("too_many_rounds", most=MAX_ROUNDS)
        return self._writing(written, len(self.lines))

    def with_correction(self, written: Written) -> "KeptGame":
        return self._writing(written, self._span(written.id)[0])

    def without_round(self, round_id: str) -> "KeptGame":
        """The re-entries that it caused go with it."""
        start, end = self._span(round_id)
        return self._spliced(start, end, [x for x in self.lines[start:end] if isinstance(x, Resignation)])

    def with_answer(self, round_id: str, player: int, reenters: bool | None) -> "KeptGame":
        """Answer the offer made after a round, or change the answer. None takes it back."""
        self._check_player(player)
        start, end = self._span(round_id)
        given = (
            at for at in range(start, end) if isinstance(x := self.lines[at], Answer) and x.player == player
        )
        at = next(given, None)
        if reenters is None:
            return self if at is None else self._spliced(at, at + 1, [])
        start, end = (end, end) if at is None else (at, at + 1)
        if player not in Reckoning(self, self.lines[:start]).sheet.offers:
            raise KeepingError("no_offer")
        return self._spliced(start, end, [Answer(player, reenters)])

    def with_resigned(self, player: int, resigned: bool) -> "KeptGame":
        self._check_player(player)
        line = Resignation(player)
        if not resigned:
            return replace(self, lines=tuple(other for other in self.lines if other != line))
        if player in self.reckoning.sheet.resigned:
            return self
        if not self.reckoning.may_resign(player):
            raise KeepingError("already_out" if self.reckoning.sheet.winner is None else "game_over")
        return replace(self, lines=(*self.lines, line))

    def with_name(self, player: int, name: str) -> "KeptGame":
        self._check_player(player)
        return replace(self, names=(*self.names[:player], name, *self.names[player + 1 :]))

    def with_first_dealer(self, player: int) -> "KeptGame":
        self._check_player(player)
        return replace(self, first_dealer=player)

    def _writing(self, written: Written, at: int) -> "KeptGame":
        if len(written.points) != len(self.names):
            raise KeepingError(
                "points_count", field="points", players=len(self.names), count=len(written.points)
            )
        if written.closer is not None:
            self._check_player(written.closer)
        before = Reckoning(self, self.lines[:at])
        answers = before.answer_by(written)
        points = possible_points(before.sheet, self.names, written.points, written.closer, written.chinchon)
        return self._spliced(at, at + 1, [*answers, written._replace(points=points)])

    def _spliced(self, start: int, end: int, lines: Iterable[Line]) -> "KeptGame":
        return replace(self, lines=(*self.lines[:start], *lines, *self.lines[end:]))

    def _round_places(self) -> dict[str, int]:
        return {line.id: at for at, line in enumerate(self.lines) if isinstance(line, Written)}

    def _span(self, round_id: str) -> tuple[int, int]:
        """Where a round is, and where the next one is."""
        places = self._round_places()
        if (start := places.get(round_id)) is None:
            raise KeepingError("no_such_round")
        return start, next((at for at in places.values() if at > start), len(self.lines))

    def _check_player(self, player: int) -> None:
        if player not in range(len(self.names)):
            raise KeepingError("no_such_player", player=player)
