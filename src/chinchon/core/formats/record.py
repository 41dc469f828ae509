"""The game record: versioned JSON that holds a game at any point. docs/records.md gives the format."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from chinchon.core.errors import RecordError, quoted
from chinchon.core.formats.event_json import MALFORMED, event_from_json, event_to_json, typed
from chinchon.core.play.events import Event, Played, Resigned
from chinchon.core.play.game import Game, apply_facts, restored
from chinchon.core.play.shuffle import Seal
from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, cards_for

T = TypeVar("T")
FORMAT, VERSION = "chinchon-record", 1
MAX_RECORD_BYTES = 16_000_000
MAX_NAME = 100


class Player(NamedTuple):
    name: str = ""
    bot: str | None = None  # the bot's level; None for a person


@dataclass(frozen=True)
class Record:
    """A game's facts. It holds every secret, so players must not see it before the end."""

    players: tuple[Player, ...]
    rules: Rules
    seal: Seal
    events: tuple[Event, ...]
    automatic: tuple[int, ...] = ()  # indices of the moves that a clock or a stand-in made for a person
    void: bool = False  # its table did not count it, so nobody has won, whatever the cards say

    @staticmethod
    def of(game: Game, players: Sequence[Player | str] | None = None) -> "Record":
        """`players` gives each seat's name."""
        given = [""] * game.players if players is None else players
        entries = [(Player(player) if isinstance(player, str) else player)._asdict() for player in given]
        # A name that loading would refuse is refused now, while the game is still at hand.
        named = _field({"players": entries}, "players", _players)
        if len(named) != game.players:
            raise RecordError("record_field", field="players")
        return Record(named, game.rules, game.seal, tuple(game.state.events))

    def game(self) -> Game:
        """The game as it stood, ready to go on. Nothing is shuffled or scored again."""
        return restored(len(self.players), self.rules, self.seal, self.events)

    def to_json(self) -> str:
        header = {
            "format": FORMAT,
            "version": VERSION,
            "players": [player._asdict() for player in self.players],
            "rules": self.rules.to_dict(),
            "commitment": self.seal.commitment,
            "secret": self.seal.secret,
            "contributions": self.seal.contributions,
            **({"automatic": self.automatic} if self.automatic else {}),
            **({"void": True} if self.void else {}),
        }
        # One event a line, so that a record can be read and compared with ordinary tools.
        fields = "".join(f'"{key}": {json.dumps(value)},\n' for key, value in header.items())
        events = ",\n".join(json.dumps(event_to_json(event)) for event in self.events)
        return f'{{\n{fields}"events": [\n{events}\n]}}\n'

    @staticmethod
    def from_json(text: str | bytes) -> "Record":
        """Checks the form alone; `game()` checks that the events fit together."""
        if len(text) > MAX_RECORD_BYTES:
            raise RecordError("record_too_large", megabytes=MAX_RECORD_BYTES // 1_000_000)
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            raise RecordError("record_not_json") from None
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise RecordError("not_a_record")
        if _field(data, "version", lambda value: typed(int, value)) != VERSION:
            raise RecordError("record_version", version=quoted(data["version"]))
        players = _field(data, "players", _players)
        rules = _field(data, "rules", lambda value: Rules.from_dict(typed(dict, value)))
        _field(data, "rules", lambda _: cards_for(rules, len(players)))
        seal = Seal(
            _field(data, "secret", _hash),
            _field(data, "commitment", _hash),
            _field(data, "contributions", lambda value: tuple(map(_contribution, typed(list, value)))),
        )
        events = tuple(_events(_field(data, "events", lambda value: typed(list, value))))
        automatic = _field({"automatic": []} | data, "automatic", lambda value: _moves(value, events))
        void = _field({"void": False} | data, "void", lambda value: typed(bool, value))
        return Record(players, rules, seal, events, automatic, void)


def positions(record: Record) -> Iterator[tuple[tuple[Event, ...], Game]]:
    """Step through a record: the opening facts, then each decision with the facts that it brought.

    Each comes with the game as it stands afterwards. It is one `Game` throughout, moved on in place.
    """
    events = record.events
    cuts = [index for index, event in enumerate(events) if isinstance(event, Played | Resigned)]
    cuts.append(len(events))
    game = restored(len(record.players), record.rules, record.seal, events[: cuts[0]])
    yield events[: cuts[0]], game
    for start, end in pairwise(cuts):
        apply_facts(game, events[start:end])
        yield events[start:end], game


def decisions(record: Record) -> Iterator[tuple[tuple[Event, ...], Game, bool]]:
    """`positions`, each with whether a clock or a stand-in brought it about."""
    automatic = set(record.automatic)
    for events, game in positions(record):
        yield events, game, len(game.state.events) - len(events) in automatic


def _field(data: dict[str, Any], name: str, read: Callable[[Any], T]) -> T:
    try:
        return read(data[name])
    except MALFORMED:
        raise RecordError("record_field", field=name) from None


def _events(items: list[Any]) -> Iterator[Event]:
    for number, item in enumerate(items, 1):
        try:
            yield event_from_json(item)
        except MALFORMED:
            raise RecordError("record_event", number=number) from None


def _moves(value: object, events: Sequence[Event]) -> tuple[int, ...]:
    indices = tuple(typed(int, index) for index in typed(list, value))
    if not all(0 <= index < len(events) and isinstance(events[index], Played) for index in indices):
        raise ValueError(value)
    return indices


def _players(value: object) -> tuple[Player, ...]:
    players = tuple(
        Player(_name(item["name"]), None if item["bot"] is None else _name(item["bot"]))
        for item in typed(list, value)
    )
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise ValueError(len(players))
    return players


def _matching(pattern: str) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(value)
        return str(value)

    return read


_hash = _matching("[0-9a-f]{64}")
_contribution = _matching("[0-9A-Za-z_-]{0,128}")
_name = _matching(rf"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{{0,{MAX_NAME}}}")
