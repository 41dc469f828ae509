"""Cards as players say them."""

from collections.abc import Sequence

from chinchon.core.cards import Card
from chinchon.core.wording import Text

SUIT_NAMES = {
    "o": Text("coins", "oros"),
    "c": Text("cups", "copas"),
    "e": Text("swords", "espadas"),
    "b": Text("clubs", "bastos"),
    "": Text("joker", "comodín"),
}
RANK_NAMES = {
    1: Text("ace", "as"),
    10: Text("jack", "sota"),
    11: Text("knight", "caballo"),
    12: Text("king", "rey"),
}
AND, OR = Text("and", "y"), Text("or", "o")


def spoken(cards: Sequence[Card], joined: Text = AND) -> Text:
    """As in "the 4 and the 7 of coins": a suit or a rank that all the cards share is named once."""
    ranks, suits = map(set, zip(*cards, strict=True))
    one_suit, one_rank = len(suits) == 1 < len(ranks), len(ranks) == 1 < len(suits)
    names = [
        _spoken(card, with_rank=not one_rank or place == 1, with_suit=not one_suit or place == len(cards))
        for place, card in enumerate(cards, 1)
    ]

    def listed(language: int) -> str:
        *first, last = (name[language] for name in names)
        return f"{', '.join(first)} {joined[language]} {last}" if first else last

    return Text(listed(0), listed(1))


def _spoken(card: Card, with_rank: bool, with_suit: bool) -> Text:
    suit, article = SUIT_NAMES[card.suit], "la" if card.rank == 10 else "el"
    if not card.rank:
        return Text(f"the {suit.en}", f"el {suit.es}")
    rank = RANK_NAMES.get(card.rank, Text(str(card.rank), str(card.rank)))
    if not with_rank:
        return Text(f"that of {suit.en}", f"{article} de {suit.es}")
    name = Text(f"the {rank.en}", f"{article} {rank.es}")
    return Text(f"{name.en} of {suit.en}", f"{name.es} de {suit.es}") if with_suit else name
