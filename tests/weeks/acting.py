"""How an act is declared.

    @act(on=tables, then=["resign", "play_out"])
    def start(week, who, table):
        yield Ask("POST", f"{table.path}/start", refused=table.not_host(who) or table.not_in("lobby"))
        table.started = True

Up to its `yield` an act only reads the model, since it is run for every sender and target. It returns early
where it makes no sense. The rest runs if it was allowed: it gets the answer and changes the model. It may
return a room that it made, in which one of the acts in `then` is likely to follow.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

ACTS, UPLOADS = {}, {}
# At a table by turns, these follow any act in the place of its `then`.
NEXT_BY_TURNS = {
    "lobby": ["accept"] * 4 + ["sit_by_link"] * 3 + ["sit_by_code", "free_seat", "start", "days_pass"],
    "playing": ["take_turns"] * 4
    + [
        "answer_beforehand",
        "go_on_holiday",
        "end_holiday",
        "days_pass",
        "days_pass",
        "close",
        "close",
        "resign",
    ],
    "over": ["rematch", "rematch", "keep_as_club", "say_who_it_was", "end_season"],
}


@dataclass
class Ask:
    method: str
    path: str
    body: dict | None = None
    refused: str | None = None
    # Each case is chosen as often as any other, however few senders and targets have it.
    case: object = None
    # For the few requests that take effect although they are answered with an error.
    status: int | None = None
    # A seat whose person does not open the table first.
    away: object = None


@dataclass
class Act:
    run: Callable
    on: Callable | None
    then: Sequence[str] = ()
    again: str = "refused"
    told: int | None = None  # how much of its target a story names

    @property
    def name(self):
        return self.run.__name__

    def __repr__(self):
        return self.name


def act(on=lambda family: [()], then=(), again="refused"):
    """`on` gives the targets: each a room, or a tuple that begins with one.

    Sent `again`, it changes nothing, and is "refused" or not, or gets the "same" answer. A "new" one does
    another of the same, and is not repeated.
    """

    def declare(run):
        ACTS[run.__name__] = Act(run, on, then, again)
        return run

    return declare


def happening(then=()):
    """What nobody can be refused: a plain function of the week."""
    return act(None, then)


def upload(run):
    """An act that is not chosen: a device has it waiting, and sends it when it is back."""
    UPLOADS[run.__name__] = Act(run, None, again="same", told=1)
    return UPLOADS[run.__name__]


def latest(rooms, count=6):
    return [room for room in rooms if room not in rooms[-count:]][:1] + rooms[-count:]
