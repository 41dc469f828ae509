from tests.weeks import checks
from tests.weeks.acting import Ask, act
from tests.weeks.acts.people import MOST, new_player, not_a_player
from tests.weeks.model.clubs import Club, Return
from tests.weeks.model.games import RULES
from tests.weeks.model.people import Player
from tests.weeks.model.turns import DAY, MONTH
from tests.weeks.model.verdicts import only_if, unless

FEWEST = 4


def clubs(family):
    return family.clubs


def members(family):
    return [(club, member) for club in family.clubs for member in club.members]


def can_spare(family, club, member):
    """The first club stays large enough to play in."""
    return (
        club is not family.clubs[0]
        or not member.phone
        or sum(bool(each.phone) for each in club.members) > FEWEST
    )


@act(again="same", then=["join"])
def found(week, who):
    if sum(any(each.phone for each in club.members) for club in week.family.clubs) < 2 or not who.player:
        label = week.label("club")
        answer = yield Ask("POST", "/clubs", {"name": label, "id": week.request_id()}, not_a_player(who))
        view = week.ask(who, "PATCH", f"/clubs/{answer['club']}", rules=RULES)
        week.family.clubs.append(club := Club(label, view["id"], answer["club"]))
        club.admit(who.player)
        return club


@act(on=clubs, again="same", then=["join"])
def join(week, who, club):
    if who.player not in club.members:
        link = week.dice.choice([club.link, club.link, club.id, *club.old_links[-1:]])
        is_barred = club.removed.get(who.player) == link or who.player in club.replaced
        refused = (
            not_a_player(who)
            or only_if(link == club.link, "not the present link")
            or unless(not is_barred, "removed from the club")
        )
        yield Ask("POST", f"/clubs/{link}/members", None, refused, who.player in club.people)
        club.admit(who.player)


@act(on=members)
def leave(week, who, club, member):
    if member.phone and can_spare(week.family, club, member) and who.player not in club.organisers - {member}:
        refused = club.not_member(who) or unless(who.player is member, "no organiser")
        yield Ask("DELETE", f"{club.path}/members/{member.id}", None, refused, club.organisers == {member})
        week.family.walk_out(club, member)
        week.try_what_they_could(*member.devices)


@act(on=members)
def remove(week, who, club, member):
    family = week.family
    if who.player is member or not can_spare(family, club, member):
        return
    new_link, refused = week.dice.random() < 0.5, club.not_organiser(who)
    tables, sheets = family.of(club, family.tables), family.of(club, family.sheets)
    case = not refused and (
        member in club.guests,
        any(sheet.keeper is member for sheet in sheets),
        any(table.index_of(member) is not None and not table.result for table in tables),
    )
    path = f"{club.path}/members/{member.id}?new_link={str(new_link).lower()}"
    yield Ask("DELETE", path, None, refused, case)
    family.remove(club, member)
    if new_link:
        learn_link(week, who, club)
    checks.no_trace(family, week.site)
    week.try_what_they_could(*member.devices)


def learn_link(week, who, club):
    link = week.ask(who, "GET", f"/clubs/{club.id}")["club"]
    assert link not in (club.link, *club.old_links), f"The link of {club} has not changed"
    club.change_link(link)


@act(on=clubs, again="same", then=["join"])
def change_link(week, who, club):
    yield Ask("POST", f"{club.path}/link", refused=club.not_organiser(who))
    learn_link(week, who, club)


@act(on=members)
def appoint(week, who, club, member):
    """Or step down. Once its organisers have not been seen for a month, any member may take over."""
    may_inherit = who.player is member and member not in club.organisers and week.family.now > MONTH
    if member not in club.guests and club.organisers != {member} and not may_inherit:
        body = {"organiser": member not in club.organisers}
        yield Ask("PATCH", f"{club.path}/members/{member.id}", body, club.not_organiser(who))
        club.organisers ^= {member}


@act(on=clubs, again="same", then=["start_club_sheet"])
def add_guest(week, who, club):
    if len(club.guests & set(club.members)) < 2 or club.not_member(who):
        name = week.new_name()
        answer = yield Ask("POST", f"{club.path}/guests", {"name": name}, club.not_member(who))
        week.family.names.add(name)
        week.family.players.append(guest := Player(name, answer["player"]))
        club.guests.add(guest)
        club.admit(guest)


@act(on=clubs)
def end_season(week, who, club):
    if week.family.results(club, club.season):
        yield Ask("POST", f"{club.path}/seasons", {"season": club.season}, club.not_organiser(who))
        club.season += 1


@act(on=members, again="new", then=["take_place"])
def offer_place(week, who, club, member):
    if who.player is not member:
        path = f"{club.path}/members/{member.id}/return"
        case = member in club.guests, not member.phone
        answer = yield Ask("POST", path, None, club.not_organiser(who), case)
        club.end_return(member)
        club.returns.append(Return(member, answer["secret"], week.family.now, who))
        if len(week.family.around) <= MOST:
            new_player(week)


@act(
    on=lambda family: [(club, offer) for club in family.clubs for offer in club.returns[-3:]],
    then=["be_forgotten"],
)
def take_place(week, who, club, offer):
    """On a phone that knows another member, only if the two are to become one."""
    family, old, is_known = week.family, offer.member, who.player in club.people
    merge = is_known and week.dice.random() < 0.2 and can_spare(family, club, old)
    if who.player is not old and who.player not in club.replaced and not (offer.ended and is_known):
        good = not (offer.ended or offer.device.removed) and family.now < offer.at + 2 * DAY
        are_two = old in club.guests and family.have_met(club, old, who.player)
        refused = (
            not_a_player(who)
            or only_if(good, "the link has ended")
            or only_if(merge or not is_known, "another member")
            or only_if(not (is_known and are_two), "two people")
        )
        yield Ask("POST", f"{club.path}/return", {"secret": offer.secret, "merge": merge}, refused, is_known)
        family.pass_place(club, old, who.player)
        week.try_what_they_could(*old.devices)
