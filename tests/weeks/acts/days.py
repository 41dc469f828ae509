"""What befalls the server."""

from tests.weeks import checks, later
from tests.weeks.acting import happening
from tests.weeks.acts.tables import finish
from tests.weeks.model.family import DAY, HOUR, MINUTE


@happening(then=["give_seat_back"])
def time_passes(week):
    """Less than a month in all, after which a club whose organisers lost their phones is anyone's."""
    if later.SLEEP_RUNS_THE_CLOCKS:
        timed = [table for table in week.family.tables if table.kind in ("quick", "tournament")]
        for table in timed:
            finish(week, table)
        if not all(table.result for table in timed):
            return
    seconds = week.dice.choice([2 * MINUTE, 2 * MINUTE, 7 * HOUR, 2.5 * DAY])
    seconds = seconds if week.family.now < 25 * DAY else 2 * MINUTE
    week.story[-1] += f": {seconds} s"
    week.pass_time(seconds)
    week.family.everyone_leaves_the_tables()


@happening()
def restart(week):
    week.site.restart(meanwhile=lambda: checks.rebuilt_the_same(week.site))
    week.pass_time(40)  # for half a minute after a start nobody counts as away
    week.family.everyone_leaves_the_tables()
