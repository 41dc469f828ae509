"""A game played out at one keyboard."""

import time
from collections.abc import Mapping, Sequence
from contextlib import nullcontext

from rich.text import Text as Styled

from chinchon.bots.levels import BuiltInBot
from chinchon.cli.screen.narrator import Narrator, has_deal
from chinchon.cli.table.person import Keyboard
from chinchon.cli.table.privacy import Wipe, forget_typed_keys, private_screen
from chinchon.cli.table.saves import Save
from chinchon.cli.terminal import Terminal
from chinchon.cli.words import shown_names
from chinchon.core.errors import ChinchonError
from chinchon.core.formats.record import Player, Record
from chinchon.core.play.events import Event
from chinchon.core.play.game import Game
from chinchon.core.play.moves import Move
from chinchon.core.wording import Text

_HAND_OVER = Text(
    "{name}'s turn. Press Enter when nobody else is {onlookers}.",
    "Le toca a {name}. Pulsa Intro cuando nadie más {onlookers}.",
)
_NEXT_ROUND = Text("Press Enter for the next round.", "Pulsa Intro para la siguiente ronda.")


class Sitting:
    """`record` is always the game at a whole move, even if Ctrl-C lands in the middle of one."""

    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        bots: Mapping[int, BuiltInBot],
        save: Save,
        terminal: Terminal,
        pause: float,
    ) -> None:
        self.record = Record.of(game, players)
        self._game, self._save, self._terminal, self._pause = game, save, terminal, pause
        self._names = shown_names(players, terminal.language)
        self._paint = terminal.presenter(game.rules)
        self._narrator = Narrator(game, self._names, self._paint)
        self._people = {seat for seat, player in enumerate(players) if not player.bot}
        self._keyboard = Keyboard(self._names, self._narrator, self._paint, hints=len(self._people) == 1)
        self._bots = bots

    def play(self) -> None:
        """To the end of the game, or until `EOFError` or `KeyboardInterrupt`."""
        game = self._game
        self._open()
        while (seat := game.turn) is not None:
            before = len(game.state.events)
            if seat in self._bots:
                self._bot_decides(seat)
            elif (total := game.state.sheet.reentry_total) is not None:
                self._carry_out(seat, self._keyboard.answer_offer(seat, total))
            else:
                self._person_plays(seat)
            self._tell(game.state.events[before:])

    def _open(self) -> None:
        state = self._game.state
        if state.sheet.rows:
            self._terminal.show(self._narrator.standings())
        else:
            self._terminal.show(self._narrator.tell(state.events[:1]))
        if not state.sheet.offers:
            self._terminal.show(self._narrator.deal())

    def _tell(self, events: Sequence[Event]) -> None:
        self._terminal.show(self._narrator.tell(events))
        if has_deal(events):
            if self._people_in():
                self._keyboard.ask(self._paint.phrase(_NEXT_ROUND, "dim"), transient=True)
            self._terminal.show(self._narrator.deal())

    def _bot_decides(self, seat: int) -> None:
        view, started = self._game.view(seat), time.monotonic()
        move = self._bots[seat].choose(view)
        # Once every person is out, the bots finish without keeping them waiting.
        if move.card and (self._people_in() or not self._people):
            time.sleep(max(0.0, started + self._pause - time.monotonic()))
        self._carry_out(seat, move)

    def _person_plays(self, seat: int) -> None:
        console, shared = self._terminal.console, len(self._people_in()) > 1
        hand_over = self._paint.phrase(
            _HAND_OVER, name=Styled(self._names[seat], "bold"), onlookers=self._terminal.onlookers
        )
        if shared:
            time.sleep(min(self._pause, 0.5))
            forget_typed_keys()
            self._keyboard.ask(hand_over, transient=True)
        with private_screen(console, hand_over.plain) if shared else nullcontext() as wipe:
            if shared:
                self._terminal.show(self._terminal.again(self._narrator.since_last_turn(seat)))
            while (move := self._person_decides(seat, wipe)) and not move.card:
                pass

    def _person_decides(self, seat: int, wipe: Wipe | None) -> Move | None:
        view = self._game.view(seat)
        self._keyboard.show(view)
        while True:
            move = self._keyboard.decide(seat, view, wipe)
            try:
                self._carry_out(seat, move)
            except ChinchonError as error:
                if wipe:
                    self._keyboard.remind(view)
                self._terminal.refuse(error)
            else:
                return move

    def _carry_out(self, seat: int, move: Move | None) -> None:
        if move:
            self._game.play(move)
        else:
            self._game.resign(seat)
        self.record = Record.of(self._game, self.record.players)
        if seat in self._people and self._game.winner is None:
            self._autosave()

    def _autosave(self) -> None:
        """For a closed window or a power cut. A failure is a warning, since the game can still be played."""
        try:
            self._save.write(self.record)
        except ChinchonError as error:
            self._terminal.refuse(error)

    def _people_in(self) -> set[int]:
        return self._people.intersection(self._game.state.sheet.playing)
