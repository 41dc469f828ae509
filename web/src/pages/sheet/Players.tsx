import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { FormDialog } from "../../components/controls/Dialog";
import { Input, Problem, Select, useRequest } from "../../components/controls/fields";
import { Token } from "../../components/score/Token";
import { MOST, replaced } from "../../components/setup/NameList";
import { useSetupText } from "../../components/setup/text";
import { useDraft } from "../../device/draft";
import { signed } from "../../i18n";
import { send } from "../../transport/outbox";
import type { Change } from "../../transport/sheetChanges";
import type { SheetView } from "../../transport/types";
import { Latecomer } from "./Latecomer";
import { useSheetText } from "./text";

/** Names, who leaves, comes back or arrives, and who dealt first. */
export function Players({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const { player } = useSetupText();
  const { problem, run } = useRequest();
  const [arriving, setArriving] = useState(false);
  const [draft, setDraft, forget] = useDraft(`players ${view.sheet}`, {
    names: view.players,
    left: view.players.map((_, seat) => view.resigned.includes(seat)),
    dealer: view.first_dealer,
  });
  const { names, left, dealer } = draft;
  const mayLeave = (seat: number) =>
    view.resigned.includes(seat) || (view.winner === null && !view.out.includes(seat));

  const seats = [...names.keys()];
  const leaving = seats.filter((seat) => left[seat] && !view.resigned.includes(seat));
  const back = view.resigned.filter((seat) => !left[seat]);
  const remaining = seats.filter((seat) => !left[seat] && mayLeave(seat));
  // Leaving one by one would crown the last of them.
  const allLeave = leaving.length > 0 && !remaining.length && view.winner === null;
  /** One who has missed a round comes back. For any other, the tick was a mistake. */
  const returnTotal = (seat: number) => {
    const note = view.notes.findLast(({ kind, player }) => kind === "left" && player === seat);
    return note && note.after < view.rounds.length ? (view.return_totals[seat] ?? null) : null;
  };

  async function save() {
    const changes: Change[] = [
      ...seats
        .filter((player) => names[player] !== view.players[player])
        .map((player): Change => ({ type: "player", player, name: names[player] })),
      ...back.map(
        (player): Change =>
          returnTotal(player) === null
            ? { type: "player", player, resigned: false }
            : { type: "return", player },
      ),
    ];
    if (dealer !== view.first_dealer) changes.push({ type: "dealer", dealer });
    if (allLeave) changes.push({ type: "stop", stopped: true });
    else for (const player of leaving) changes.push({ type: "player", player, resigned: true });
    for (const change of changes) await send(view.sheet, change);
    forget();
  }

  if (arriving) return <Latecomer view={view} onClose={onClose} />;
  return (
    <FormDialog title={t.players} onSubmit={() => save().then(onClose)} onClose={onClose}>
      <ol class="plain-list stack tight">
        {names.map((name, seat) => (
          <li key={seat} class="row name-row">
            <Token names={view.players} seat={seat} />
            <Input
              aria-label={player(seat + 1)}
              autocapitalize="words"
              value={name}
              onChange={(typed) => setDraft({ ...draft, names: replaced(names, seat, typed) })}
            />
            {mayLeave(seat) && (
              <label class="name-leaves">
                <input
                  type="checkbox"
                  checked={left[seat]}
                  onChange={() => setDraft({ ...draft, left: replaced(left, seat, !left[seat]) })}
                />
                <span class="unseen">{name}:</span> {t.leave}
              </label>
            )}
            {back.includes(seat) && returnTotal(seat) !== null && (
              <p class="name-returns">{t.returnsWith(signed(returnTotal(seat) ?? 0))}</p>
            )}
          </li>
        ))}
      </ol>
      {view.return_totals.some((total) => total !== null) && !back.length && (
        <p class="soft">{t.untickToReturn}</p>
      )}
      {leaving.length > 0 && remaining.length < 2 && (
        <p class="note" role="status">
          {allLeave ? t.allLeave : t.lastOneWins(view.players[remaining[0] ?? 0] ?? "")}
        </p>
      )}
      {view.winner === null && names.length < MOST && (
        <Button icon="plus" onClick={() => run(() => save().then(() => setArriving(true)))}>
          {t.latecomer}
        </Button>
      )}
      <Problem>{problem}</Problem>
      <Select
        label={t.firstDealer}
        value={dealer}
        options={[...names.entries()]}
        onChange={(dealer) => setDraft({ ...draft, dealer })}
      />
    </FormDialog>
  );
}
