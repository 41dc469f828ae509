from tests.weeks.acting import Ask, act
from tests.weeks.acts.clubs import clubs
from tests.weeks.acts.tables import tables
from tests.weeks.model.games import Message
from tests.weeks.model.verdicts import unless


def something(week):
    return {"text": week.label("hola"), "id": week.request_id()}


@act(on=clubs, again="same")
def write_in_club(week, who, club):
    body = something(week)
    yield Ask("POST", f"{club.path}/messages", body, club.not_member(who))
    club.messages.append(Message(body["text"], who.player))


@act(on=tables, again="same", then=["claim_seat"])
def write_at_table(week, who, table):
    body = something(week)
    refused = table.not_seated(who) or unless(table.kind != "quick", "not among strangers")
    yield Ask("POST", f"{table.path}/messages", body, refused)
    table.messages.append(Message(body["text"], table.seat_of(who).player or who))
