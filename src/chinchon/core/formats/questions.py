"""What people ask at a table, in either language: "mis cartas", "¿qué ha tirado Luis?"."""

import re
from collections.abc import Mapping
from typing import Literal, TypeVar

from chinchon.core.formats.card_words import plain

Question = Literal["hand", "piles", "turns", "scores", "turn", "showdown", "closing", "hint", "help"]
_Name = TypeVar("_Name")

_FILLING = (
    "el la los las mi mis me le a de en es son que cual cuales cuanto cuantos cuantas hay ha han una "
    "di dime decime lee leer leeme ver quiero por favor "
    "the my me i is are s it a what which how many do on in read tell say show that please"
)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text))


def gist(text: str) -> str:
    return " ".join(word for word in _words(text) if word not in _FILLING.split())


def by_gist(phrases: Mapping[_Name, str]) -> dict[str, _Name]:
    return {gist(phrase): name for name, ways in phrases.items() for phrase in ways.split("|")}


_PHRASES: dict[Question, str] = {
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
    "help": "ayuda|teclas|ordenes|help|keys|commands",
}
_BY_GIST = by_gist(_PHRASES)

# Dictation seldom writes a question mark.
_ASKING = re.compile(
    r"((y|a|de|en|con|ya|se|me|pero|oye|ahora|and|so|now) )*"
    r"(que|quien|cual(es)?|cuant[oa]s?|como|donde|puedo|puede|debo|conviene|hay|dime|decime|"
    r"whats?|which|who|whose|how|where|can|could|may|should|shall|did|do|does|is|are|am|tell)\b"
)
# Any other question goes by what it mentions, and the first of these that fits.
_TOPICS: dict[Question, str] = {
    "closing": "cerrar|cortar|cierro|corto|close",
    "hint": r"(que|cual)( carta)? (tiro|echo|descarto|robo|hago|juego)( yo| ahora)?$|debo|conviene|"
    r"should|shall|(do i|to) (throw|discard|play|do)",
    "hand": r"he (robado|tomado|cogido)|robe|tome|acabo de robar|mis cartas|mi mano|my (cards|hand)|"
    r"(did|have) i (just )?(draw|drawn|take|taken|get|got)|i (just )?(drew|took)",
    "turns": r"(tir|rob|tom|ech|descart|jug|cerr|pas)(ado|aron)|cogido|hecho|hizo|cerro|"
    r"(que|quien)( carta)? (tiro|robo|tomo|echo|descarto|jugo)|did|threw|thrown|drew|took|taken|closed",
    "scores": r"gana(ndo)?|gano|pierde|perdiendo|puntos|llev[oa]|(como|quien) va\w*|"
    r"winning|losing|ahead|lead(s|ing)?|scores?|points",
    "piles": "mazo|pozo|baraja|monton|mesa|boca arriba|cartas quedan|"
    "stock|deck|pack|pile|discards|face up|cards are left",
    "turn": "toca|turno|tiempo|turn|time|playing",
    "showdown": "cada uno|los demas|everyone",
}


def is_question(text: str) -> bool:
    return "?" in text or "¿" in text or bool(_ASKING.match(" ".join(_words(text))))


def read_question(text: str) -> Question | None:
    if text.strip() in ("?", "¿", "¿?"):
        return "help"
    if (asked := _BY_GIST.get(gist(text))) or not is_question(text):
        return asked
    words = " ".join(_words(text))
    return next((name for name, topic in _TOPICS.items() if re.search(rf"\b({topic})\b", words)), None)
