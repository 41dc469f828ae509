"""The kinds of table, and what the people at each may do beyond playing their own cards."""

from typing import Literal, get_args

from chinchon.rooms.refusals import RefusalError

Kind = Literal["friends", "club", "daily", "public", "quick", "tournament", "record"]
Power = Literal[
    "lend_seat",  # whoever gets the new token sees that hand
    "rename",  # a name is free text
    "chat",
    "hints",
    "hand_over",
    "stand_in",
    "pause",
    "pace",
    "portrait",  # each change makes the move on its way stale
    "rematch",
]

POWERS: dict[Kind, tuple[Power, ...]] = {
    "friends": get_args(Power),
    "club": get_args(Power),
    "daily": ("rename", "chat", "pause", "pace", "portrait", "rematch"),
    "public": ("hints", "hand_over", "stand_in", "pause", "pace", "portrait", "rematch"),
    # At these two only the clock has any power over a rival.
    "quick": ("rematch",),
    "tournament": ("chat", "portrait"),
    "record": (),  # it came from a device, and was over by then
}
# Where being away is normal, it gives nobody a power over a seat. Nor does anyone watch the bots play.
_ONLY_LIVE: tuple[Power, ...] = ("lend_seat", "stand_in", "pace")


def powers_at(kind: Kind, by_turns: bool) -> tuple[Power, ...]:
    return tuple(power for power in POWERS[kind] if power not in _ONLY_LIVE) if by_turns else POWERS[kind]


def check_power(kind: Kind, powers: tuple[Power, ...], power: Power) -> None:
    if power in powers:
        return
    if power in ("chat", "hints"):
        raise RefusalError("phrases_only" if power == "chat" else "no_hints")
    if kind in ("public", "quick"):
        raise RefusalError("not_in_quick_game" if power in POWERS["public"] else "not_among_strangers")
    raise RefusalError("not_at_this_table")
