import { Card } from "../../components/cards/Card";
import { Icon } from "../../components/controls/Icon";
import { colourOf, Token } from "../../components/score/Token";
import { gained, useScoreText } from "../../components/score/text";
import { signed } from "../../i18n";
import type { SheetView } from "../../transport/types";
import { useSheetText } from "./text";
import { GuestMark } from "./WhoItIs";

const NEAR_THE_LIMIT = 0.8;

export function Standings({ view }: { view: SheetView }) {
  const t = useSheetText();
  const scoreText = useScoreText();
  const { limit } = view.rules;
  const last = !view.placings ? view.rows.at(-1) : undefined;
  const place = (seat: number) => view.placings?.[seat] ?? 0;
  const seats = [...view.totals.keys()].sort((a, b) => place(a) - place(b));

  function standing(seat: number, total: number): [state: string, words: string] {
    if (seat === view.winner) return ["winner", t.wins];
    if (view.absent.includes(seat)) return ["out", scoreText.absent];
    if (view.offers.includes(seat)) return ["near", t.offered(signed(view.reentry_total ?? 0))];
    if (view.out.includes(seat)) return ["out", view.resigned.includes(seat) ? t.left : t.out];
    if (view.placings) return ["in", ""];
    return [total >= limit * NEAR_THE_LIMIT ? "near" : "in", t.room(limit - total)];
  }

  return (
    <ol
      class="paper plain-list standings"
      aria-label={t.standings}
      style={{ "--players": view.players.length }}
    >
      {seats.map((seat) => {
        const total = view.totals[seat] ?? 0;
        const [state, words] = standing(seat, total);
        const absent = view.absent.includes(seat);
        const scored = last?.points[seat] ?? null;
        const restarted = (last?.restarts[seat] ?? null) !== null;
        return (
          <li key={seat} data-state={state}>
            <Token names={view.players} seat={seat} />
            <span class="row standing-name">
              <b>{view.players[seat]}</b> <GuestMark view={view} seat={seat} />{" "}
              {seat === view.dealer && (
                <span class="standing-deals">
                  <Icon name="deck" />
                  {t.deals}
                </span>
              )}
            </span>{" "}
            <b class="standing-total">
              {absent ? "–" : signed(total)}
              {!absent && <span class="unseen"> {t.points}</span>}
            </b>{" "}
            <span class="standing-words">
              <span>
                {[!absent && place(seat) && t.place(place(seat)), words].filter(Boolean).join(" · ")}
              </span>{" "}
              {restarted ? (
                <span class="restarted">{last?.went_out.includes(seat) ? t.restarted : t.joined}</span>
              ) : (
                scored !== null && <span>{gained(scored)}</span>
              )}
            </span>
            <span class="standing-bar">
              <span
                style={{
                  width: `${Math.min(Math.max(total / limit, 0), 1) * 100}%`,
                  backgroundColor: colourOf(seat),
                }}
              />
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function Winner({ view }: { view: SheetView }) {
  const [t, { tie }] = [useSheetText(), useScoreText()];
  if (view.winner === null) return view.placings && <h2 class="paper centered">{t.nobodyCame}</h2>;
  const rounds = view.rows.length;
  const level = view.totals.filter((total) => total === view.totals[view.winner ?? 0]).length > 1;
  const how =
    view.won_by === "chinchon"
      ? t.byChinchon
      : view.won_by === "resignation"
        ? t.byResignation
        : view.won_by === "last_in"
          ? t.afterRounds(rounds)
          : `${t.byLowestTotal(rounds)}${level ? `. ${tie}` : ""}`;
  return (
    <div class="paper sheet-winner">
      <Card card="1o" silent />
      <h2>{t.winner(view.players[view.winner] ?? "")}</h2>
      {rounds > 0 && !view.notes.some(({ kind }) => kind === "result") && <p>{how}</p>}
    </div>
  );
}
