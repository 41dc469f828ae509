from tests.hosts.conftest import pocket_api
from tests.hosts.pocket import Worker
from tests.server.clients import ok
from tests.weeks import later
from tests.weeks.acting import Ask, act, happening, latest
from tests.weeks.acts.clubs import clubs
from tests.weeks.acts.people import SOMEBODY_ELSES, not_a_player
from tests.weeks.model.games import RULES, Round, Seat, Sheet
from tests.weeks.model.people import NOBODY, Token
from tests.weeks.model.verdicts import only_if, unless

SCORING = ["add_round", "add_round", "add_round", "add_round", "correct_round", "sheet_rematch"]


def sheets(family):
    return latest(family.sheets)


def guests(week, count):
    """Typed names, which belong to nobody."""
    return [
        f"{name} {week.dice.randrange(100, 1000)}" for name in ("Tía", "Tío", "Yaya", "Nene", "Primo")[:count]
    ]


def new_sheet(week, sheet_id, seats, **facts):
    assert sheet_id not in [sheet.id for sheet in week.family.sheets], "No new sheet was begun"
    sheet = Sheet(week.label("sheet"), sheet_id, seats, touched_at=week.family.now, **facts)
    sheet.tokens += filter(None, [sheet.token])
    sheet.people |= {sheet.keeper, *(seat.player for seat in seats)} - {None}
    week.family.sheets.append(sheet)
    week.story[-1] += f" -> {sheet}"
    return sheet


def given(noun, who, ticket):
    """The token also stands for whoever it is lent to."""
    return Token(f"{noun} token given to {who}", ticket["token"], devices=[who] if who.player else [])


def some_round(week, sheet, round_id, may_win):
    """Points are few, so that totals are often equal."""
    closer = week.dice.randrange(len(sheet.seats))
    if may_win and week.dice.random() < 0.2:
        return Round(round_id, [0] * len(sheet.seats), closer, chinchon=True)
    points = [
        week.dice.choice([-10, 2] if seat == closer else [2, 14, 26]) for seat in range(len(sheet.seats))
    ]
    return Round(round_id, points, closer)


def written(row):
    return {"points": row.points, "closer": row.closer, "chinchon": row.chinchon}


@act(again="new", then=SCORING)
def start_sheet(week, who):
    """A keeper who writes their own name is that player."""
    seats = [Seat(name) for name in guests(week, week.dice.randint(2, 3))]
    seats += [Seat(who.player.name, who.player)] if who.player else []
    ticket = yield Ask("POST", "/sheets", {"players": [seat.name for seat in seats], "rules": RULES})
    return new_sheet(week, ticket["sheet"], seats, keeper=who.player, token=given("sheet", who, ticket))


@act(on=clubs, again="same", then=SCORING)
def start_club_sheet(week, who, club):
    if len(club.members) > 1:
        members = week.dice.sample(club.members, week.dice.randint(2, min(4, len(club.members))))
        body = {"members": [member.id for member in members]}
        answer = yield Ask(
            "POST", f"{club.path}/sheets", body, club.not_member(who), who.player in club.organisers
        )
        for blank in week.family.of(club, week.family.sheets):
            if blank.id == answer["sheet"] and not blank.rounds and not blank.result:
                return blank  # the same one, asked for again
        seats = [Seat(member.name, member) for member in members]
        return new_sheet(week, answer["sheet"], seats, club=club, keeper=who.player)


@act(on=sheets, again="same", then=SCORING)
def add_round(week, who, sheet):
    row = some_round(week, sheet, week.request_id(), may_win=True)
    refused = (
        sheet.not_keeper(who)
        or only_if(not sheet.result, "the game is over")
        or only_if(not sheet.rematch, "another game has begun")
    )
    body = written(row) | {"id": row.id, "after": sheet.rounds[-1].id if sheet.rounds else ""}
    yield Ask("POST", f"{sheet.path}/rounds", body, refused)
    sheet.rounds.append(row)
    sheet.add_up(week.family.now)


def may_move_its_end(sheet):
    """A later stage of a tournament may have been drawn from it."""
    return not sheet.tournament and not (sheet.club and later.A_RETYPED_END_MOVES_SEASON)


@act(on=sheets, again="same")
def correct_round(week, who, sheet):
    if sheet.rounds and not sheet.paper:
        index = week.dice.randrange(len(sheet.rounds))
        row = some_round(week, sheet, sheet.rounds[index].id, may_win=index == len(sheet.rounds) - 1)
        moves_end = sheet.rounds[index].chinchon != row.chinchon and len(sheet.rounds) < RULES["rounds"]
        if moves_end and not may_move_its_end(sheet):
            return
        case = sheet.club and sheet.season not in (None, sheet.club.season)
        yield Ask("PUT", f"{sheet.path}/rounds/{row.id}", written(row), sheet.not_keeper(who), case)
        sheet.rounds[index] = row
        sheet.add_up(week.family.now)


@act(on=sheets, then=["add_round"])
def remove_round(week, who, sheet):
    if sheet.rounds and not sheet.paper and (may_move_its_end(sheet) or not sheet.result):
        yield Ask("DELETE", f"{sheet.path}/rounds/{sheet.rounds[-1].id}", refused=sheet.not_keeper(who))
        sheet.rounds.pop()
        sheet.add_up(week.family.now)


def some_totals(week, sheet):
    """With one winner."""
    totals = [week.dice.choice([20, 30, 40]) for _ in sheet.seats]
    totals[week.dice.randrange(len(totals))] = week.dice.choice([4, 10])
    return totals


@act(on=sheets, again="same", then=["sheet_rematch"])
def copy_from_paper(week, who, sheet):
    if not sheet.rounds and not sheet.rematch:
        totals = some_totals(week, sheet)
        body = {"totals": totals, "rounds": RULES["rounds"]}
        yield Ask("PUT", f"{sheet.path}/result", body, sheet.not_keeper(who), bool(sheet.paper))
        sheet.paper = totals
        sheet.add_up(week.family.now)


@act(on=sheets, again="same", then=[*SCORING, "resume"])
def sheet_rematch(week, who, sheet):
    if sheet.tournament or sheet.rematch:
        return
    all_may = not (sheet.club and any(seat.player in sheet.club.removed for seat in sheet.seats))
    refused = sheet.not_keeper(who) or only_if(all_may, "one of them was removed")
    answer = yield Ask("POST", f"{sheet.path}/rematch", None, refused, sheet.state)
    keeper = who.player if sheet.club else sheet.keeper
    seats = [Seat(seat.name, seat.player) for seat in sheet.seats]
    sheet.rematch = new_sheet(week, answer["sheet"], seats, club=sheet.club, keeper=keeper, token=sheet.token)
    return sheet.rematch


@act(on=sheets, again="same", then=["add_round"])
def resume(week, who, sheet):
    if sheet.rematch and not sheet.result:
        yield Ask("POST", f"{sheet.path}/resume", refused=sheet.not_keeper(who))
        sheet.latest.rematch, sheet.rematch = sheet, None


@act(on=sheets, again="same")
def claim_sheet(week, who, sheet):
    """Whoever has been lent the pen may try."""
    if sheet.token and not sheet.tournament and who is not sheet.token:
        unowned = sheet.keeper in (None, who.player)
        body, status = {"token": sheet.token.token}, None if unowned else SOMEBODY_ELSES
        yield Ask("PUT", f"/me{sheet.path}", body, not_a_player(who) or sheet.token.dead, unowned, status)
        sheet.token.devices.append(who)
        if unowned:
            sheet.keeper = who.player
            sheet.people.add(who.player)


@happening(then=["send_sheet_up"])
def keep_sheet_offline(week):
    names = guests(week, 3)
    with pocket_api(worker := Worker()) as pocket:
        ticket = ok(pocket.post("/api/sheets", json={"players": names, "rules": RULES}))
        sheet = Sheet(week.label("sheet"), ticket["sheet"], [Seat(name) for name in names])
        sheet.tokens.append(token := given("sheet", NOBODY, ticket))
        sheet.token, headers = token, {"Authorization": f"Bearer {token.token}"}
        for number in range(week.dice.randint(1, RULES["rounds"])):
            sheet.rounds.append(row := some_round(week, sheet, f"offline{number}", may_win=False))
            ok(pocket.post(f"/api{sheet.path}/rounds", json=written(row) | {"id": row.id}, headers=headers))
    week.family.unsent[sheet] = {key: worker.rooms[sheet.id][key] for key in ("format", "entries")}
    return sheet


@act(on=lambda family: family.unsent, again="same", then=["claim_sheet", "add_round"])
def send_sheet_up(week, who, sheet):
    yield Ask(
        "PUT", f"{sheet.path}/entries", week.family.unsent[sheet], unless(who is sheet.token, "not its token")
    )
    del week.family.unsent[sheet]
    week.family.sheets.append(sheet)
    sheet.add_up(week.family.now)
