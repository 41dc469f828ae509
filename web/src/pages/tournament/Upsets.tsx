import { RequestButton } from "../../components/controls/fields";
import { randomHex } from "../../device/random";
import { type Act, type TournamentView, tableOf } from "../../transport/tournaments";
import { namesOf, useStageName } from "./following";
import { useText } from "./text";

/** Who should have gone through, by the results as corrected. With `act`, the organiser can seat them. */
export function Upsets({ view, act }: { view: TournamentView; act?: Act }) {
  const [t, stageName] = [useText(), useStageName(view)];
  const { version, withdrawn, stages } = view;
  const present = (entrants: number[]) => entrants.filter((entrant) => !withdrawn.includes(entrant));
  function seat(right: number, wrong: number) {
    const label = t.seatInstead(view.entrants[right] ?? "", view.entrants[wrong] ?? "");
    const body = { entrants: [right, wrong], version, id: randomHex() };
    return (
      <RequestButton key={label} request={async () => act?.(label, { method: "POST", route: "swaps", body })}>
        {label}
      </RequestButton>
    );
  }
  return view.upsets.map(({ stage, left_out, let_in }) => {
    const open = act && view.organiser && stage === stages.length - 1;
    const untouched = stages[stage]?.tables.every(({ state }) => state === "waiting");
    const unplayed = present(let_in).filter((wrong) => open && tableOf(view, wrong)?.state === "waiting");
    const seats = unplayed.flatMap((wrong) => present(left_out).map((right) => seat(right, wrong)));
    return (
      <div key={stage} class="stack tight">
        <p class="problem" role="alert">
          {t.upset(stageName(stage), namesOf(view, left_out), namesOf(view, let_in))}{" "}
          {open && untouched && !seats.length && t.upsetFix}
        </p>
        {seats}
      </div>
    );
  });
}
