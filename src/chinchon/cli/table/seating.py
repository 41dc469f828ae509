"""Who sits at the table."""

import unicodedata
from collections.abc import Sequence

from chinchon.bots.levels import LEVELS
from chinchon.cli.errors import CommandError
from chinchon.cli.terminal import printable
from chinchon.cli.words import LONGEST_NAME
from chinchon.core.errors import quoted
from chinchon.core.formats.record import Player
from chinchon.core.rules import MAX_PLAYERS
from chinchon.core.wording import Language, Text

_LEVEL_NAMES = {
    "random": Text("Random", "Azar"),
    "beginner": Text("Novice", "Novato"),
    "greedy": Text("Regular", "Aficionado"),
    "master": Text("Master", "Maestro"),
}
_LEVEL_BY_WORD = {word.lower(): level for level, names in _LEVEL_NAMES.items() for word in (level, *names)}
_PLAYER = Text("Player", "Jugador")


def seated(words: Sequence[str], language: Language) -> list[Player]:
    """Each word is a bot's level or a person's name. Whoever is missing for a game of two is added."""
    if len(words) > MAX_PLAYERS:
        raise CommandError("too_many_players", count=len(words))
    players = [_player(word, language) for word in words]
    if len(players) < 2 and all(player.bot for player in players):
        players.insert(0, Player(_PLAYER.say(language)))
    if len(players) < 2:
        players.append(_player("greedy", language))
    folded = [player.name.casefold() for player in players]
    for seat, player in enumerate(players):
        if folded.count(folded[seat]) > 1:
            if not player.bot:
                raise CommandError("same_name", name=quoted(player.name))
            players[seat] = player._replace(name=f"{player.name} {folded[: seat + 1].count(folded[seat])}")
    return players


def level_words(language: Language) -> str:
    return ", ".join(_LEVEL_NAMES[level].es.lower() if language == "es" else level for level in LEVELS)


def _player(word: str, language: Language) -> Player:
    name = unicodedata.normalize("NFC", word).strip().rstrip(",").strip()
    if level := _LEVEL_BY_WORD.get(name.lower()):
        return Player(_LEVEL_NAMES[level].say(language), level)
    if not 1 <= len(name) <= LONGEST_NAME or printable(name) != name:
        raise CommandError("bad_name", name=quoted(word), most=LONGEST_NAME)
    return Player(name)
