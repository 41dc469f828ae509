"""All the sheets of a server, and how one is shown."""

from collections.abc import Callable

from chinchon.core.rules import cards_for, preset_name
from chinchon.core.scoring.possible_points import bonuses, most_points
from chinchon.core.scoring.written_sheet import KeptGame, Worked
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry, Ledger
from chinchon.server.shapes import rules_view, sheet_row
from chinchon.server.sheets.errors import SheetRefusalError
from chinchon.server.sheets.protocol import Change, KeptRound, SheetBonus, SheetConflict, SheetView
from chinchon.server.sheets.sheet import Sheet


class Sheets(Ledger[Sheet]):
    kind = "sheet"

    def blank(self, log_id: str) -> Sheet:
        return Sheet(log_id)

    def unknown(self) -> RefusalError:
        return SheetRefusalError("unknown_sheet")

    async def act(self, sheet_id: str, key: str, decide: Callable[[Sheet], Entry | None]) -> SheetView:
        def as_keeper(sheet: Sheet) -> Entry | None:
            sheet.admit(key)
            return decide(sheet)

        return self.view(await self.change(sheet_id, as_keeper), key)

    async def edit(
        self, sheet_id: str, key: str, change: Change, edited: Callable[[KeptGame], KeptGame]
    ) -> SheetView:
        return await self.act(sheet_id, key, lambda sheet: sheet.changing(change, edited(sheet.game)))

    def view(self, log: Sheet, key: str | None) -> SheetView:
        if key is not None:
            log.admit(key)
        game, reckoning = log.game, log.game.reckoning
        sheet, rules, players = reckoning.sheet, game.rules, len(game.names)
        return SheetView(
            sheet=log.id,
            version=log.version,
            keeper=key is not None,
            players=list(game.names),
            rules=rules_view(rules),
            preset=preset_name(rules),
            totals=list(sheet.totals),
            out=sheet.out,
            resigned=sorted(sheet.resigned),
            winner=sheet.winner,
            first_dealer=game.first_dealer,
            dealer=sheet.dealer if sheet.winner is None and not sheet.offers else None,
            offers=list(sheet.offers),
            reentry_total=sheet.reentry_total,
            rounds=[_round(worked) for worked in reckoning.rounds],
            rows=[sheet_row(row) for row in sheet.rows],
            conflicts=[
                SheetConflict(code=c.code, round=c.round, player=c.player) for c in reckoning.conflicts
            ],
            undo=log.earlier[-1][0] if log.earlier else None,
            rematch=log.rematch,
            bonuses=[SheetBonus(close=b.close.value, points=b.points) for b in bonuses(rules, players)],
            values={str(card): rules.value(card) for card in cards_for(rules, players)},
            most_points=most_points(rules, players),
        )


def _round(worked: Worked) -> KeptRound:
    written = worked.written
    return KeptRound(
        id=written.id,
        points=list(written.points),
        closer=written.closer,
        chinchon=written.chinchon,
        playing=worked.playing,
        offered=worked.offered,
    )
