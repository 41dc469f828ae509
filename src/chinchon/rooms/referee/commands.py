"""What a player types or dictates at a table: a move, or a question that the page answers."""

import re
from typing import Annotated, Literal, cast

from chinchon.core.cards import HAND_SIZE
from chinchon.core.formats.card_names import spoken
from chinchon.core.formats.card_words import plain
from chinchon.core.formats.json_types import TypedDict
from chinchon.core.formats.notation import parse_cards
from chinchon.core.formats.orders import OrderError, read_order
from chinchon.core.wording import Language
from chinchon.rooms.actions import action, anyone, unhurried
from chinchon.rooms.shapes import Spec

CommandName = Literal[
    "draw", "take", "discard", "close", "next", "reenter", "retire",
    "hand", "piles", "turns", "scores", "turn", "showdown", "hint", "repeat", "hush", "help",
]  # fmt: skip


class Command(TypedDict):
    command: CommandName
    card: str | None  # the one to throw; null in a close that leaves the choice to the page


# Each is a whole command, once the words of `_FILLING` are gone.
_PHRASES: dict[CommandName, str] = {
    "next": "seguir|sigo|sigue|segui|seguimos|siguiente|siguiente ronda|otra ronda|continuar|adelante|"
    "next|next round|go on|continue",
    "reenter": "reengancho|reenganchar|reengancharme|reenganche|engancho|vuelvo|"
    "reenter|re enter|come back|come back in|back in|buy back in",
    "retire": "quedo fuera|quedo afuera|quedarme fuera|no reengancho|stay out",
    "hand": "mano|cartas|tengo|cartas tengo|tengo mano|hand|cards|have|cards have",
    # Alone, the name of a pile is read out: to take from it by mistake could not be undone.
    "piles": "pozo|mazo|mesa|carta pozo|cartas quedan|discards|stock|pile|discard pile|table|top card",
    "turns": "jugadas|ultimas|ultimas jugadas|ultima jugada|paso|pasado|tiraron|tirado|"
    "turns|moves|last turns|last moves|last turn|last move|happened",
    "scores": "puntos|totales|marcador|como vamos|como voy|puntos llevo|puntos tengo|"
    "score|scores|totals|points",
    "turn": "turno|quien toca|quien juega|toca|tiempo|tiempo queda|turn|whose turn|who playing|time",
    "showdown": "cuentas|cartas cada uno|cartas todos|manos|sums|hands|everyone cards",
    "hint": "pista|consejo|hago|hint|should",
    "repeat": "repite|repetir|repeti|otra vez|repeat|again",
    "hush": "calla|callar|callate|silencio|basta|hush|quiet|stop",
    "help": "ayuda|teclas|ordenes|help|keys|commands",
}
_FILLING = (
    "el la los las mi mis me le a de en es son que cual cuales cuanto cuantos cuantas hay ha han una "
    "di dime decime lee leer leeme ver quiero por favor "
    "the my me i is are s it a what which how many do on in read tell say show that please"
)


def _gist(text: str) -> str:
    return " ".join(word for word in re.findall(r"\w+", plain(text)) if word not in _FILLING.split())


_BY_GIST = {_gist(phrase): name for name, phrases in _PHRASES.items() for phrase in phrases.split("|")}


@action("POST /api/referee/command", anyone, "verdicts", through=unhurried)
def read_command(
    language: Language,
    /,
    text: Annotated[str, Spec("As typed or dictated: `7o`, `tiro el siete de oros`, `mis cartas`", most=200)],
    hand: Annotated[str, Spec("The speaker's cards", most=40)] = "",
    top: Annotated[str, Spec("The face-up card", most=3)] = "",
) -> Command:
    """It plays nothing, and judges only that a card to throw is held."""
    if text.strip() in ("?", "¿", "¿?"):
        return Command(command="help", card=None)
    if asked := _BY_GIST.get(_gist(text)):
        return Command(command=asked, card=None)
    if "?" in text or "¿" in text:
        raise OrderError("question")
    held = parse_cards(hand)
    move = read_order(text, held, next(iter(parse_cards(top)), None), language)
    if move is None:
        return Command(command="close", card=None)
    if move.card and len(held) > HAND_SIZE and move.card not in held:
        raise OrderError("not_held", card=spoken([move.card]))
    return Command(command=cast(CommandName, str(move).split()[0]), card=move.card and str(move.card))
