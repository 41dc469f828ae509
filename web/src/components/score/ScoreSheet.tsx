import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { signed } from "../../i18n";
import type { SheetRow } from "../../transport/types";
import { Button } from "../controls/Button";
import { shortNames } from "./names";
import { gained, useScoreText } from "./text";

interface Props {
  names: string[];
  rows: SheetRow[];
  /** Today's totals and who is out, for the last line. */
  totals: number[];
  out: boolean[];
  /** Those among them who left of their own accord. */
  resigned?: boolean[];
  /** Those who have no total, being absent from a tournament's game. */
  absent?: boolean[];
  winner?: number | null;
  /** The seat to address as "you". */
  own?: number | null;
  /** Turns each round's number into a button; the index counts from 0. */
  onRound?(index: number): void;
}

/** The sheet as it is kept on paper: each round's points beside the running total. */
export function ScoreSheet({ names, rows, totals, out, resigned, absent, winner, own, onRound }: Props) {
  const t = useScoreText();
  const box = useRef<HTMLElement>(null);
  // Not a layout effect: a dialog has no size until it has been opened.
  useEffect(() => box.current?.scrollTo({ top: box.current.scrollHeight }), [rows.length]);
  const standing = (seat: number) =>
    seat === winner
      ? t.winner
      : absent?.[seat]
        ? t.absent
        : resigned?.[seat]
          ? t.resigned
          : out[seat] && t.out;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide sheet
    <section ref={box} class="score-sheet" aria-label={t.sheet} tabIndex={0} data-crowded={names.length > 4}>
      <table aria-label={t.sheet}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t.round}</span>
            </th>
            {shortNames(names).map((name, seat) => (
              <th key={seat} scope="col" title={names[seat]}>
                <span>{seat === own ? t.you : name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Fragment key={index}>
              <tr>
                <th scope="row">
                  {onRound ? (
                    <Button aria-label={t.edit(index + 1)} onClick={() => onRound(index)}>
                      {index + 1}
                    </Button>
                  ) : (
                    <>
                      <span class="unseen">{t.round} </span>
                      {index + 1}
                    </>
                  )}
                </th>
                {names.map((_, seat) => (
                  <Cell key={seat} row={row} seat={seat} />
                ))}
              </tr>
              {row.restarts.some((total) => total !== null) && (
                <tr class="restart">
                  <th scope="row">
                    <span class="unseen">
                      {t.round} {index + 1}
                    </span>
                  </th>
                  {row.restarts.map((total, seat) => (
                    <td key={seat}>
                      {total !== null && (
                        <>
                          <small>{t.restart}</small> <b>{signed(total)}</b>
                        </>
                      )}
                    </td>
                  ))}
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              <span class="unseen">{t.total}</span>
            </th>
            {totals.map((total, seat) => (
              <td key={seat} class={seat === winner ? "winner" : out[seat] ? "out" : undefined}>
                <b>{absent?.[seat] ? "–" : signed(total)}</b> <small>{standing(seat)}</small>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      {rows.length === 0 && <p class="soft centered">{t.empty}</p>}
    </section>
  );
}

function Cell({ row, seat }: { row: SheetRow; seat: number }) {
  const t = useScoreText();
  const points = row.points[seat] ?? null;
  if (points === null)
    return (
      <td class="blank">
        <span aria-hidden="true">–</span>
      </td>
    );
  const closer = row.closer === seat;
  return (
    <td class={row.went_out.includes(seat) ? "over" : undefined}>
      <small class={closer ? "closer" : undefined}>
        {closer && row.chinchon ? t.closes.chinchon : gained(points)}
        {closer && <span class="unseen"> {t.closed}</span>}
      </small>{" "}
      <span class="unseen">{t.total.toLowerCase()} </span>
      <b>{signed(row.totals[seat] ?? 0)}</b>
      {row.went_out.includes(seat) && <span class="unseen"> {t.out}</span>}
    </td>
  );
}
