"""What the model answers with."""


def unless(condition, reason):
    return None if condition else reason


class NotNow(str):
    """A reason that is about the moment. Any other is about the sender, and must be answered 401 or 403."""


def only_if(condition, reason):
    return None if condition else NotNow(reason)


class AnyOf(frozenset):
    """Equal to each of its values, where chance chooses among them."""

    def __eq__(self, other):
        return frozenset.__eq__(self, other) if isinstance(other, AnyOf) else other in self

    def __ne__(self, other):
        return not self == other

    __hash__ = frozenset.__hash__


class About(float):
    """A time, to the minute."""

    def __eq__(self, other):
        return other is not None and abs(self - other) < 60

    def __ne__(self, other):
        return not self == other

    __hash__ = float.__hash__
