import { links } from "../addresses";
import { texts } from "../i18n";

const useText = texts({ es: { toClub: "Ir a la peña" }, en: { toClub: "Go to the peña" } });

/** The way back from a game to the peña that it was played in. */
export function ClubLink({ club, look = "" }: { club: string; look?: string }) {
  return (
    <a class={`button ${look}`} href={links.club(club)}>
      {useText().toClub}
    </a>
  );
}
