"""The model is told whom the cards wait for, and the server is held to its days: reminders and limits."""

from tests.server.clients import eventually
from tests.weeks.model.games import Result
from tests.weeks.model.people import NOBODY


def follow(week):
    for table in week.family.tables:
        if table.state == "playing" and table.seen_at != table.touched_at:
            learn(week, table, week.ask(NOBODY, "GET", table.path))
        if table.state == "playing" and table.by_turns:
            keep_to_the_days(week, table)


def learn(week, table, view):
    table.waiting, table.seen_at = [table.seats[number] for number in view["waiting"]], table.touched_at
    if not (terms := table.by_turns):
        return
    now, chinchon = week.family.now, view["won_by"] == "chinchon"
    table.version, table.first_round = view["version"], view["scores"] if view["sheet"] else None
    if terms.has_low_limit:
        for number, seat in enumerate(table.seats):
            seat.out = view["players"][number]["out"] and not seat.resigned and number not in view["offers"]
        terms.end_holidays([seat for seat in table.seats if seat.out], now)
    if view["phase"] == "over" and terms.has_low_limit:
        winner = view["winner"] if chinchon else None
        table.end(Result(view["scores"], view["placings"], len(view["sheet"]), winner), now)
    elif view["phase"] == "over":
        table.play_out(view["scores"], view["winner"], len(view["sheet"]), chinchon, now)
    else:
        (seat,) = table.waiting
        is_offered = view["phase"] == "results"
        assert is_offered == bool(view["offers"]), f"{table} waits for its results to be read"
        assert not (is_offered and seat.answer), f"{table} asks {seat.name}, who has answered beforehand"
        week.counts["re-entries", "waited for"] += is_offered


def keep_to_the_days(week, table):
    family, terms = week.family, table.by_turns
    reminder_at, due_at = terms.reminder_at(table.still_in), table.due_at(family.up_since)
    (seat,) = table.waiting
    # The server looks for what was due a second ago.
    if reminder_at is not None and family.now > reminder_at + 1:
        week.story.append(f"  {seat.name} is reminded at {table}")
        week.counts["turns", "reminded of"] += 1
        view = once_it_has_moved(week, table)
        assert view["version"] == table.version + 1, f"{table} does more than remind {seat.name}"
        terms.reminded_at, table.version = family.now, view["version"]
    elif due_at is not None and family.now > due_at + 1:
        week.story.append(f"  the limit plays for {seat.name} at {table}")
        week.counts["turns", "played by the limit"] += 1
        terms.note_missed_turn(seat, family.now)
        table.touched_at = family.now
        learn(week, table, once_it_has_moved(week, table))


def once_it_has_moved(week, table):
    """A turn takes two moves, and the server makes them in its own time."""

    def look():
        week.site.ring()
        view = week.ask(NOBODY, "GET", table.path)
        has_drawn = view["phase"] == "playing" and view["players"][view["turn"]]["cards"] > 7
        return view["version"] > table.version and not has_drawn and view

    return eventually(look)
