import { links } from "../../../addresses";
import { Nudge } from "../../../components/notices/later";
import { nameAt } from "../../../components/table/position";
import { useAnswer } from "../../../transport/query";
import type { AtTable } from "../../../transport/tables";

/** A way to tell each person among these `seats` whom no notice tells. */
export function Nudges({ view, call, seats }: AtTable & { seats: number[] }) {
  const people = seats.filter((seat) => !view.players[seat]?.bot);
  const { answer, fresh, error } = useAnswer(people.length ? [view.table, people] : null, () =>
    call<{ seats: number[] }>("GET", "/told"),
  );
  if (!fresh && !error) return null;
  return (
    <>
      {people
        .filter((seat) => error || !answer?.seats.includes(seat))
        .map((seat) => (
          <Nudge
            key={seat}
            name={nameAt(view, seat)}
            url={links.table(view.table)}
            invited={view.phase === "lobby"}
          />
        ))}
    </>
  );
}
