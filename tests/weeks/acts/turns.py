"""The doors to a table by turns, and what is done only there. The rest is in `tables`."""

from tests.server.playing import choose
from tests.weeks import waiting
from tests.weeks.acting import Ask, act, latest
from tests.weeks.acts.clubs import clubs
from tests.weeks.acts.tables import name_of, new_table, seat, tables
from tests.weeks.model.games import RULES, Seat
from tests.weeks.model.people import NOBODY
from tests.weeks.model.turns import DAY, MINUTE, ByTurns
from tests.weeks.model.verdicts import only_if, unless

LOW_LIMIT = {"limit": 35, "reentries": 1, "reentry_min_players": 2}  # most rounds put someone over it
TO_THE_END = 1000


def by_turns(family):
    """And a live table, where none of this is allowed."""
    live = [table for table in family.tables if table.seats and not table.by_turns]
    return latest([table for table in family.tables if table.seats and table.by_turns]) + live[-1:]


def some_terms(week):
    return {"seats": week.dice.choice([2, 3, 3]), "days": week.dice.choice([None, 1, 3])}


@act(on=lambda family: [(), *family.clubs], again="new")
def open_by_turns(week, who, club=None):
    """A club's has a low limit. One of friends may become a club, which would keep its rules."""
    name, terms = name_of(week, who), some_terms(week)
    body = {"name": name, "by_turns": True, **terms, "rules": RULES}
    body |= {"club": club.id, "seats": 3, "rules": RULES | LOW_LIMIT} if club else {}
    ticket = yield Ask("POST", "/tables", body, club and club.not_member(who))
    facts = {"club": club, "kind": "club"} if club else {}
    table = new_table(
        week, ticket["table"], by_turns=ByTurns(body["seats"], body["days"], bool(club)), **facts
    )
    return seat(week, table, who, name, ticket)


@act(on=tables, again="new")
def make_it_by_turns(week, who, table):
    """Whoever is not there to see it is asked first."""
    if table.by_turns or any(each.rematch is table for each in week.family.tables):
        return
    size, days = max(2, len(table.seats) + week.dice.randint(0, 1)), some_terms(week)["days"]
    body = {"by_turns": True, "seats": size, "days": days, "rules": RULES}
    yield Ask("PUT", f"{table.path}/setup", body, table.not_host(who) or table.not_in("lobby"))
    for each in table.seats:
        each.invited = not table.is_connected(each)
    table.by_turns, table.touched_at = ByTurns(size, days, waiting_since=table.opened_at), week.family.now
    table.start_if_full(week.family.now)


def open_for_the_club(week, who, club, answer, terms, invited=()):
    facts = {"club": club, "kind": "club", "by_turns": ByTurns(terms["seats"], terms["days"])}
    table = seat(week, new_table(week, answer["table"], **facts), who, who.player.name)
    for member in invited:
        table.sit(Seat(member.name, member, invited=True))
    return table


def hosts(who, table):
    return table.state == "lobby" and table.host and table.seat_of(who) is table.host


@act(on=clubs, again="same")
def open_in_club(week, who, club):
    """While one of theirs waits for people, that one might be given again."""
    if not any(hosts(who, table) and not table.awaited for table in week.family.by_turns(club)):
        terms = some_terms(week)
        answer = yield Ask("POST", f"{club.path}/turns", terms, club.not_member(who))
        return open_for_the_club(week, who, club, answer, terms)
    return None


@act(on=clubs, again="same")
def challenge(week, who, club):
    """One among the same people is given again, whoever made it. Nobody is pestered."""
    family, terms = week.family, some_terms(week)
    others = [each for each in club.people if each is not who.player and not each.forgotten]
    rivals = week.dice.sample(others, min(len(others), week.dice.randint(1, 2)))
    terms["seats"], theirs = max(terms["seats"] - 1, len(rivals) + 1), family.by_turns(club)
    same = [
        table
        for table in theirs
        if len(table.seats) == len(rivals) + 1
        and set(table.players) == {who.player, *rivals}
        and (not table.started or family.now < table.opened_at + 10 * MINUTE)
    ]
    if not rivals or any(table.started or (len(table.accepted) == 1 and hosts(who, table)) for table in same):
        return None
    lobbies = [table for table in theirs if not table.started]
    unanswered = [each.player for table in lobbies if hosts(who, table) for each in table.awaited]
    today = [table for table in lobbies if who.player in table.people and family.now < table.opened_at + DAY]
    refused = (
        club.not_member(who)
        or only_if(set(rivals) <= set(club.members), "no present member")
        or only_if(not set(rivals) & club.guests, "has no phone")
        or only_if(same or not set(rivals) & set(unanswered), "challenged already")
        or only_if(same or all(sum(each in it.people for it in today) < 3 for each in rivals), "enough today")
    )
    body = terms | {"members": [each.id for each in rivals]}
    answer = yield Ask("POST", f"{club.path}/turns", body, refused, bool(same))
    if same:
        assert answer["table"] in [table.id for table in same], f"{who} is not led to any of {same}"
        return next(table for table in same if table.id == answer["table"])
    return open_for_the_club(week, who, club, answer, terms, rivals)


@act(on=by_turns, again="same")
def accept(week, who, table):
    """Someone who has been removed from the club has lost the invitation."""
    own, is_barred = table.seat_of(who), table.is_barred(who.player)
    if (own and own.invited) or is_barred:
        body = {"name": own.name if own else who.player.name, "contribution": week.request_id()}
        yield Ask("POST", f"{table.path}/seats", body, unless(not is_barred, "removed from the club"))
        table.accept(own, week.family.now)


@act(on=by_turns)
def take_turns(week, who, table):
    """Others try to make the first move. Then each comes alone, sees what they missed, and plays."""
    if not table.by_turns or table.state != "playing":
        return
    view = week.peek(table)
    refused = table.not_seated(who) or only_if(table.seat_of(who) in table.waiting, "out of turn")
    move = week.dice.choice(["reenter", "retire"]) if view["offers"] else "draw"
    body = {"move": move, "version": view["version"], "id": week.request_id()}
    case = bool(view["offers"]), table.seat_of(who) in table.holidays, bool(table.holidays)
    answer = yield Ask("POST", f"{table.path}/moves", body, refused, case)
    finish_turn(week, who, table, view, answer)
    for _ in range(week.dice.choice([0, 1, 2, TO_THE_END])):
        if table.result or not (who := table.opener(table.waiting[0])):
            break
        view = catch_up(week, who, table)
        finish_turn(week, who, table, view, play(week, who, table, view))


def play(week, who, table, view):
    return week.ask(who, "POST", f"{table.path}/moves", move=choose(view), version=view["version"])


def finish_turn(week, who, table, before, view):
    own = table.seat_of(who)
    own.rounds_seen = len(before["sheet"])
    if len(view["hand"]) > 7 and view["phase"] == "playing":
        view = play(week, who, table, view)
    table.by_turns.note_move(own, week.family.now)
    table.touched_at = week.family.now
    waiting.learn(week, table, view)
    week.settle()


def catch_up(week, who, table):
    *earlier, view = week.ask(who, "GET", f"{table.path}/since")["views"]
    shown = {len(each["sheet"]) for each in (*earlier, view) if each["phase"] == "results" and each["result"]}
    missed = set(range(table.seat_of(who).rounds_seen + 1, len(view["sheet"]) + 1))
    assert missed <= shown, f"{who} is shown the show-downs {shown} of {table}, and missed {missed}"
    assert view["version"] == table.version and not any(each["legal_moves"] for each in earlier)
    week.counts["show-downs", "caught up on"] += len(missed)
    return view


@act(on=by_turns, again="same")
def answer_beforehand(week, who, table):
    own, answer = table.seat_of(who), week.dice.choice(["reenter", "reenter", "retire", None])
    if own and own.answer == answer and table.by_turns:
        return
    refused = table.not_by_turns(who) or (table.not_playing(who) if table.started else None)
    is_offered = not refused and own in table.waiting and bool(week.peek(table)["offers"])
    yield Ask("PUT", f"{table.path}/reentry", {"answer": answer}, refused, is_offered)
    own.answer, table.touched_at = answer, week.family.now
    if is_offered and answer:
        table.by_turns.wait_afresh(week.family.now)


@act(on=by_turns, again="same")
def go_on_holiday(week, who, table):
    if table.by_turns and table.seat_of(who) not in table.holidays:
        yield Ask("POST", f"{table.path}/pause", None, table.not_playing(who), bool(table.holidays))
        table.holidays.add(table.seat_of(who))
        table.touched_at = week.family.now


@act(on=by_turns, again="new")
def end_holiday(week, who, table):
    """One's own. Anyone else who is still in ends them all."""
    if table.holidays:
        own = table.seat_of(who)
        yield Ask("DELETE", f"{table.path}/pause", None, table.not_playing(who), own in table.holidays)
        table.by_turns.end_holidays([own] if own in table.holidays else table.seats, week.family.now)
        table.touched_at = week.family.now


@act(on=by_turns, again="same")
def close(week, who, table):
    if not (table.by_turns and table.void):
        yield Ask("POST", f"{table.path}/close", refused=table.cannot_close(who, week.family.now))
        scores, own = week.ask(NOBODY, "GET", table.path)["scores"], table.seats.index(table.seat_of(who))
        table.by_turns.is_closed, table.touched_at = True, week.family.now
        table.play_out(scores, own, 0, False, week.family.now)
