"""What a player types on their turn, in either language."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from chinchon.cli.errors import CommandError
from chinchon.core.cards import HAND_SIZE, SUITS, Card, texts
from chinchon.core.errors import IllegalMoveError, NotationError, quoted
from chinchon.core.formats.card_words import Cue, words_of
from chinchon.core.formats.notation import parse_cards
from chinchon.core.hands.obstacles import judge
from chinchon.core.play.moves import CLOSES, DISCARDS, DRAW, TAKE, Action, Move
from chinchon.core.play.view import View
from chinchon.core.wording import Language


class Request(Enum):
    """What can be typed besides a move."""

    HELP = auto()
    HAND = auto()
    HINT = auto()
    PILES = auto()
    TURNS = auto()
    SHEET = auto()
    ROUNDS = auto()
    RESIGN = auto()
    QUIT = auto()


_REQUEST_WORDS = {
    Request.HELP: "? help ayuda",
    Request.HAND: "h hand ma mano cartas",
    Request.HINT: "hint pista consejo",
    Request.PILES: "v view look ver mirar",
    Request.TURNS: "l last turns u ultima ultimas ultimo ultimos jugadas",
    Request.SHEET: "sc score scores totals pu puntos totales",
    Request.ROUNDS: "rounds sheet rondas marcador",
    Request.RESIGN: "resign abandonar abandono rendirse",
    Request.QUIT: "q quit exit save salir guardar",
}
REQUESTS = {word: request for request, words in _REQUEST_WORDS.items() for word in words.split()}


def _forms(stems: str, others: str) -> set[str]:
    """A Spanish verb comes as "tiro", "tira", "tirar" or "tirando"; "tirá" has lost its accent by now."""
    return {stem + ending for stem in stems.split() for ending in ("o", "a", "ar", "ando")} | {
        *others.split()
    }


_DRAW = _forms("rob sac", "d r draw pido pedir")
_TAKE = _forms("tom agarr levant alz llev pill", "t take pick grab get coger cojo coge recojo recoger dame")
_THROW = _forms(
    "tir ech descart suelt solt dej bot lanz larg arroj",
    "t d descartarme pongo poner juego jugar throw throwing discard discarding drop toss play put",
)
_CLOSE = _forms("cerr cierr cort", "c close closing chinchon")
_VERBS = _DRAW | _TAKE | _THROW | _CLOSE
_STOCK = {"m", "s", "mazo", "baraja", "taco", "stock", "deck", "pack"}
_PILE = {"p", "pozo", "descarte", "descartes", "descartada", "mesa", "discards", "table"}
# These only decide where nothing above does: "la de arriba del mazo" is the stock's.
_FACE_DOWN = {"abajo", "tapada", "tapado", "monton", "down", "face-down"}
_FACE_UP = {"arriba", "descubierta", "destapada", "visible", "pile", "up", "face-up", "upcard", "top"}
_PLACES = _STOCK | _PILE | _FACE_DOWN | _FACE_UP
_ANY_CARD = {"un", "una", "otra", "nueva", "a", "another", "new"}
_COURTESY = {"yo", "me", "voy", "quiero", "ahora", "pues", "por", "favor"}
_COURTESY |= {"i", "i'll", "i’ll", "will", "want", "let", "now", "please"}
_SMALL = {"de", "del", "al", "el", "la", "lo", "los", "esa", "ese", "esta", "en", "y", "con", "carta", "boca"}
_SMALL |= {"the", "that", "this", "it", "my", "mi", "from", "of", "on", "to", "and", "with", "by", "away"}
_SMALL |= {"card", "face"} | _ANY_CARD | _COURTESY


def read_move(typed: str, view: View, language: Language) -> Move:
    """`typed` is as `Terminal.ask` gives it. Whether the move is legal is left to the referee."""
    try:
        return _read(typed, view, language)
    except NotationError as error:
        if error.code in ("not_a_card", "not_held") and not re.search(r"\d", str(error.details["text"])):
            raise CommandError("not_understood", text=quoted(typed)) from None
        raise


def _read(typed: str, view: View, language: Language) -> Move:
    """An order is a verb, a place and a card, of which one is enough."""
    # A short key may touch its card, as in "c7o".
    words = re.findall(r"[^\s,.;!¡]+", re.sub(r"^([ctd])(?=\d|j$)", r"\1 ", typed))
    telling = [word for word in words if word not in _SMALL]
    verb = telling.pop(0) if telling and telling[0] in _VERBS else ""
    # Further on, a "c" is copas, but a whole verb still counts: "tiro el rey y cierro".
    verbs = {verb, *(word for word in telling if word in _VERBS and len(word) > 1)}
    places = {word for word in telling if word in _PLACES}
    card = " ".join(word for word in telling if word not in places and (len(word) == 1 or word not in verbs))
    drawn = len(view.hand) > HAND_SIZE
    if verb in _CLOSE or (verb in _THROW and (drawn or _means_throw(verb, card, places, language))):
        if not drawn:
            raise IllegalMoveError("draw_first")
        if verbs & _CLOSE or _is_face_down(words):
            return CLOSES[_card(card, view.hand)] if card else _best_close(view)
        return DISCARDS[_card(card, view.hand)]
    if not verb and (not places or (drawn and card)):
        return DISCARDS[_card(card, view.hand)]
    if verbs & (_THROW | _CLOSE) - {verb, "discard"}:
        raise CommandError("one_move")
    if drawn:
        raise IllegalMoveError("already_drawn")
    if "discard" in verbs:  # "from the discard pile"
        places.add("discards")
    any_card = not _ANY_CARD.isdisjoint(words[words.index(verb) if verb else 0 :])  # "voy a" is no article
    return _drawing(verb, places, card, any_card, view)


def _is_face_down(words: Sequence[str]) -> bool:
    return bool(re.search(r"boca abajo|face[ -]down|tapad[ao]", " ".join(words)))


def _means_throw(verb: str, card: str, places: set[str], language: Language) -> bool:
    """Before drawing, `d` is draw and `t` is take, except that in Spanish `t` is always tirar."""
    return verb not in _DRAW | _TAKE or bool(card and not places) or (verb, language) == ("t", "es")


def _drawing(verb: str, places: set[str], card: str, any_card: bool, view: View) -> Move:
    if card and card != "one":
        if places & _STOCK or not view.top_discard or view.top_discard not in _meant(card):
            raise CommandError("only_top_card")
        return TAKE
    for words, move in ((_STOCK, DRAW), (_PILE, TAKE), (_FACE_DOWN, DRAW), (_FACE_UP, TAKE)):
        if places & words:
            return move
    return DRAW if verb in _DRAW or any_card else TAKE


def _best_close(view: View) -> Move:
    legal = next((move for move in view.legal_moves if move.action is Action.CLOSE), None)
    # With no legal close, the nearest miss makes the referee say why.
    return legal or CLOSES[judge(view.hand, view.rules).throw or view.hand[0]]


def _card(text: str, hand: Sequence[Card]) -> Card:
    """One card. The suit may be left out if the hand has only one of that rank."""
    if len(meant := _meant(text)) == 1:
        return meant[0]
    if not (held := [card for card in meant if card in hand]):
        raise CommandError("no_such_rank", text=text)
    if len(held) > 1:
        raise CommandError("which_card", cards=", ".join(texts(held)))
    return held[0]


def _meant(text: str) -> list[Card]:
    """The card that the text names or, if it gives no suit, all four of its rank."""
    # "me quedo el rey" throws nothing
    if any(word.cues & (Cue.PADDING | Cue.BUT) for word in words_of(text)):
        raise NotationError("not_a_card", text="")
    try:
        readings = [parse_cards(text)]
    except NotationError as error:
        if error.code != "suit_missing" or " " in text:
            raise
        readings = [parse_cards(f"{text} {suit}") for suit in SUITS]
    if len(readings[0]) != 1:
        raise CommandError("one_card")
    return [cards[0] for cards in readings]
