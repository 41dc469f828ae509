import { links } from "../../addresses";
import { Problem } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { Likeness } from "../../components/portraits/Likeness";
import { Rating } from "../../components/strangers/Rating";
import { me } from "../../device/people";
import { useLeaderboard } from "../../transport/strangers";
import { useText } from "./text";
import { WayBack } from "./WayBack";

export default function LeaderboardPage() {
  const t = useText();
  const { answer, error } = useLeaderboard();
  const own = me.use()?.player;
  return (
    <Page title={t.leaderboard}>
      <Problem>{error?.message}</Problem>
      {answer && (
        <section class="paper stack tight">
          {answer.players.length ? (
            <ol class="plain-list people-list">
              {answer.players.map(({ player, name, portrait, standing, games }, index) => (
                <li key={player} data-own={player === own}>
                  <a href={links.profile(player)}>
                    <b class="place">{index + 1}</b> <Likeness name={name} portrait={portrait} />
                    <span class="who">
                      <b>{name}</b> <small class="soft">{t.games(games)}</small>
                    </span>{" "}
                    <Rating standing={standing} />
                  </a>
                </li>
              ))}
            </ol>
          ) : (
            <p>{t.nobodyYet}</p>
          )}
          <p class="soft">{t.entry(answer.games, answer.days)}</p>
          <p class="soft">{t.luck}</p>
        </section>
      )}
      <WayBack />
    </Page>
  );
}
