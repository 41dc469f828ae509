"""A club's side doors: a seat that was given back, and joining from a table."""

from tests.weeks.acting import ACTS, Ask, act, happening
from tests.weeks.acts.people import MOST, new_player, not_a_player
from tests.weeks.acts.tables import new_token, tables
from tests.weeks.model.clubs import Club
from tests.weeks.model.games import EVENING
from tests.weeks.model.turns import DAY
from tests.weeks.model.verdicts import only_if, unless


@act(on=tables, again="same", then=["claim_seat", "claim_on_a_new_phone", "start", "play_out"])
def borrow_a_phone(week, who, table):
    """The seat stays its player's, whoever the phone knows."""
    held = table.seat_of(who)
    if not (held and who.player):
        body = {"token": f"{week.dice.getrandbits(128):032x}"}
        yield Ask(
            "POST", f"{table.path}/borrowed", body, unless(held and held.lent, "no seat that was given back")
        )
        held.pass_to(held.player, new_token(table, held.name, body))
        held.lent, table.touched_at = False, week.family.now


@happening(then=["start", "play_out"])
def claim_on_a_new_phone(week):
    """Under the seat's name. They then take one of their own, since the weeks tell people apart by it."""
    lent = [
        (table, seat) for table in tables(week.family) for seat in table.seats if seat.lent and seat.token
    ]
    if not lent or len(week.family.around) > MOST:
        return None
    table, seat = lent[-1]
    phone = new_player(week, seat.name)
    week.send(ACTS["claim_seat"], phone, table, seat.token)
    phone.player.name = week.ask(phone, "PATCH", "/me", name=week.new_name())["name"]
    week.family.names.add(phone.player.name)
    phone.label = f"{phone.player}'s phone 1"
    week.story.append(f"The new {seat.name} is now {phone.player}")
    return table


def not_at_a_clubs_table(week, who, table):
    is_at_one = table.club in week.family.clubs and not table.is_barred(who.player)
    return not_a_player(who) or table.not_seated(who) or unless(is_at_one, "no club of theirs")


@act(on=tables, again="same", then=["let_visitor_in"])
def ask_to_join(week, who, table):
    refused = not_at_a_clubs_table(week, who, table)
    if refused or not (who.player in table.club.members or table.seat_of(who).asks_to_join):
        yield Ask("POST", f"{table.path}/visitors", refused=refused)
        table.seat_of(who).asks_to_join, table.touched_at = True, week.family.now


def visitors(family):
    at_clubs = [table for table in tables(family) if table.club]
    return [
        (table, each)
        for table in at_clubs
        for each in table.players
        if each and each not in table.club.members
    ]


@act(on=visitors, again="same", then=["start", "play_out"])
def let_visitor_in(week, who, table, player):
    """Their games at the club's tables then count."""
    seat = table.seats[table.index_of(player)]
    refused = (
        not_at_a_clubs_table(week, who, table)
        or table.club.not_member(who)
        or only_if(seat.asks_to_join and not table.is_barred(player), "has not asked")
    )
    yield Ask("POST", f"{table.path}/visitors/{player.id}", refused=refused)
    table.club.admit(player)
    seat.asks_to_join, table.touched_at = False, week.family.now


@act(on=tables, again="same", then=["rematch", "sit_down", "leave"])
def keep_as_club(week, who, table):
    """Its players are the members. Its game counts, and so do the rematches that there are."""
    family, group = week.family, [player for player in table.players if player]
    if table.club:
        return
    offered_for = 14 * DAY if table.by_turns else EVENING
    is_tonights = table.result and not table.void and family.now < table.ended_at + offered_for
    have_one = any(2 * len(set(group) & set(club.members)) > len(group) for club in family.clubs)
    refused = (
        not_a_player(who)
        or table.not_seated(who)
        or only_if(table.kind == "friends", "not at this table")
        or only_if(is_tonights and not table.is_rematch, "not tonight's first game")
        or only_if(len(group) > 1 and not have_one, "no new group")
    )
    label = f"the club of {table}"
    link = (yield Ask("POST", f"{table.path}/club", {"name": label}, refused))["club"]
    family.clubs.append(club := Club(label, week.ask(who, "GET", f"/clubs/{link}")["id"], link))
    for player in dict.fromkeys([who.player, *group]):
        club.admit(player)
    kept = table
    while kept:
        kept.club, kept.kind, kept.season, kept.touched_at = club, "club", club.season, family.now
        kept = kept.rematch
    return table


@happening(then=["keep_as_club"])
def play_with_a_newcomer(week):
    """Most of the family have a club already."""
    if not 0 < len(week.family.around) <= MOST or len(week.family.clubs) > 2:
        return None
    host, guest = week.dice.choice(week.family.around).phone, new_player(week)
    week.send(ACTS["open_table"], host)
    week.send(ACTS["sit_by_link"], guest, table := week.family.tables[-1])
    week.send(ACTS["start"], host, table)
    week.send(ACTS["resign"], week.dice.choice([host, guest]), table)
    return table
