import { links } from "../addresses";
import { texts } from "../i18n";
import { LinkButton, type Looks } from "./controls/Button";

const useText = texts({ es: { toClub: "Ir a la peña" }, en: { toClub: "Go to the peña" } });

/** The way back from a game to the peña that it was played in. */
export function ClubLink({ club, ...looks }: Looks & { club: string }) {
  return (
    <LinkButton href={links.club(club)} {...looks}>
      {useText().toClub}
    </LinkButton>
  );
}
