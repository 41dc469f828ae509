import "./score.css";
import { listed, signed } from "../../i18n";
import type { RoundResult, SheetRow } from "../../transport/types";
import { Card, CardRow } from "../cards/Card";
import { useCardText } from "../cards/text";
import { gained, useScoreText } from "./text";

interface Props {
  result: RoundResult;
  /** By seat. */
  names: string[];
  /** The round's line of the sheet, to show the new totals too. */
  row?: SheetRow;
  /** The seat to mark as the reader's own. */
  own?: number | null;
}

/** Every hand at a round's end: its groups, the cards laid off and where, and the sum of the rest. */
export function ShowDown({ result, names, row, own }: Props) {
  const t = useScoreText();
  const cards = useCardText();
  const nameOf = (seat: number) => names[seat] ?? "";
  // In a long list the reader's own hand comes straight after the closer's.
  const urgency = ({ seat }: { seat: number }) => (seat === result.closer ? 0 : seat === own ? 1 : 2);
  const hands = [...result.hands].sort((a, b) => urgency(a) - urgency(b));
  return (
    <ul class="show-down plain-list" data-crowded={result.hands.length > 3}>
      {hands.map(({ seat, grown, loose, values, points }) => {
        const close = seat === result.closer ? result.close : null;
        const counted = result.close !== "chinchon" || points !== 0;
        const given = result.lay_offs.filter((laid) => laid.seat === seat);
        const out = row?.went_out.includes(seat);
        return (
          <li key={seat} class={seat === own ? "own" : undefined}>
            <p class="shown-name">
              <b>{nameOf(seat)}</b> {close && <span class="tag">{t.closes[close]}</span>}
            </p>
            <p class="shown-points">
              <b class={points <= 0 ? "good" : undefined}>{gained(points)}</b>{" "}
              {row && (
                <small class={out ? "bad" : undefined}>
                  {t.total} {signed(row.totals[seat] ?? 0)}
                  {out && ` · ${t.out}`}
                </small>
              )}
            </p>
            <div class="shown-cards">
              {grown.map((group, index) => (
                <span key={index} class="shown-group" style={{ "--count": group.length }}>
                  <span class="unseen">{t.group}: </span>
                  {group.map(({ card, laid_by }, place) =>
                    laid_by === null ? (
                      <span key={place}>
                        <Card card={card} />
                      </span>
                    ) : (
                      <span key={place} class="laid" title={t.laidBy(nameOf(laid_by))}>
                        <Card card={card} />
                        <span class="unseen">{t.laidBy(nameOf(laid_by))}</span>
                      </span>
                    ),
                  )}
                </span>
              ))}
              {loose.length > 0 && (
                <span class="shown-loose">
                  <span class="unseen">{t.loose}: </span>
                  <CardRow cards={loose} />
                </span>
              )}
            </div>
            <div class="shown-why">
              {[...new Set(given.map(({ owner }) => owner))].map((owner) => {
                const laid = listed(
                  given.filter((lay) => lay.owner === owner).map(({ card }) => cards.the(card)),
                );
                return (
                  <p key={owner} class="lays-off">
                    {owner === seat ? t.laysOffOwn(laid) : t.laysOff(laid, nameOf(owner))}
                  </p>
                );
              })}
              {counted && points >= 0 && (
                <p>
                  {values.length === 0 ? t.noLoose : `${t.loose}: ${values.join(" + ")}`}
                  {values.length > 1 && ` = ${points}`}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
