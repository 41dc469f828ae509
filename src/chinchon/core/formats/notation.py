"""Reading cards as people type and say them.

    cards  = ((ranks suits | suit ranks) [but])*  5, 6 y 7 de copas; escalera de copas del 5 al 7
    ranks  = ([count] rank | range | joker)+   dos sietes; del 4 al 7; 4-5-6
    suits  = suit+                             de oros, espadas y bastos; de oros y el de copas
    but    = (rank | suit | rank suit)+        los reyes menos el de copas; del 3 al 7 de oros sin el 5

Where two readings are both likely, neither is guessed.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from chinchon.core.cards import JOKER, SUITS, Card, ranks_of_pack
from chinchon.core.errors import NotationError, quoted
from chinchon.core.formats.card_words import NUMERALS, Cue, Kind, SpeechError, Word, words_of

MAX_TEXT = 1000

_BREAK = Cue.COMMA | Cue.AND
_THE = (Cue.ARTICLE, Cue.THE | Cue.ARTICLE)
_GROUP_SIZES = {Cue.PAIR: 2, Cue.TRIO: 3, Cue.FOURSOME: 4}
_MOST_TWINS = 2  # of one card, with two packs


def parse_cards(text: str, pack: int = 48) -> list[Card]:
    """Read `1o 12b J`, `as de oros y dos comodines`, `7 de oros, copas y bastos` or `del 4 al 7 de espadas`.

    With a `pack` of 40, a range goes from the 7 to the sota.
    """
    if len(text) > MAX_TEXT:
        raise NotationError("text_too_long", most=MAX_TEXT)
    said = words_of(text)
    if said[-1].cues & (Cue.ANOTHER | Cue.TO):  # it promises a card that never comes
        raise NotationError("not_a_card", text=quoted(said[-1].typed))
    cuts = [0, *(at for at, word in enumerate(said) if Cue.BUT in word.cues), len(said) - 1]
    cards: list[Card] = []
    phrase: list[Card] = []
    stated: int | None = None
    for place, (start, end) in enumerate(pairwise(cuts)):
        words = _with_ranges(_with_counts([*said[start:end], Word(Kind.END)]), pack)
        if place:
            phrase = _without(phrase, words, stated)
        if place < len(cuts) - 2:
            stated = _all_four(words)
        while words[0].kind is not Kind.END:
            cards += phrase
            _carry_suit_on(phrase, words)
            phrase = list(_suit_first(words) if words[0].is_suit else _ranks_first(words))
    return cards + phrase


# Exceptions


def _all_four(words: list[Word]) -> int | None:
    """Makes the "reyes" before a "menos" all four. Gives how many they were said to be, if fewer."""
    last = words[-2:][0]
    if not last.is_rank or not (_are_several(last) or last.cues & (Cue.THESE | Cue.ALL)):
        return None
    words[-2] = last._replace(how_many=len(SUITS))
    return last.how_many if last.how_many != len(SUITS) else None


def _without(phrase: list[Card], words: list[Word], stated: int | None) -> list[Card]:
    """Takes "el de copas" or "el 5 y el 6" from the front of the words, and those cards from the phrase."""
    kept = phrase
    while (word := words[0]).kind is not Kind.END and (kept is phrase or Cue.PADDING not in word.cues):
        size = 2 if word.is_rank and words[1].is_suit and not words[1].cues & _BREAK else 1
        suit = words[size - 1].suit
        any_rank = word.is_suit or (word.text == "one" and len({card.rank for card in phrase}) == 1)
        named = [c for c in kept if (any_rank or c.rank in (word.ranks or [0])) and suit in ("", c.suit)]
        if not named or _are_several(word):
            break
        later_suit = next((other.suit for other in words if other.is_suit), named[0].suit)
        if kept is not phrase and not suit and later_suit != named[0].suit:
            raise SpeechError("bad_exception")  # "menos el 3, el 5 y el 6 de copas"
        kept = [card for card in kept if card not in named]
        del words[:size]
    if kept is phrase or not kept or stated not in (None, len(kept)):
        raise SpeechError("bad_exception")
    return kept


# Counts


def _with_counts(words: list[Word]) -> list[Word]:
    """Each count becomes part of the word that it counts."""
    counted: list[Word] = []
    while words:
        word = words.pop(0)
        in_a_row = bool(counted) and counted[-1].is_rank and not counted[-1].plural and not word.cues
        if word.kind in NUMERALS and _is_count(word, words, in_a_row):
            _refuse_if_maybe_ace(word, words)
            word = words.pop(0)._replace(how_many=word.rank, cues=word.cues)
        elif word.kind in NUMERALS and _announces(word, words[0]):
            raise SpeechError("card_or_count", text=quoted(word.typed))
        elif words and not word.is_suit:
            word = word._replace(how_many=_count_by_cue(word, words))
        counted.append(word)
    return counted


def _is_count(number: Word, rest: Sequence[Word], in_a_row: bool) -> bool:
    """The 2 of "dos 7 de copas" is a count; that of "2 3 4 de copas" is a rank."""
    word = rest[0]
    if word.cues or word.is_suit or word.kind is Kind.END:
        return False
    if word.plural:  # "dos sietes"
        return True
    if number.cues & (Cue.THE | Cue.ONE | Cue.TO | Cue.DASH) or number.text == "uno":
        return False  # "el 2 3 y 4", "uno dos"
    if word.kind is Kind.JOKER:
        return number.rank == 1 and word.text != "j" and not in_a_row
    if number.cues & (Cue.THESE | Cue.ALL) or (number.rank == 1 and word.kind is Kind.NAME):
        return True  # "los cuatro 7", "1 rey"
    if not in_a_row and 1 < number.rank <= len(SUITS) and _is_plural(number, word, rest[1:]):
        return True
    suits, in_sequence = len(_leading_suits(rest[1:])), word.rank == number.rank + 1
    if in_a_row or number.rank > len(SUITS) or (rest[1].is_rank and (in_sequence or not rest[1].cues)):
        return False  # one of a list
    if number.kind is word.kind and in_sequence:
        return False
    if number.rank == suits > 1:
        return True  # "3 7 de oros, copas y bastos"
    if number.kind is word.kind is Kind.DIGITS:
        return False
    mixed = word.kind in NUMERALS and word.kind is not number.kind
    if number.rank == 1 or (mixed and (number.rank <= _MOST_TWINS or not suits)):
        return True  # "dos 7", "one seven"
    if suits == 1 and not in_sequence and (mixed or number.rank <= _MOST_TWINS) and word.rank != number.rank:
        raise NotationError("count_or_rank", text=quoted(f"{number.text} {word.text}"))
    return False


def _is_plural(count: Word, number: Word, rest: Sequence[Word]) -> bool:
    """A number may be its own plural, as "tres" is. That shows when its suits are given one by one."""
    shares = list(takewhile(lambda word: word.is_suit or (word.kind is Kind.NUMBER and word.rank < 3), rest))
    if sum(word.is_suit for word in shares) < 2:
        return False
    if shares[0].cues & (Cue.THE | Cue.ONE if shares[0].is_suit else Cue.COMMA):
        if not shares[0].is_suit and sum(word.rank - 1 if word.rank else 1 for word in shares) < count.rank:
            raise SpeechError("card_or_count", text=quoted(count.typed))  # too few, so "uno" may be an ace
        return True  # "el de oros y el de copas", "uno de oros y otro de copas"
    suits = _leading_suits(rest)
    has_own_ranks = rest[len(suits)].is_rank and not rest[len(suits)].cues & _BREAK  # "de copas el 4"
    a_run = count.kind is number.kind is Kind.NUMBER and number.rank == count.rank + 1
    if a_run and len(suits) - has_own_ranks == count.rank:
        raise SpeechError("card_or_count", text=quoted(count.typed))  # "dos tres de oros y espadas"
    return False


def _refuse_if_maybe_ace(count: Word, rest: Sequence[Word]) -> None:
    """The 1 of "1 sota y rey de oros" or "1 comodín 3 de oros" may be the first of a list."""
    counted, following = rest[:2]
    listed = following.is_rank and following.rank != 1 and not following.cues & (Cue.ARTICLE | Cue.GROUP)
    if count.rank == 1 and listed and (counted.is_rank or following.rank == 3):
        raise SpeechError("card_or_count", text=quoted(count.typed))


def _announces(number: Word, following: Word) -> bool:
    """As the 2 of "me sobran dos: el 4 y el 5 de oros" may."""
    bare = Cue.PADDING in number.cues and not number.cues & (Cue.THE | Cue.ONE)
    return bare and following.is_rank and Cue.COMMA | Cue.ARTICLE in following.cues


def _count_by_cue(word: Word, rest: Sequence[Word]) -> int | None:
    if word.plural and word.cues & (Cue.BOTH | Cue.ALL | Cue.ARTICLE) and word.kind is Kind.JOKER:
        return _MOST_TWINS
    if Cue.BOTH in word.cues or (
        Cue.ALL in word.cues and (word.plural or (not rest[0].is_suit and not rest[0].is_rank))
    ):
        return _MOST_TWINS if Cue.BOTH in word.cues else len(SUITS)
    # "Trío de 7 de oros, 7 de copas y 7 de bastos" names its cards one by one.
    following = next(other for other in rest if not other.is_suit)
    one_by_one = following.rank == word.rank or following.kind is Kind.JOKER
    if word.plural or (Cue.OF in word.cues and not one_by_one and len(_leading_suits(rest)) < 2):
        return next((size for cue, size in _GROUP_SIZES.items() if cue in word.cues), None)
    return None


# Ranges


def _with_ranges(words: list[Word], pack: int) -> list[Word]:
    """Each range, or chain of ranks with dashes, becomes one word."""
    joined: list[Word] = []
    while words:
        word = words.pop(0)
        if Cue.TO in word.cues and word.kind is not Kind.END:  # no rank comes before it
            raise NotationError("bad_range")
        if word.is_rank and not word.plural:
            ranks = [word.rank]
            while words[0].is_rank and words[0].cues == Cue.DASH:
                ranks.append(words.pop(0).rank)
            if len(ranks) == 2 and ranks[0] < ranks[1] and Cue.DASH not in word.cues | words[0].cues:
                ranks = _between(ranks[0], ranks[1], pack)
            elif last := _end_of_range(words):
                ranks[-1:] = _between(ranks[-1], last.rank, pack)
            word = word._replace(ranks=tuple(ranks))
        joined.append(word)
    return joined


def _end_of_range(words: list[Word]) -> Word | None:
    """Takes out "al 7" or "de copas al 7 de copas", leaving the suit once."""
    at = int(words[0].is_suit)
    if not words[at].is_rank or Cue.TO not in words[at].cues:
        return None
    last = words.pop(at)
    if at and words[1].is_suit and not words[1].cues & _BREAK and words.pop(1).suit != words[0].suit:
        raise NotationError("bad_range")
    return last


def _between(first: int, last: int, pack: int) -> list[int]:
    low, high = sorted((first, last))
    ranks = sorted({low, high, *(rank for rank in ranks_of_pack(pack) if low < rank < high)})
    return ranks if first <= last else ranks[::-1]


# Phrases. Each takes its words from the front of the list.


def _carry_suit_on(phrase: Sequence[Card], words: list[Word]) -> None:
    """Gives the 6 that ends "el 5 de copas y el 6" the only suit that it can have."""
    suits, ranks = {card.suit for card in phrase if card != JOKER}, {card.rank for card in phrase}
    goes_on = all(
        word.is_rank and not _are_several(word) and word.rank not in ranks and word.cues & ~_BREAK in _THE
        for word in words[:-1]
    )
    if goes_on and len(suits) == 1:
        words.insert(-1, Word(Kind.SUIT, suit=suits.pop(), text="the same"))


def _ranks_first(words: list[Word]) -> Iterator[Card]:
    """As in "5, 6 y 7 de copas", "los cuatro reyes", "un comodín"."""
    if words[0].kind is Kind.JOKER:
        yield from _cards(words.pop(0), ())
        return
    items = [words.pop(0)]
    while not _are_several(items[-1]) and not words[0].is_suit and words[0].kind is not Kind.END:
        items.append(words.pop(0))
    if _are_several(items[-1]):
        yield from _several(items, words)
        return
    suits = _leading_suits(words)
    if not suits:
        _refuse_without_suit(items)
    # Only a suit spelled out covers several ranks: "10 2o" is more likely a slip for "1o 2o".
    _refuse_without_suit(items[:-1] if len(suits[0].text) == 1 else [])
    del words[: len(suits)]
    ranks = [item for item in items if item.is_rank]
    for item in items:
        yield from _cards(item, [suits[0].suit])
    for suit in suits[1:]:
        _refuse_if_any_of(suit, items[-1])
        for item in ranks[-1:] if Cue.ARTICLE in suit.cues else ranks:  # "el de copas" is one card
            yield from _cards(item, [suit.suit])


def _refuse_if_any_of(suit: Word, rank: Word) -> None:
    """After a card, "un oro" and "todos los oros" are not its rank again, as "el de oros" is."""
    counted = suit.cues & (Cue.ALL | Cue.BOTH) or (Cue.ONE in suit.cues and Cue.ONE not in rank.cues)
    if counted or (suit.cues & (Cue.ONE | Cue.THESE) and Cue.OF not in suit.cues):
        raise SpeechError("cards_unsaid", text=quoted(suit.typed))


def _several(items: Sequence[Word], words: list[Word]) -> Iterator[Card]:
    """As in "dos sietes de copas", "tres reyes: dos de oros y uno de copas"."""
    *others, several = items
    suits = [word.suit for word in _leading_suits(words)]
    del words[: len(suits)]
    suits = suits or _shares(several, words)
    if len(set(suits)) != 1:
        _refuse_without_suit(others)
    for item in others:
        yield from _cards(item, suits[:1])
    yield from _cards(several, suits)


def _shares(several: Word, words: list[Word]) -> list[str]:
    """The suits of "dos de oros y uno de copas", where they add up to the count before them."""
    suits: list[str] = []
    at = 0
    while len(suits) < (several.how_many or 0):
        if words[at].kind is Kind.NUMBER and words[at + 1].is_suit:
            suits += [words[at + 1].suit] * words[at].rank
            at += 2
        elif words[at].is_suit and len(words[at].text) > 1:
            suits.append(words[at].suit)
            at += 1
        else:
            break
    if len(suits) != several.how_many or (at <= 2 and not words[0].cues & Cue.THESE):
        return []
    del words[:at]
    return suits


def _suit_first(words: list[Word]) -> Iterator[Card]:
    """As in "escalera de copas del 4 al 7", "oros: 1, 2 y 3"."""
    suit = words.pop(0)
    items = [*takewhile(lambda word: not word.is_suit and word.kind is not Kind.END, words)]
    if _ends_a_phrase(words[len(items) :]):
        # The last ranks have a suit of their own, and only a single break can show where they start.
        breaks = [at for at, item in enumerate(items) if at and item.cues & _BREAK]
        if len(breaks) != 1 and not (items and items[0].ranks[2:]):
            raise NotationError("suits_unclear")
        items = items[: breaks[0] if breaks else 1]
    items = [*items[:1], *takewhile(lambda word: Cue.GROUP not in word.cues, items[1:])]
    if len(suit.text) == 1 or not any(item.is_rank for item in items):
        raise NotationError("not_a_card", text=quoted(suit.typed))
    del words[: len(items)]
    for item in items:
        yield from _cards(item, [suit.suit])


def _ends_a_phrase(words: Sequence[Word]) -> bool:
    """Whether the first word is the suit of the ranks before it, as against those after it."""
    suit = words[0]
    if not suit.is_suit or suit.cues & (_BREAK | Cue.GROUP):
        return False
    return bool(suit.cues) or len(suit.text) == 1 or not words[1].is_rank


def _leading_suits(words: Sequence[Word]) -> list[Word]:
    """The suits that the rank before `words` has. A letter can only be the first."""
    more = takewhile(lambda at: _is_another_suit(words[at:]), range(1, len(words)))
    return [words[0], *(words[at] for at in more)] if words[0].is_suit else []


def _is_another_suit(words: Sequence[Word]) -> bool:
    """The copas of "el 3 de oros, de copas el 4" is not: it has ranks of its own."""
    suit = words[0]
    if not suit.is_suit or len(suit.text) == 1 or Cue.GROUP in suit.cues:
        return False
    if suit.cues & ~_BREAK != Cue.OF or not words[1].is_rank or words[1].cues not in _THE:
        return True
    return _ends_a_phrase(
        [next(word for word in words[1:] if word.is_suit or word.kind is Kind.END), Word(Kind.END)]
    )


def _cards(word: Word, suits: Sequence[str]) -> list[Card]:
    if word.kind is Kind.JOKER:
        if word.plural and not word.how_many:
            raise NotationError("count_missing", text=quoted(word.text))
        return [JOKER] * (word.how_many or 1)
    if not suits and word.how_many != len(SUITS):
        raise NotationError("suits_missing", text=quoted(word.text))
    suits = suits or SUITS
    if word.plural and not word.how_many and len(suits) == 1:
        raise NotationError("count_missing", text=quoted(word.text))
    count = word.how_many if word.how_many and word.how_many > 1 else len(suits)
    if count != len(suits) and (len(suits) > 1 or count > _MOST_TWINS):
        raise NotationError("suits_count", text=quoted(word.text), count=count, suits=len(suits))
    return [Card(rank, suit) for suit in suits for rank in word.ranks or [word.rank]] * (count // len(suits))


def _are_several(word: Word) -> bool:
    return word.is_rank and (word.plural or (word.how_many or 1) > 1)


def _refuse_without_suit(items: Sequence[Word]) -> None:
    for item in items:
        if item.is_rank:
            raise NotationError("suit_missing", text=quoted(item.text))
