"""What notices say. No glossary rewords them, so no verb here differs between `tú` and `vos`."""

from collections.abc import Sequence
from typing import NamedTuple

from chinchon.core.wording import Text

_MOST_NAMED = 3


class Words(NamedTuple):
    title: Text
    body: Text


_GAME = Text("Your game with {others}.", "Partida con {others}.")
_BY_TURNS = Text("By turns: each plays when they can.", "Por turnos: cada cual juega cuando puede.")
_NO_GAME = Text("That game will not be played.", "Esa partida no se jugará.")
_PLACE = Text("{place}", "{place}")
_WROTE = Text("A message from {who}", "Mensaje de {who}")

TURN = Words(Text("Your turn", "Te toca"), _GAME)
STARTED = Words(Text("The game has started", "Empieza la partida"), _GAME)
CHALLENGE = Words(Text("{who} invites you to a game", "{who} te invita a una partida"), _BY_TURNS)
REMATCH = Words(Text("{who} offers you a rematch", "{who} te propone la revancha"), _BY_TURNS)
DECLINED = Words(Text("{who} has declined", "{who} no acepta la invitación"), _NO_GAME)
WITHDRAWN = Words(Text("{who} has withdrawn the invitation", "{who} retira la invitación"), _NO_GAME)
REMINDER = Words(
    Text("It is still your turn", "Todavía te toca"),
    Text(
        "Your game with {others}. When the time is up, your turn will be played for you.",
        "Partida con {others}. Cuando se acabe el plazo, tu turno se jugará solo.",
    ),
)
PLAYED = Words(
    Text("Your turn was played for you", "Tu turno se jugó solo"),
    Text(
        "The time was up. Your game with {others} goes on.",
        "Se acabó el plazo. La partida con {others} sigue.",
    ),
)
PLAYED_AND_TURN = Words(
    Text("Your turn again", "Te toca otra vez"),
    Text(
        "Your game with {others}. The time was up, and your last turn was played for you.",
        "Partida con {others}. Se acabó el plazo, y tu turno anterior se jugó solo.",
    ),
)
WON = Words(Text("You have won!", "¡Has ganado!"), _GAME)
LOST = Words(
    Text("{who} has won", "Gana {who}"),
    Text("Your game with {others} is over.", "Terminó la partida con {others}."),
)
VOID = Words(Text("The game ended with no result", "La partida terminó sin resultado"), _GAME)
OPENED = Words(_PLACE, Text("{who} has opened a table.", "{who} tiene una mesa abierta."))
OPENED_BY_TURNS = Words(
    _PLACE, Text("{who} has opened a table by turns.", "{who} tiene abierta una mesa por turnos.")
)
STAGE = Words(
    _PLACE,
    Text("The draw is made: you play at table {table}.", "Ya está el sorteo: te toca la mesa {table}."),
)
FINAL = Words(_PLACE, Text("You are in the final.", "Estás en la final."))
TABLE_CHAT = Words(_WROTE, _GAME)
CLUB_CHAT = Words(_WROTE, Text("In {place}.", "En {place}."))


class Names(NamedTuple):
    """Several people, in a line that fits a locked screen."""

    names: Sequence[str]

    def say(self, language: str) -> str:
        *first, last = self.names or [""]
        if len(self.names) > _MOST_NAMED:
            first = first[: _MOST_NAMED - 1]
            last = f"{len(self.names) - len(first)} {'más' if language == 'es' else 'others'}"
        sounds_like_y = (
            last.casefold().removeprefix("h").startswith(("i", "í")) and last[:3].casefold() != "hie"
        )
        joint = "and" if language == "en" else "e" if sounds_like_y else "y"
        return f"{', '.join(first)} {joint} {last}" if first else last
