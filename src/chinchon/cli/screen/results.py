"""The end of a round: what each player showed, laid off and scored."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from rich.text import Text as Styled

from chinchon.cli.screen.presenter import Parts, Presenter, loose_before_laying_off
from chinchon.cli.words import BONUS_CLOSES, loose_close
from chinchon.core.hands.arranging import worth
from chinchon.core.hands.groups import is_group, spread
from chinchon.core.hands.showdown import Settlement
from chinchon.core.rules import Rules
from chinchon.core.wording import Text

_NOT_CLOSED = Text(
    "The round ends with no close: everyone counts their loose cards.",
    "La ronda acaba sin que nadie cierre: cada cual cuenta sus sueltas.",
)
_LAID_OFF = Text("{name} lays off {card} on {group} ({owner}).", "{name} coloca {card} en {group} ({owner}).")


def how_it_closed(settlement: Settlement, rules: Rules) -> Text:
    """To follow the verb."""
    assert settlement.close
    points = worth(loose_before_laying_off(settlement, 0), rules)
    return BONUS_CLOSES.get(settlement.close) or loose_close(points)


def results(settlement: Settlement, names: Sequence[str], paint: Presenter) -> Parts:
    """What follows the word that someone closed. `names` are in the settlement's order."""
    if not settlement.close:
        yield paint.phrase(_NOT_CLOSED, "bold")
    yield from paint.show_down(settlement, names, _lay_offs(settlement, names, paint))


def _lay_offs(settlement: Settlement, names: Sequence[str], paint: Presenter) -> Iterator[Styled]:
    table = [list(shown.groups) for shown in settlement.hands]
    for (hand, owner, number), steps in groupby(settlement.lay_offs, attrgetter("hand", "owner", "group")):
        group, cards = table[owner][number], [step.card for step in steps]
        yield paint.phrase(
            _LAID_OFF, name=names[hand], card=paint.small(cards), group=paint.group(group), owner=names[owner]
        )
        grown = (*group, *cards)
        # A record is not judged again, so it may hold a lay-off that today's referee would refuse.
        table[owner][number] = spread(grown, paint.rules) if is_group(grown, paint.rules) else grown
