"""A position as one line, which a link, a shell and a person all take as it is.

    1e 2c 5e 5b 6o 8c 11o 11e pile 3o 7c taken 12b took2 4e totals 40 62 10 rules espana limit=70

Links and puzzles store these: words may be added, and none may change.
"""

import re
from collections.abc import Iterator
from urllib.parse import unquote_plus

from chinchon.core.cards import Card, texts
from chinchon.core.errors import NotationError, quoted
from chinchon.core.formats.arguments import check_kind
from chinchon.core.formats.card_words import plain
from chinchon.core.formats.notation import parse_cards
from chinchon.core.formats.rules_file import setting_in
from chinchon.core.play.layout import FaceUp, Layout
from chinchon.core.play.view import View
from chinchon.core.rules import CLASICO, PRESETS, Rules, changed
from chinchon.core.wording import REFUSALS, Text

MAX_POSITION = 5000  # characters: enough for the longest round

_PARTS = {
    **dict.fromkeys(("hand", "mano"), "hand"),
    **dict.fromkeys(("pile", "discards", "pozo"), "pile"),
    **dict.fromkeys(("took", "tomo"), "took"),
    **dict.fromkeys(("totals", "total", "totales", "puntos", "scores"), "totals"),
    **dict.fromkeys(("reentered", "reenganches"), "reentered"),
    **dict.fromkeys(("first", "primera"), "first"),
    **dict.fromkeys(("rules", "reglas"), "rules"),
}
_PART = re.compile(rf"\b({'|'.join(_PARTS)})((?<=took|tomo)\d)?\b:?")
_MARK = re.compile(r"\b(?:(taken|tomada)|reshuffled|barajado)\b")
# A link ends where a message goes on. One that was decoded on its way has spaces, and no plus signs.
_LINKED = re.compile(r"""(?:[?&]|&amp;)p=([^\s&#+%]*[+%][^\s&#<>()\[\]"'«»“”!?*]*|[^&#]*)""")
_PUNCTUATION = " \t\r\n,;."


class PositionTextError(NotationError):
    wording = REFUSALS | {
        "part_twice": Text(
            "{text} is there twice. Give each part of the position once.",
            "{text} está dos veces. Pon cada parte de la posición una sola vez.",
        ),
        "not_a_total": Text(
            "{text} is not a whole number. Give one for each player, yours first.",
            "{text} no es un número entero. Pon uno por jugador, empezando por el tuyo.",
        ),
        "mark_alone": Text(
            "{text} must come after a card of the discards.",
            "{text} tiene que ir detrás de una carta del pozo.",
        ),
        "after_first": Text("Nothing goes after “first”: leave out {text}.", "Tras «primera» sobra {text}."),
    }


def parse_position(text: str, rules: Rules = CLASICO) -> View:
    """Read a position's text, or a link to the board. Rules that it names replace or change `rules`."""
    check_kind(text, str, "text")
    check_kind(rules, Rules, "rules")
    return parse_layout(text, rules).view()


def position_text(view: View) -> str:
    """Of a seat that is on turn in a round. It holds only what that seat knows."""
    layout = Layout.of_view(view)
    parts = {
        "pile": [word for face_up in layout.pile for word in _marked(face_up)],
        **{f"took{seat}".removesuffix("1"): texts(cards) for seat, cards in enumerate(layout.took)},
        "totals": [] if layout.scores == (0, 0) else list(map(str, layout.scores)),
        "reentered": list(map(str, layout.reentries_used)),
        "rules": [] if layout.rules == CLASICO else _rules_words(layout.rules),
    }
    words = [word for name, part in parts.items() if part for word in (name, *part)]
    return " ".join([*texts(layout.hand), *words, *["first"] * layout.first_turn])


def parse_layout(text: str, rules: Rules = CLASICO) -> Layout:
    if len(text) > MAX_POSITION:
        raise NotationError("text_too_long", most=MAX_POSITION)
    parts = _parts_of(plain(_unlinked(text)).replace("−", "-"))
    if extra := parts.get("first"):
        raise PositionTextError("after_first", text=quoted(extra))
    rules = _rules_in(parts.get("rules", ""), rules)
    took = (parts.get(f"took{seat}", "") for seat in range(10))
    return Layout(
        tuple(parse_cards(parts.get("hand", ""), rules.pack)),
        tuple(_pile_in(parts.get("pile", ""), rules)),
        tuple(tuple(parse_cards(cards, rules.pack)) for cards in took),
        _numbers_in(parts.get("totals", "")) or (0,) * _fewest_players(parts),
        rules,
        _numbers_in(parts.get("reentered", "")),
        "first" in parts,
    )


def _unlinked(text: str) -> str:
    """A link's position, with the cards or parts that were typed after it, but no other words."""
    if not (link := _LINKED.search(text)):
        return text
    after = re.sub(r"^\S*\s*", "", text[link.end() :])
    goes_on = after[:1].isdigit() or _PART.match(plain(after))
    return unquote_plus(link[1]) + (f" {after}" if goes_on else "")


def _parts_of(text: str) -> dict[str, str]:
    hand, *rest = _PART.split(text)
    parts = {"hand": hand} if hand.strip(_PUNCTUATION) else {}
    for word, seat, said in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        name = f"took{seat or 1}" if _PARTS[word] == "took" else _PARTS[word]
        if name in parts:
            raise PositionTextError("part_twice", text=quoted(word + (seat or "")))
        parts[name] = said
    return {name: said.strip(_PUNCTUATION) for name, said in parts.items()}


def _fewest_players(parts: dict[str, str]) -> int:
    return 1 + max([1, *(int(name[-1]) for name in parts if name.startswith("took"))])


def _pile_in(text: str, rules: Rules) -> list[FaceUp]:
    pile: list[FaceUp] = []

    def cards(said: str) -> list[Card]:
        return parse_cards(said.strip(_PUNCTUATION), rules.pack)

    start = 0
    for mark in _MARK.finditer(text):
        pile += map(FaceUp, cards(text[start : mark.start()]))
        if not pile:
            raise PositionTextError("mark_alone", text=quoted(mark[0]))
        pile[-1] = pile[-1]._replace(taken=True) if mark[1] else pile[-1]._replace(reshuffled=True)
        start = mark.end()
    return [*pile, *map(FaceUp, cards(text[start:]))]


def _marked(face_up: FaceUp) -> Iterator[str]:
    yield str(face_up.card)
    yield from (mark for mark in ("reshuffled", "taken") if getattr(face_up, mark))


def _numbers_in(text: str) -> tuple[int, ...]:
    words = [
        word for word in re.split(r"[\s;/]+|,\s*|(?<=\d)-", text) if word not in ("", "y", "a", "and", "to")
    ]
    for word in words:
        if not re.fullmatch(r"[-+]?[0-9]{1,9}", word):
            raise PositionTextError("not_a_total", text=quoted(word))
    return tuple(map(int, words))


def _rules_in(text: str, rules: Rules) -> Rules:
    for word in re.sub(r"\s*=\s*", "=", text).split():
        word = word.strip(_PUNCTUATION)
        rules = changed(rules, dict([setting_in(word)])) if "=" in word else Rules.preset(word)
    return rules


def _rules_words(rules: Rules) -> list[str]:
    """The nearest preset, and what differs from it."""

    def beside(preset: str) -> list[str]:
        usual = PRESETS[preset].to_dict()
        changes = ((field, value) for field, value in rules.to_dict().items() if value != usual[field])
        return [preset, *(re.sub(r"[][ ]", "", f"{field}={value}".lower()) for field, value in changes)]

    return min(map(beside, PRESETS), key=len)
