import { CardIndex } from "../cards/CardIndex";
import { Likeness } from "../portraits/Likeness";
import { turnsOf } from "./narration";
import { nameAt, type Position, type Step } from "./position";
import { Doings } from "./Seats";
import { useTableText } from "./text";

/** What everyone has seen in this round: who holds what from the pile, and every turn. */
export function RoundMoves({ position }: { position: Position }) {
  const t = useTableText();
  const who = (seat: number) => (
    <span class="mover">
      <Likeness {...position.players[seat]} seat={seat} among={position.players} />
      <b>{nameAt(position, seat)}</b>
    </span>
  );
  const holders = [...position.players.entries()].filter(([, { known }]) => known?.length);
  return (
    <>
      {holders.length > 0 && (
        <section class="round-moves">
          <h3>{t.stillHeld}</h3>
          <ul class="plain-list">
            {holders.map(([seat, { known }]) => (
              <li key={seat} class="row">
                {who(seat)}
                <span class="moved">
                  {known?.map((card, index) => (
                    <CardIndex key={index} card={card} />
                  ))}
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="round-moves">
        <h3>{t.latestFirst}</h3>
        <ol class="plain-list" reversed>
          {turnsOf(position.history)
            .reverse()
            .map((turn) => {
              const { number, seat } = turn[0] as Step;
              return (
                <li key={number} class="row">
                  {seat !== null && who(seat)}
                  <span class="moved">
                    <Doings steps={turn} />
                  </span>
                </li>
              );
            })}
        </ol>
      </section>
    </>
  );
}
