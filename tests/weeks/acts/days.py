"""What befalls the server."""

from tests.weeks import checks
from tests.weeks.acting import happening
from tests.weeks.model.family import DAY, HOUR, MINUTE
from tests.weeks.model.people import NOBODY


@happening(then=["give_seat_back"])
def time_passes(week):
    """Less than a month in all, after which a club whose organisers lost their phones is anyone's.

    The server sleeps through an hour or more. It would see two minutes, and the clocks would run.
    """
    timed = [each for each in week.family.tables if each.kind in ("quick", "tournament") and not each.result]
    least = HOUR if timed else 2 * MINUTE
    seconds = week.dice.choice([least, least, 7 * HOUR, 2.5 * DAY])
    seconds = seconds if week.family.now < 25 * DAY else least
    week.story[-1] += f": {seconds} s"
    versions = [week.ask(NOBODY, "GET", table.path)["version"] for table in timed]
    week.pass_time(seconds)
    for table, version in zip(timed, versions, strict=True):
        if table.tournament:
            week.ask(NOBODY, "GET", table.tournament.path)
        view = week.ask(NOBODY, "GET", table.path)
        assert view["version"] == version, f"{table} went on while the server slept"
        assert view["waiting_since"] == week.site.clock(), f"The clock of {table} ran while the server slept"
    everyone_goes_away(week)


@happening()
def restart(week):
    week.site.restart(meanwhile=lambda: checks.rebuilt_the_same(week.site))
    everyone_goes_away(week)


def everyone_goes_away(week):
    """For half a minute after it starts or wakes, nobody counts as away."""
    for _ in range(week.site.servers):
        week.ask(NOBODY, "GET", "/tables")
    week.pass_time(40)
    week.family.everyone_leaves_the_tables()
