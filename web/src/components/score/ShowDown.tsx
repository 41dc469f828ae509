import type { ComponentChildren, ComponentProps } from "preact";
import { capital, listed, signed } from "../../i18n";
import type { RoundResult, SheetRow } from "../../transport/types";
import { Card } from "../cards/Card";
import { useCardText } from "../cards/text";
import { groupName } from "../ear/groups";
import { Name } from "./Name";
import { shortNames, toldApart } from "./names";
import { gained, useScoreText } from "./text";

type Hand = RoundResult["hands"][number];

export interface Showing {
  result: RoundResult;
  /** By seat. */
  names: string[];
  /** The round's line of the sheet, to show the new totals too. */
  row?: SheetRow;
  /** The seats that are over the limit, and may yet come back. */
  offers?: number[];
  /** The seat to mark as the reader's own. */
  own?: number | null;
  /** Addresses that seat as "you". */
  you?: boolean;
  /** Adds the cards' backs and the totals of before, for the show-down to be acted. */
  acted?: boolean;
}

/** The closer's hand, the reader's own, and the rest. */
export function inReadingOrder({ result, own }: Showing) {
  const urgency = ({ seat }: Hand) => (seat === result.closer ? 0 : seat === own ? 1 : 2);
  return [...result.hands].sort((a, b) => urgency(a) - urgency(b));
}

/** Every hand at a round's end, as a list. `face` gives a seat's portrait. */
export function ShowDown({ face, ...showing }: Showing & { face?(seat: number): ComponentChildren }) {
  return (
    <ul class="show-down plain-list">
      {inReadingOrder(showing).map((hand) => (
        <ShownHand key={hand.seat} hand={hand} showing={showing}>
          {face?.(hand.seat)}
        </ShownHand>
      ))}
    </ul>
  );
}

/** One hand: its groups, the cards laid off and where, and the sum of the rest. */
export function ShownHand({
  hand,
  showing,
  children,
  ...item
}: ComponentProps<"li"> & { hand: Hand; showing: Showing }) {
  const t = useScoreText();
  const { result, row, offers, own, you, acted } = showing;
  const [names, short] = [toldApart(showing.names), shortNames(showing.names)];
  const reader = you ? own : undefined;
  const { seat, points } = hand;
  const close = seat === result.closer ? result.close : null;
  const out = row?.went_out.includes(seat);
  const total = row?.totals[seat] ?? 0;
  function standing() {
    const restart = row?.restarts[seat] ?? null;
    if (out && restart !== null) return t.backWith(signed(restart));
    return out && !offers?.includes(seat) ? t.outWith(signed(total)) : `${t.total} ${signed(total)}`;
  }
  return (
    <li class="shown" data-seat={seat} data-own={seat === own} data-close={close} {...item}>
      {children}
      {/* biome-ignore lint/a11y/useSemanticElements: it must not take the look of a page's headings */}
      <p class="shown-name" role="heading" aria-level={2}>
        <b>{seat === reader ? t.you : <Name whole={names[seat]} short={short[seat]} />}</b>{" "}
        {close && <span class="tag">{seat === reader ? t.youClose[close] : t.closes[close]}</span>}
      </p>
      <p class="shown-points">
        <b class={points <= 0 ? "good" : undefined}>{gained(points)}</b>{" "}
        {row && (
          <small class="shown-total">
            <span class={out ? "bad" : undefined}>{standing()}</span>
            {acted && (
              <span class="before" aria-hidden="true">
                {t.total} {signed(total - (row.points[seat] ?? 0))}
              </span>
            )}
          </small>
        )}
      </p>
      <Cards hand={hand} names={names} reader={reader} acted={acted} />
      <Sums hand={hand} result={result} names={names} reader={reader} />
    </li>
  );
}

type HandProps = { hand: Hand; names: string[]; reader?: number | null };

/** In card widths, with the gaps: enough to see every index of these stretches in one row. */
const widthOf = (stretches: number[]) => stretches.reduce((sum, cards) => sum + cards * 0.34 + 0.76, 0);

function Cards({ hand, names, reader, acted }: HandProps & { acted?: boolean }) {
  const t = useScoreText();
  const loose = hand.loose.map((card) => ({ card, laid_by: null }));
  const stretches = [...hand.grown, loose];
  const lengths = stretches.map(({ length }) => length).filter(Boolean);
  const folds = lengths.map((_, at) => Math.max(widthOf(lengths.slice(0, at)), widthOf(lengths.slice(at))));
  // The least widths are those of most hands, so that their cards match.
  const widths = {
    "--one-row": Math.max(widthOf(lengths), 4.7),
    "--two-rows": Math.max(Math.min(...folds), 3.3),
  };
  return (
    <div class="shown-cards" style={widths}>
      {stretches.map(
        (cards, index) =>
          cards.length > 0 && (
            <span
              key={index}
              class={cards === loose ? "shown-loose" : "shown-group"}
              style={{ "--count": cards.length }}
            >
              <span class="unseen">
                {cards === loose ? t.loose : capital(groupName(cards.map(({ card }) => card)))}:{" "}
              </span>
              {cards.map(({ card, laid_by }, place) => (
                <span key={place} class="shown-place">
                  <span
                    class={laid_by === null ? "shown-card" : "shown-card laid"}
                    data-card={card}
                    data-laid-by={laid_by}
                  >
                    <Card card={card} />
                    {acted && <Card card={null} silent class="back" />}
                    {laid_by !== null && (
                      <span class="unseen">
                        {t.laidBy(laid_by === reader ? null : (names[laid_by] ?? ""))}
                      </span>
                    )}
                  </span>
                </span>
              ))}
            </span>
          ),
      )}
    </div>
  );
}

function Sums({
  hand: { seat, values, points },
  result,
  names,
  reader,
}: HandProps & { result: RoundResult }) {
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
