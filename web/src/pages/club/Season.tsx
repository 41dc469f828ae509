import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { day } from "../../i18n";
import { MemberDialog } from "./MemberDialog";
import { MemberFace } from "./MemberFace";
import { type InClub, memberOf } from "./members";
import { useClubText } from "./text";

const AT_FIRST = 10;

/** The season's table, which is also the list of members. */
export function Season({ view, call }: InClub) {
  const t = useClubText();
  const [all, showAll] = useState(false);
  const [chosen, choose] = useState<string | null>(null);
  const rows = view.standings.filter(
    ({ player }, index) => all || index < AT_FIRST || player === view.player,
  );
  return (
    <section class="paper stack tight">
      <h2>{t.season(view.season)}</h2>
      <div class="club-frame">
        <table class="club-table">
          <thead>
            <tr>
              <th scope="col">{t.who}</th>
              <th scope="col">{t.wins}</th>
              <th scope="col">{t.played}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ player, rank, wins, played, chinchones, streak }) => {
              const member = memberOf(view, player);
              const feats = [chinchones > 0 && t.chinchonCount(chinchones), streak > 1 && t.inARow(streak)];
              return (
                member && (
                  <tr key={player} data-own={player === view.player} data-leads={rank === 1 && wins > 0}>
                    <th scope="row">
                      <button type="button" class="club-member" onClick={() => choose(player)}>
                        <span class="club-rank">{played ? rank : ""}</span>
                        <MemberFace member={member} here={view.here.includes(player)} />
                        <span>
                          <b>{member.name}</b> <small>{feats.filter(Boolean).join(" · ")}</small>
                        </span>
                      </button>
                    </th>
                    <td>
                      <b>{wins}</b>
                    </td>
                    <td>{played}</td>
                  </tr>
                )
              );
            })}
          </tbody>
        </table>
      </div>
      {rows.length < view.standings.length && (
        <Button onClick={() => showAll(true)}>{t.everyone(view.standings.length)}</Button>
      )}
      <p class="soft">{t.since(day(view.began_at))}</p>
      {chosen && <MemberDialog view={view} call={call} player={chosen} onClose={() => choose(null)} />}
    </section>
  );
}
