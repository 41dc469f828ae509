"""A person's decisions: what they see, and what they are asked."""

from collections.abc import Callable, Sequence

from rich.text import Text as Styled

from chinchon.analysis.hints import hint
from chinchon.cli.screen.narrator import Narrator
from chinchon.cli.screen.presenter import Parts, Presenter, just_drawn
from chinchon.cli.table.orders import Request, read_move, read_request
from chinchon.cli.table.privacy import Wipe
from chinchon.cli.words import closing_said, signed
from chinchon.core.cards import HAND_SIZE
from chinchon.core.errors import ChinchonError
from chinchon.core.hands.arranging import best_split
from chinchon.core.play.moves import CLOSES, REENTER, RETIRE, Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text

_DRAW_OR_TAKE = Text(
    "{name}: {d} draw from the stock · {t} take {card} · {help} help",
    "{name}: {m} robar del mazo · {p} tomar {card} del pozo · {help} ayuda",
)
_DRAW = Text("{name}: {d} draw from the stock · {help} help", "{name}: {m} robar del mazo · {help} ayuda")
_THROW = Text("{name}: which card do you throw?", "{name}: ¿qué carta tiras?")
_THROW_OR_CLOSE = Text(
    "{name}: {c} close · or type a card to throw it and play on",
    "{name}: {c} cerrar · o escribe una carta para tirarla y seguir",
)
_CAN_CLOSE = Text("Throwing {card} you can close {how}.", "Tirando {card} puedes cerrar {how}.")
_CANNOT_CLOSE = Text("You cannot close yet.", "Todavía no puedes cerrar.")
_CLOSE_AFTER_DRAWING = Text("Closing comes after drawing.", "Se cierra después de robar.")
_OFFER = Text("{name}, do you re-enter with {total}? (y/n)", "{name}, ¿te reenganchas con {total}? (s/n)")
_SURE = Text("{name}, resign for good? (y/n)", "{name}, ¿seguro que abandonas la partida? (s/n)")
_THINKING = Text("The master is thinking…", "El maestro está pensando…")
_HINT = Text("The master suggests {move}. {reason}", "El maestro aconseja {move}. {reason}")
_NO_HINTS = Text(
    "Hints are for playing alone against bots.", "Las pistas son para jugar a solas contra bots."
)
_HELP = {
    Text("d, draw", "m, robar"): Text("draw from the stock", "robar del mazo"),
    Text("t, take", "p, tomar"): Text("take the face-up card", "tomar la carta del pozo"),
    Text("7o, 7 of coins", "7o, 7 de oros"): Text(
        "throw it: o coins, c cups, e swords, b clubs, J joker",
        "tirarla: o oros, c copas, e espadas, b bastos, J comodín",
    ),
    Text("c, close 7o", "c, cerrar 7o"): Text(
        "close; c alone makes the best close", "cerrar; con c a secas, el mejor cierre"
    ),
    Text("h, hand", "ma, mano"): Text("your cards again", "tus cartas otra vez"),
    Text("v, view", "v, ver"): Text("the face-up card and the stock", "el pozo y el mazo"),
    Text("l, last", "u, últimas"): Text("the last turns", "las últimas jugadas"),
    Text("sc, score", "pu, puntos"): Text(
        "the totals; rounds gives every round", "los totales; con rondas, cada ronda"
    ),
    Text("hint", "pista"): Text(
        "what the master would play, if you play alone against bots",
        "qué haría el maestro, si solo juegas contra bots",
    ),
    Text("resign", "abandonar"): Text("give up the game", "dejar la partida"),
    Text("quit", "salir"): Text("save and leave, as Ctrl-C does", "guardar y salir, como Ctrl-C"),
}
_AIM = Text(
    "Make sets (one rank) and runs (one suit) of three or more. You can close with "
    "all seven cards grouped, or six and a loose one worth {most} or less.",
    "Liga tres o más cartas iguales o en escalera del mismo palo. Se cierra con las "
    "siete ligadas, o con seis y una suelta que valga {most} como mucho.",
)
_KEYS = {key: Styled(key, "bold cyan") for key in "dtmpc"} | {"help": Styled("?", "bold cyan")}
_YES = {"y", "yes", "s", "si", "reenter", "reenganche", "reenganchar"}
_NO = {"n", "no", "retire"}


class Keyboard:
    """Asks whoever is on turn. A decision is a move, or None to resign; leaving raises `EOFError`."""

    def __init__(self, names: Sequence[str], narrator: Narrator, paint: Presenter, hints: bool) -> None:
        self._names, self._paint, self._hints = names, paint, hints
        self._terminal = paint.terminal
        self._public: dict[Request | None, Callable[[], Parts]] = {
            Request.TURNS: narrator.last_turns,
            Request.SHEET: narrator.standings,
            Request.ROUNDS: narrator.sheet,
        }

    def show(self, view: View) -> None:
        self._terminal.show(self._turn(view))

    def remind(self, view: View) -> None:
        """After the screen was wiped."""
        self._terminal.show(self._terminal.again(self._turn(view)))

    def decide(self, seat: int, view: View, wipe: Wipe | None = None) -> Move | None:
        """With `wipe`, each answer starts a fresh screen, so that the hand never scrolls off it."""
        terminal = self._terminal

        def tell(answer: Parts) -> None:
            terminal.show([*answer, *terminal.again([self._hand(view)] if wipe else [])])

        while True:
            typed = terminal.ask(self._question(seat, view))
            if wipe:
                wipe()
            match request := read_request(typed):
                case Request.HELP:
                    tell(self._help(view))
                case Request.HAND:
                    terminal.show(self._turn(view, asked=True))
                case Request.HINT:
                    tell([self._hint(view)])
                case Request.CLOSING:
                    tell([*self._closing(view)] or [self._paint.phrase(self._why_not_close(view))])
                case Request.PILES:
                    tell([self._paint.piles(view.stock_size, view.top_discard)])
                case _ if request in self._public:
                    tell(self._public[request]())
                case Request.RESIGN if self._agrees(self._paint.phrase(_SURE, name=self._name(seat))):
                    return None
                case Request.QUIT:
                    raise EOFError
                case None if typed:
                    try:
                        return read_move(typed, view, terminal.language)
                    except ChinchonError as error:
                        if wipe:
                            self.remind(view)
                        terminal.refuse(error)
                case _ if wipe:
                    terminal.show(self._turn(view, asked=True))

    def answer_offer(self, seat: int, total: int) -> Move:
        question = self._paint.phrase(_OFFER, name=self._name(seat), total=signed(total))
        return REENTER if self._agrees(question) else RETIRE

    def ask(self, question: Styled, transient: bool = False) -> str:
        """Between turns, when what the whole table knows can still be asked for."""
        while (request := read_request(typed := self._terminal.ask(question, transient))) in self._public:
            self._terminal.show(self._public[request]())
        if request is Request.QUIT:
            raise EOFError
        return typed

    def _turn(self, view: View, asked: bool = False) -> Parts:
        yield from self._paint.turn(view, self._names, asked)
        yield from self._closing(view)

    @staticmethod
    def _why_not_close(view: View) -> Text:
        return _CLOSE_AFTER_DRAWING if len(view.hand) == HAND_SIZE else _CANNOT_CLOSE

    def _closing(self, view: View) -> Parts:
        for card, closing in list(view.allowed_closings().items())[:1]:
            how = closing_said(closing, self._terminal.language)
            yield self._paint.phrase(_CAN_CLOSE, "bold green", card=card, how=how)

    def _help(self, view: View) -> Parts:
        paint = self._paint
        yield from paint.pairs(
            (self._terminal.say(typed), paint.phrase(does)) for typed, does in _HELP.items()
        )
        yield paint.phrase(_AIM, most=view.rules.close_max)

    def _hand(self, view: View) -> Styled:
        split = best_split(view.hand, view.rules)
        return self._paint.hand(split.groups, split.loose, just_drawn(view))

    def _hint(self, view: View) -> Styled:
        if not self._hints:
            return self._paint.phrase(_NO_HINTS)
        with self._terminal.waiting(_THINKING):
            move, reason = hint(view)
        return self._paint.phrase(_HINT, move=self._paint.move(move, view), reason=reason)

    def _agrees(self, question: Styled) -> bool:
        while (typed := self.ask(question)) not in _YES | _NO:
            pass
        return typed in _YES

    def _question(self, seat: int, view: View) -> Styled:
        if len(view.hand) == HAND_SIZE:
            text = _DRAW_OR_TAKE if view.top_discard else _DRAW
        else:
            text = _THROW_OR_CLOSE if set(view.legal_moves) & set(CLOSES.values()) else _THROW
        return self._paint.phrase(text, "", name=self._name(seat), card=view.top_discard or "", **_KEYS)

    def _name(self, seat: int) -> Styled:
        return Styled(self._names[seat], "bold")
