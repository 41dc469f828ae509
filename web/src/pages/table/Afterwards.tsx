import { links } from "../../addresses";
import { ClubLink } from "../../components/ClubLink";
import { LinkButton } from "../../components/controls/Button";
import { ShareResult } from "../../components/keepsake/ShareResult";
import { useKeepsakeText } from "../../components/keepsake/text";
import { useOwnClub } from "../../transport/clubs";
import { isOnDevice } from "../../transport/pocket/rooms";
import type { AtTable } from "../../transport/tables";
import { climbs, Rematch } from "./AnotherGame";
import { HowChecked } from "./DealCheck";
import { NextRival } from "./NextRival";
import { SendUp } from "./SendUp";

/** What the menu has once the game is over. */
export function Afterwards({ view, call, token }: AtTable & { token: string | null }) {
  const keepsake = useKeepsakeText();
  const club = useOwnClub(view.club);
  const finish = {
    players: view.players,
    placings: view.placings ?? [],
    totals: view.scores,
    rounds: view.sheet.length,
    chinchon: view.won_by === "chinchon",
  };
  // A link to this table would show the day's cards.
  if (view.daily) {
    return (
      <LinkButton
        icon="share"
        href={links.daily([
          ["dia", view.daily],
          ["compartir", "1"],
        ])}
      >
        {keepsake.share}
      </LinkButton>
    );
  }
  return (
    <>
      {club && <ClubLink club={club.club} icon="people" />}
      {token &&
        (climbs(view) ? (
          <Rematch view={view} call={call} token={token} icon="undo" />
        ) : (
          <NextRival view={view} />
        ))}
      {view.placings?.includes(1) && (
        <ShareResult finish={finish} path={isOnDevice(view.table) ? undefined : links.watch(view.table)} />
      )}
    </>
  );
}

/** And what it has folded away. */
export function LookingBack({ view }: Pick<AtTable, "view">) {
  return view.daily ? null : (
    <>
      <SendUp view={view} />
      <HowChecked view={view} />
    </>
  );
}
