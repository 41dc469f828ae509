"""Quick games, as their players get them."""

from tests.server.clients import ok
from tests.server.playing import choose


def wait(person, players=2, **more):
    return ok(person.ask("POST", "/queue", players=players, **more))


def paired(*people):
    """Their seats at a quick game, by seat."""
    table = [wait(person, len(people)) for person in people][-1]["table"]
    return sorted((person.at(table) for person in people), key=lambda seat: seat.view()["seat"])


def begun(*people):
    """Everyone has had a turn, so the game counts."""
    seats = paired(*people)
    for _ in range(2 * len(seats)):
        mover = seats[seats[0].view()["turn"]]
        ok(mover.move(choose(mover.view()).replace("close", "discard")))
    return seats


def beat(winner, loser):
    """The table of a duel that the loser walked out of."""
    table = begun(winner, loser)[0].table
    ok(loser.at(table).post("/resign"))
    return table


def standing(person):
    return ok(person.ask("GET", "/me"))["standing"]
