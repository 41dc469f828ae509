import type { ComponentChildren } from "preact";
import { listed, signed } from "../../i18n";
import type { RoundResult, SheetRow } from "../../transport/types";
import { Card } from "../cards/Card";
import { useCardText } from "../cards/text";
import { Name } from "./Name";
import { shortNames, toldApart } from "./names";
import { gained, useScoreText } from "./text";

type ShownHand = RoundResult["hands"][number];

interface Props {
  result: RoundResult;
  /** By seat. */
  names: string[];
  /** The round's line of the sheet, to show the new totals too. */
  row?: SheetRow;
  /** The seat to mark as the reader's own. */
  own?: number | null;
  /** Addresses that seat as "you". */
  you?: boolean;
  /** A seat's portrait. */
  face?(seat: number): ComponentChildren;
  /** Adds the cards' backs and the totals of before, for the show-down to be acted. */
  acted?: boolean;
  /** Lies among the hands. */
  centre?: ComponentChildren;
}

/** Every hand at a round's end: its groups, the cards laid off and where, and the sum of the rest. */
export function ShowDown({ result, row, own, you, face, acted, centre, ...props }: Props) {
  const t = useScoreText();
  const [names, short] = [toldApart(props.names), shortNames(props.names)];
  const reader = you ? own : undefined;
  // In a long list the reader's own hand comes straight after the closer's.
  const urgency = ({ seat }: ShownHand) => (seat === result.closer ? 0 : seat === own ? 1 : 2);
  const hands = [...result.hands].sort((a, b) => urgency(a) - urgency(b));
  const seats = hands.map(({ seat }) => seat).sort();
  const nearest = Math.max(seats.indexOf(own ?? 0), 0);
  /** One of eight places round a table, anticlockwise from the reader's. */
  const placeOf = (seat: number) =>
    Math.round((((seats.indexOf(seat) - nearest + seats.length) % seats.length) * 8) / seats.length);
  return (
    <ul class="show-down plain-list" data-hands={hands.length} style={{ "--hands": hands.length }}>
      {hands.map((hand) => {
        const { seat, points } = hand;
        const close = seat === result.closer ? result.close : null;
        const out = row?.went_out.includes(seat);
        const total = row?.totals[seat] ?? 0;
        return (
          <li
            key={seat}
            class="shown"
            data-seat={seat}
            data-own={seat === own}
            data-close={close}
            style={{ "--place": `place${placeOf(seat)}` }}
          >
            {face?.(seat)}
            <p class="shown-name">
              <b>{seat === reader ? t.you : <Name whole={names[seat]} short={short[seat]} />}</b>{" "}
              {close && <span class="tag">{t.closes[close]}</span>}
            </p>
            <p class="shown-points">
              <b class={points <= 0 ? "good" : undefined}>{gained(points)}</b>{" "}
              {row && (
                <small class="shown-total">
                  <span class={out ? "bad" : undefined}>
                    {out ? t.outWith(signed(total)) : `${t.total} ${signed(total)}`}
                  </span>
                  {acted && (
                    <span class="before" aria-hidden="true">
                      {t.total} {signed(total - (row.points[seat] ?? 0))}
                    </span>
                  )}
                </small>
              )}
            </p>
            <Cards hand={hand} result={result} names={names} acted={acted} />
            <Sums hand={hand} result={result} names={names} reader={reader} />
          </li>
        );
      })}
      {centre && (
        <li class="shown-centre" aria-hidden="true">
          {centre}
        </li>
      )}
    </ul>
  );
}

type HandProps = Pick<Props, "result" | "names" | "acted"> & { hand: ShownHand; reader?: number | null };

function Cards({ hand, result, names, acted }: HandProps) {
  const t = useScoreText();
  const loose = hand.loose.map((card) => ({ card, laid_by: null }));
  const given = result.lay_offs.filter(({ seat }) => seat === hand.seat);
  const stretches = [...hand.grown, loose];
  // In card widths: enough to see every index, and the same for most hands, so that their cards match.
  const needed =
    stretches.flat().length * 0.34 +
    stretches.filter(({ length }) => length).length * 0.66 +
    given.length * 0.34;
  return (
    <div class="shown-cards" style={{ "--widths": Math.max(needed, 5) }}>
      {stretches.map(
        (cards, index) =>
          cards.length > 0 && (
            <span
              key={index}
              class={cards === loose ? "shown-loose" : "shown-group"}
              style={{ "--count": cards.length }}
            >
              <span class="unseen">{cards === loose ? t.loose : t.group}: </span>
              {cards.map(({ card, laid_by }, place) => (
                <span key={place} class="shown-place">
                  <span
                    class={laid_by === null ? "shown-card" : "shown-card laid"}
                    data-card={card}
                    data-laid-by={laid_by}
                  >
                    <Card card={card} />
                    {acted && <Card card={null} silent class="back" />}
                    {laid_by !== null && <span class="unseen">{t.laidBy(names[laid_by] ?? "")}</span>}
                  </span>
                </span>
              ))}
            </span>
          ),
      )}
      {given.length > 0 && <span class="vacated" style={{ "--count": given.length }} />}
    </div>
  );
}

function Sums({ hand: { seat, values, points }, result, names, reader }: HandProps) {
  const t = useScoreText();
  const cards = useCardText();
  const given = result.lay_offs.filter((laid) => laid.seat === seat);
  const counted = result.close === "chinchon" ? points > 0 : points >= 0;
  return (
    <div class="shown-why">
      {[...new Set(given.map(({ owner }) => owner))].map((owner) => {
        const laid = listed(given.filter((lay) => lay.owner === owner).map(({ card }) => cards.the(card)));
        return (
          <p key={owner} class="lays-off">
            {owner === seat
              ? t.laysOffOwn(laid, seat === reader)
              : t.laysOff(laid, owner === reader ? null : (names[owner] ?? ""), seat === reader)}
          </p>
        );
      })}
      {counted && (
        <p>
          {values.length === 0 ? t.noLoose : `${t.loose}: ${values.join(" + ")}`}
          {values.length > 1 ? ` = ${points}` : values.length === 1 && ` ${t.pointsWord(points)}`}
        </p>
      )}
    </div>
  );
}
