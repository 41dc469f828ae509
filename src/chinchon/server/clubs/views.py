"""A club as its members see it, and the little that its link shows to others."""

from typing import Literal

from typing_extensions import TypedDict

from chinchon.rooms.names import ANONYMOUS, told_apart
from chinchon.rooms.score_views import RulesView, rules_view
from chinchon.server.clubs import results, season
from chinchon.server.clubs.refusals import ClubRefusalError
from chinchon.server.clubs.roll import Roll

PAST_GAMES = 20


class ClubId(TypedDict):
    club: str  # its link: whoever has it can join


class ClubName(ClubId):
    id: str  # what its tables and sheets call it
    name: str


class Likeness(TypedDict):
    name: str
    portrait: str | None


class TableGlimpse(TypedDict):
    state: Literal["lobby", "playing"]
    players: list[Likeness]
    room: bool  # another person can sit down


class OpenGame(TableGlimpse):
    table: str | None
    sheet: str | None  # one of the two
    own: bool  # the asker has a seat there, or keeps the sheet


class Tonight(TypedDict):
    version: int  # it changes with the members, the name, the rules, the link and the season
    here: list[str]
    open: list[OpenGame]  # oldest first


class ClubMember(Likeness):
    player: str
    organiser: bool
    guest: bool  # has no phone
    let_back_at: float | None
    let_back_by: str | None  # a name


class SeasonTable(TypedDict):
    season: int
    began_at: float
    standings: list[season.Ranked]  # best first


class ClubFacts(ClubName, SeasonTable):
    player: str  # the asker
    rules: RulesView
    members: list[ClubMember]
    deserted: bool  # no organiser has been seen for a month, so any member may become one
    games: list[results.PastGame]  # the latest


class ClubView(ClubFacts, Tonight):
    pass


class Invitation(TypedDict):
    name: str
    members: int
    member: bool
    open: list[TableGlimpse]


class Champion(Likeness):
    wins: int | None
    played: int | None  # both null if they have been forgotten


class PastSeason(TypedDict):
    season: int
    began_at: float
    ended_at: float
    champions: list[Champion]


def _faces(roll: Roll) -> dict[str, Likeness]:
    """Those who have gone give nobody's name a number."""
    everyone = roll.everyone()
    present = {member.player: member.name for member in everyone if member.state == "in"}
    labels = dict(zip(present, told_apart(list(present.values())), strict=True))
    return {m.player: Likeness(name=labels.get(m.player, m.name), portrait=m.portrait) for m in everyone}


def club_facts(roll: Roll) -> ClubFacts:
    roll.check_member()
    club, present, faces = roll.club, roll.present(), _faces(roll)
    current = results.seasons_of(roll.connection, club.id)[-1]
    return ClubFacts(
        club=club.link,
        id=club.id,
        name=club.name,
        player=roll.player,
        rules=rules_view(roll.rules),
        members=[
            ClubMember(
                **faces[member.player],
                player=member.player,
                organiser=member.organiser,
                guest=member.guest,
                let_back_at=member.recovered_at,
                let_back_by=faces[member.recovered_by]["name"] if member.recovered_by in faces else None,
            )
            for member in present
            if member.player in faces
        ],
        deserted=roll.is_deserted(),
        season=current.number,
        began_at=current.after or club.created_at,
        standings=results.table_of(roll.connection, club.id, [member.player for member in present], current),
        games=results.past_games(roll.connection, club.id, PAST_GAMES),
    )


def past_seasons(roll: Roll) -> list[PastSeason]:
    """Newest first. A champion who has left since is still the champion."""
    roll.check_member()
    faces = _faces(roll)

    def champions(ended: results.Season) -> list[Champion]:
        if ended.champion_forgotten:
            return [Champion(name=ANONYMOUS, portrait=None, wins=None, played=None)]
        best = season.champions(results.table_of(roll.connection, roll.club.id, faces, ended))
        return [Champion(**faces[row["player"]], wins=row["wins"], played=row["played"]) for row in best]

    return [
        PastSeason(
            season=ended.number,
            began_at=ended.after or roll.club.created_at,
            ended_at=ended.until,
            champions=champions(ended),
        )
        for ended in reversed(results.seasons_of(roll.connection, roll.club.id)[:-1])
    ]


def rivals(roll: Roll, player: str) -> list[season.Rivalry]:
    roll.check_member()
    present = {member.player for member in roll.present()}
    if player not in present:
        raise ClubRefusalError("unknown_member")
    return [
        row for row in results.rivalries_of(roll.connection, roll.club.id, player) if row["player"] in present
    ]
