"""Wording that several commands share."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence

from chinchon.cli.terminal import printable
from chinchon.core.cards import Card
from chinchon.core.formats.record import Player
from chinchon.core.hands.arranging import Close, Closing
from chinchon.core.rules import PRESETS, Rules
from chinchon.core.wording import Language, Text

LONGEST_NAME = 24
BONUS_CLOSES = {
    Close.CHINCHON: Text("with a chinchón", "con chinchón"),
    Close.JOKER_RUN: Text("with a run of seven with a joker", "con escalera de siete con comodín"),
    Close.ALL_GROUPED: Text("with every card grouped", "con todo ligado"),
}
TWO_PACKS = Text(
    "One pack does not hold so many of {cards}, so this counts as two packs. To forbid it: --set packs=1",
    "En una baraja no hay tantas ({cards}): se entiende que se juega con dos. Si es una: --set packs=1",
)
FORTUNES = {
    "very_bad": Text("very bad", "muy mala"),
    "bad": Text("bad", "mala"),
    "even": Text("even", "pareja"),
    "good": Text("good", "buena"),
    "very_good": Text("very good", "muy buena"),
}
OUT, RESIGNED, WINNER = Text("out", "fuera"), Text("resigned", "abandonó"), Text("wins", "gana")
_SCORING = Text("{how}: {points} points", "{how}: {points} puntos")
_WINNING = Text("{how}, which wins the game", "{how}, que gana la partida")
_PLAYER = Text("Player {number}", "Jugador {number}")


def closing_said(closing: Closing, language: Language) -> str:
    """How a hand closes, to follow the verb."""
    if closing.close is Close.LOOSE:
        return loose_close(closing.points).say(language)
    text = _WINNING if closing.wins else _SCORING
    return text.say(language, how=BONUS_CLOSES[closing.close], points=signed(closing.points))


def points_said(points: int) -> Text:
    plural = "s" * (points != 1)
    return Text(f"{points} point{plural}", f"{points} punto{plural}")


def loose_close(points: int) -> Text:
    return Text(f"with {points_said(points).en}", f"con {points_said(points).es}")


def rules_name(rules: Rules) -> str:
    """The nearest preset and what differs from it, as in `cuarenta, limit=70`."""
    fields = rules.to_dict()
    differences = {
        name: [field for field, value in preset.to_dict().items() if fields[field] != value]
        for name, preset in PRESETS.items()
    }
    nearest = min(differences, key=lambda name: len(differences[name]))
    changes = (
        f"{field}={json.dumps(fields[field], separators=(',', ':'))}" for field in differences[nearest]
    )
    return ", ".join((nearest, *changes))


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def shown_names(players: Sequence[Player], language: Language) -> list[str]:
    """Names from a record, which may be missing, long or meant to upset a terminal."""
    names = [printable(player.name).strip() for player in players]
    short = [name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…" for name in names]
    return [name or _PLAYER.say(language, number=seat + 1) for seat, name in enumerate(short)]


def second_pack(cards: Iterable[Card], rules: Rules) -> list[str]:
    """The cards that one pack does not have so often, where the rules leave the number of packs open."""
    if rules.packs is not None:
        return []
    return [str(card) for card, count in Counter(cards).items() if count > (1 if card.rank else rules.jokers)]


def percent(chance: float, language: Language) -> str:
    return f"{chance:z.1%}".replace("-", "−").replace(".", "," if language == "es" else ".")
