"""What befalls the server."""

from tests.server.clients import eventually
from tests.weeks import checks
from tests.weeks.acting import happening
from tests.weeks.acts.tables import can_be_played, play
from tests.weeks.model.family import LONGEST_GAP
from tests.weeks.model.games import lowest, without
from tests.weeks.model.notices import ARRIVING
from tests.weeks.model.people import NOBODY
from tests.weeks.model.turns import DAY, HOUR, MINUTE, MONTH


def with_a_clock(family):
    return [each for each in family.tables if each.kind in ("quick", "tournament") and not each.result]


@happening(then=["give_seat_back"])
def time_passes(week):
    """The server sleeps through an hour or more. It would see two minutes, and the clocks would run."""
    least = HOUR if with_a_clock(week.family) else 2 * MINUTE
    leap(week, week.dice.choice([least, least, 7 * HOUR, 2.5 * DAY]))


@happening()
def days_pass(week):
    """As far as a reminder, a limit or a month. The limit plays only on a server that then stays awake."""
    family = week.family
    waiting = [table for table in family.tables if table.by_turns and table.seats and not table.result]
    for _ in range(week.dice.randint(1, 2)):
        leap(week, week.dice.choice([13 * HOUR, 2.2 * DAY, 3.1 * DAY, MONTH + HOUR]))
        if not with_a_clock(family) and week.dice.random() < 0.7:
            stay_awake(week)
    return waiting[-1] if waiting else None


def stay_awake(week):
    week.story.append("  the server is awake for an hour")
    week.site.ring()
    for _ in range(HOUR // (LONGEST_GAP - 10) + 1):
        week.pass_time(LONGEST_GAP - 10)
        week.site.ring()
        week.settle()


def leap(week, seconds):
    timed = with_a_clock(week.family)
    week.pass_time(ARRIVING + 1)  # or a notice that waits so long might go out after a reminder, or before
    week.settle()
    week.story.append(f"  {seconds / HOUR:.2f} hours go by")
    versions = [week.ask(NOBODY, "GET", table.path)["version"] for table in timed]
    week.pass_time(seconds)
    for table, version in zip(timed, versions, strict=True):
        if table.tournament:
            week.ask(NOBODY, "GET", table.tournament.path)
        view = week.ask(NOBODY, "GET", table.path)
        assert view["version"] == version, f"{table} went on while the server slept"
        assert view["waiting_since"] == week.site.clock(), f"The clock of {table} ran while the server slept"
    week.site.ring()
    week.settle()
    everyone_goes_away(week)


@happening(then=["sign_up", "sign_up", "bring_back", "draw"])
def the_clocks_run(week):
    """At one table of a tournament the rest may play without someone. Nobody comes to any other."""
    family = week.family
    timed = with_a_clock(family)
    if not timed or not all(each.tournament for each in timed):
        return None
    table = week.dice.choice(timed)
    everyone_goes_away(week)
    if can_be_played(table) and week.dice.random() < 0.7:
        play_without(week, table, week.dice.choice([seat for seat in table.seats if not seat.resigned]))
    week.pass_time(3 * MINUTE)
    family.everyone_leaves_the_tables()
    for each in [each for each in timed if not each.result]:
        week.story.append(f"  nobody is at {each}")
        week.ask(NOBODY, "GET", each.tournament.path)
        eventually(lambda each=each: week.ask(NOBODY, "GET", each.path)["phase"] == "over")
        each.desert(family.now)
    return table.tournament


def play_without(week, table, away):
    """They miss a turn, and a bot plays for them to the end."""
    week.story.append(f"  {table} goes on without {away.name}")
    week.counts["absentees", "played for"] += 1
    index = table.seats.index(away)
    there = [table.opener(seat) for seat in table.seats if seat is not away and not seat.resigned]

    def look():
        week.ask(NOBODY, "GET", table.tournament.path)  # which finds the clocks that have run out
        return [week.open(who, table) for who in there][-1]

    def is_held_up(view):
        return view["waiting"] in ([], [index])

    look()
    while (view := play(week, table, 2000, is_held_up, but=index))["phase"] != "over":
        # Once the clock has drawn it throws at once, and any time that passed would be the next player's.
        is_under_way = view["players"][index]["stand_in"] or view["players"][index]["cards"] > 7
        for _ in range(0 if is_under_way else 3):
            week.pass_time(21)
            look()
        week.site.wind(table.id)
        eventually(lambda version=view["version"]: look()["version"] > version)
    totals = without(
        view["scores"], [at for at, seat in enumerate(table.seats) if seat is away or seat.resigned]
    )
    best = [at for at, total in enumerate(totals) if total == totals[lowest(totals)]]
    chinchon = view["won_by"] == "chinchon"
    assert chinchon or view["winner"] in best, f"Seat {view['winner']} wins {table} with {view['scores']}"
    table.play_out(totals, view["winner"], len(view["sheet"]), chinchon, week.family.now, [away])


@happening()
def restart(week):
    week.site.restart(meanwhile=lambda: checks.rebuilt_the_same(week.site))
    week.family.up_since = week.family.now
    everyone_goes_away(week)


def everyone_goes_away(week):
    """For half a minute after it starts or wakes, nobody counts as away."""
    for _ in range(week.site.servers):
        week.ask(NOBODY, "GET", "/tables")
    week.pass_time(40)
    week.family.everyone_leaves_the_tables()
