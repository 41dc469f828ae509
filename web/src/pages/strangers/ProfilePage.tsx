import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Problem } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { toastError } from "../../components/controls/toast";
import { Likeness } from "../../components/portraits/Likeness";
import { Rating } from "../../components/strangers/Rating";
import { Trouble } from "../../components/strangers/Trouble";
import { me } from "../../device/people";
import { dated, gained } from "../../i18n";
import { useManners, useProfile } from "../../transport/strangers";
import type { Manners, Schemas } from "../../transport/types";
import { useText } from "./text";
import { WayBack } from "./WayBack";

export default function ProfilePage({ id }: { id: string }) {
  const t = useText();
  const { answer, error } = useProfile(id);
  const [person, manners] = [me.use(), useManners()];
  const own = person?.player === id;
  const face = answer ?? (own && error?.code === "no_profile" ? person : null);
  const standing = answer?.standing;
  return (
    <Page title={face?.name ?? t.profile}>
      {face ? (
        <section class="paper stack tight centered profile">
          <Likeness name={face.name} portrait={face.portrait} />
          {standing ? (
            <>
              <Rating standing={standing} />
              <p>{t.surely(standing.rating - standing.margin, standing.rating + standing.margin)}</p>
              <p>{t.tally(answer.games, answer.wins)}</p>
            </>
          ) : (
            <p>{t.unrated}</p>
          )}
          <p class="soft">{t.luck}</p>
        </section>
      ) : (
        <Problem>{error?.message}</Problem>
      )}
      {!!answer?.recent.length && <Recent games={answer.recent} />}
      {answer && !own && (
        <div class="paper">
          <Trouble player={id} name={answer.name} manners={manners} />
        </div>
      )}
      {own && manners.blocked.length > 0 && <Blocked manners={manners} />}
      <WayBack />
    </Page>
  );
}

function Recent({ games }: { games: Schemas["RatedGame"][] }) {
  const t = useText();
  return (
    <section class="paper stack tight">
      <h2>{t.recent}</h2>
      <ul class="plain-list people-list">
        {games.map(({ table, at, players, place, gain }) => (
          <li key={table}>
            <a href={links.review(table)}>
              <span class="who">
                <b>{t.place(place, players)}</b> <small class="soft">{dated(at)}</small>
              </span>{" "}
              <b data-gain={gain >= 0}>{gained(gain)}</b>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Blocked({ manners }: { manners: Manners }) {
  const t = useText();
  return (
    <section class="paper stack tight">
      <h2>{t.blocked}</h2>
      <ul class="plain-list people-list">
        {manners.blocked.map(({ player, name }) => (
          <li key={player}>
            <div>
              <b class="who">{name}</b>
              <Button onClick={() => manners.block(player, false).catch(toastError)}>{t.unblock}</Button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
