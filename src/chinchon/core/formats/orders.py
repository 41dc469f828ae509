"""A move as people type or say it, in either language: "7o", "tiro el siete de oros"."""

import re
from collections.abc import Sequence

from chinchon.core.cards import HAND_SIZE, SUITS, Card
from chinchon.core.errors import ChinchonError, IllegalMoveError, NotationError, quoted
from chinchon.core.formats.card_names import OR, spoken
from chinchon.core.formats.card_words import Cue, plain, words_of
from chinchon.core.formats.notation import parse_cards
from chinchon.core.formats.questions import is_question
from chinchon.core.play.moves import CLOSES, DISCARDS, DRAW, TAKE, Move
from chinchon.core.wording import Language, Text


class OrderError(ChinchonError):
    """Words that do not say one move."""

    wording = {  # noqa: RUF012
        "not_understood": Text(
            "{text} is not a move. Type ? for help.", "{text} no es una jugada. Escribe ? para la ayuda."
        ),
        "only_top_card": Text(
            "Only the face-up card can be taken.", "Solo se puede tomar la carta de arriba del pozo."
        ),
        "no_such_rank": Text("You hold no {text}.", "En tu mano no hay {text}."),
        "which_card": Text("Which one: {cards}?", "¿Cuál de ellas: {cards}?"),
        "not_held": Text("You do not hold {card}.", "No tienes {card}."),
        "question": Text(
            "That is a question, so nothing was played. Type ? for help.",
            "Eso es una pregunta, así que no se juega nada. Escribe ? para la ayuda.",
        ),
        "one_card": Text("Name one card, like 7o.", "Di una sola carta, como 7o."),
        "one_move": Text(
            "One move at a time: first draw, then throw.", "Una jugada cada vez: primero roba y luego tira."
        ),
    }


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
_STOCK = {"m", "mazo", "baraja", "taco", "stock", "deck", "pack"}
_PILE = {"p", "pozo", "descarte", "descartes", "descartada", "mesa", "discards", "table"}
# These only decide where nothing above does: "la de arriba del mazo" is the stock's.
_FACE_DOWN = {"abajo", "tapada", "tapado", "monton", "down", "face-down"}
_FACE_UP = {"arriba", "descubierta", "destapada", "visible", "pile", "up", "face-up", "upcard", "top"}
_PLACES = _STOCK | _PILE | _FACE_DOWN | _FACE_UP
_ANY_CARD = {"un", "una", "otra", "nueva", "a", "another", "new"}
_WANT = {"quiero", "want"}
_COURTESY = {"yo", "me", "voy", "ahora", "pues", "por", "favor"} | _WANT
_COURTESY |= {"i", "i'll", "i’ll", "will", "let", "now", "please"}
_SMALL = {"de", "del", "al", "el", "la", "lo", "los", "esa", "ese", "esta", "en", "y", "con", "carta", "boca"}
_SMALL |= {"the", "that", "this", "it", "my", "mi", "from", "of", "on", "to", "and", "with", "by", "away"}
_SMALL |= {"card", "face"} | _ANY_CARD | _COURTESY
_JUST_DRAWN = re.compile(
    r"\b(que (he (robado|tomado|cogido)|robe|tome|acabo de (robar|tomar|coger))|(recien )?robada|nueva|"
    r"(what|one|card)( that)? i( have|['’]ve)?( just)? (drew|drawn|took|taken)|(drawn|new) (card|one))\b"
)


def read_order(
    typed: str, hand: Sequence[Card], top: Card | None, language: Language, drawn: Card | None = None
) -> Move | None:
    """None is a close that names no card. Whether the move is legal is left to the referee."""
    if is_question(typed):
        raise OrderError("question")
    words = _JUST_DRAWN.sub(str(drawn), plain(typed)) if drawn else plain(typed)
    try:
        return _read(words, hand, top, language)
    except NotationError as error:
        if error.code in ("not_a_card", "not_held") and not re.search(r"\d", str(error.details["text"])):
            raise OrderError("not_understood", text=quoted(typed)) from None
        raise


def _read(typed: str, hand: Sequence[Card], top: Card | None, language: Language) -> Move | None:
    """An order is a verb, a place and a card, of which one is enough."""
    # A short key may touch its card, as in "c7o".
    words = re.findall(r"[^\s,.;:!¡\"«»“”]+", re.sub(r"^([ctd])(?=\d|j$)", r"\1 ", typed.strip()))
    telling = [word for word in words if word not in _SMALL]
    verb = telling.pop(0) if telling and telling[0] in _VERBS else ""
    # Further on, a "c" is copas, but a whole verb still counts: "tiro el rey y cierro".
    verbs = {verb, *(word for word in telling if word in _VERBS and len(word) > 1)}
    places = {word for word in telling if word in _PLACES}
    card = " ".join(word for word in telling if word not in places and (len(word) == 1 or word not in verbs))
    drawn = len(hand) > HAND_SIZE
    if verb in _CLOSE or (verb in _THROW and (drawn or _means_throw(verb, card, places, language))):
        if not drawn:
            raise IllegalMoveError("draw_first")
        if verbs & _CLOSE or _is_face_down(words):
            return CLOSES[_card(card, hand)] if card else None
        return DISCARDS[_card(card, hand)]
    # "quiero el cinco" asks for a card, and never throws one.
    wanted = not _WANT.isdisjoint(words) and not places and (card or not _ANY_CARD.isdisjoint(words))
    if not verb and not wanted and (not places or (drawn and card)):
        if hand and not drawn and _meant(card):
            raise IllegalMoveError("draw_first")
        return DISCARDS[_card(card, hand)]
    if verbs & (_THROW | _CLOSE) - {verb, "discard"}:
        raise OrderError("one_move")
    if drawn:
        raise IllegalMoveError("already_drawn")
    if "discard" in verbs:  # "from the discard pile"
        places.add("discards")
    any_card = not _ANY_CARD.isdisjoint(words[words.index(verb) if verb else 0 :])  # "voy a" is no article
    return _drawing(verb, places, card, any_card, top)


def _is_face_down(words: Sequence[str]) -> bool:
    return bool(re.search(r"boca abajo|face[ -]down|tapad[ao]", " ".join(words)))


def _means_throw(verb: str, card: str, places: set[str], language: Language) -> bool:
    """Before drawing, `d` is draw and `t` is take, except that in Spanish `t` is always tirar."""
    return verb not in _DRAW | _TAKE or bool(card and not places) or (verb, language) == ("t", "es")


def _drawing(verb: str, places: set[str], card: str, any_card: bool, top: Card | None) -> Move:
    if card and card != "one":
        if places & _STOCK or not top or top not in _meant(card):
            raise OrderError("only_top_card")
        return TAKE
    for words, move in ((_STOCK, DRAW), (_PILE, TAKE), (_FACE_DOWN, DRAW), (_FACE_UP, TAKE)):
        if places & words:
            return move
    return DRAW if verb in _DRAW or any_card else TAKE


def _card(text: str, hand: Sequence[Card]) -> Card:
    """One card. The suit may be left out if the hand has only one of that rank."""
    if len(meant := _meant(text)) == 1:
        return meant[0]
    if not (held := [card for card in meant if card in hand]):
        raise OrderError("no_such_rank", text=text)
    if len(held) > 1:
        raise OrderError("which_card", cards=spoken(held, OR))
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
        raise OrderError("one_card")
    return [cards[0] for cards in readings]
