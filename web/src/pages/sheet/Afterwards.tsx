import { links } from "../../addresses";
import { ClubLink } from "../../components/ClubLink";
import { ShareResult } from "../../components/keepsake/ShareResult";
import { useOwnClub } from "../../transport/clubs";
import { useOnDevice } from "../../transport/pocket/rooms";
import type { SheetView } from "../../transport/types";

/** The result to share, once there is one, and the way back to the sheet's peña. */
export function Afterwards({
  view: { sheet, club, players, placings, totals, rows, won_by, winner, absent },
}: {
  view: SheetView;
}) {
  const own = useOwnClub(club);
  const path = useOnDevice(sheet) ? undefined : links.sheet(sheet);
  const finish = placings &&
    winner !== null && {
      players: players.map((name, seat) => ({ name, absent: absent.includes(seat) })),
      placings,
      totals,
      rounds: rows.length,
      chinchon: won_by === "chinchon",
    };
  return (
    (finish || own) && (
      <div class="row fill">
        {finish && <ShareResult finish={finish} path={path} />}
        {own && <ClubLink club={own.club} />}
      </div>
    )
  );
}
