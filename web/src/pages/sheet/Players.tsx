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
import { useRoll } from "../../transport/roll";
import type { Change } from "../../transport/sheetChanges";
import type { SheetView } from "../../transport/types";
import { Latecomer } from "./Latecomer";
import { useSheetText } from "./text";
import { WhoItIs } from "./WhoItIs";
import { corrections, GUEST, meant, retyped, type Written } from "./who";

/** Names, who leaves, comes back or arrives, and who dealt first. */
export function Players({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const { player } = useSetupText();
  const { problem, run } = useRequest();
  const [arriving, setArriving] = useState(false);
  const [draft, setDraft, forget] = useDraft(`players ${view.sheet}`, {
    names: view.players,
    said: view.players.map(() => ""),
    left: view.players.map((_, seat) => view.resigned.includes(seat)),
    dealer: view.first_dealer,
  });
  const { names, left, dealer } = draft;
  const roll = useRoll(view.club);
  const [editing, edit] = useState<number | null>(null);
  const columns = view.players.map((name, seat) => ({
    was: { name, player: view.members?.[seat] ?? GUEST },
    written: { name: names[seat] ?? "", said: draft.said[seat] ?? "" },
  }));
  const people = columns.map(({ written, was }) => meant(written, roll, was));
  const write = (seat: number, { name, said }: Written) =>
    setDraft({ ...draft, names: replaced(names, seat, name), said: replaced(draft.said, seat, said) });
  /** Outside a peña only the keeper's own name stands for anybody, and it is asked about once it changes. */
  const asksWho = (seat: number) =>
    seat === editing && (roll.length > 0 || !people[seat] || !!draft.said[seat]);
  const mayLeave = (seat: number) =>
    view.resigned.includes(seat) || (!view.placings && !view.out.includes(seat));

  const seats = [...names.keys()];
  const leaving = seats.filter((seat) => left[seat] && !view.resigned.includes(seat));
  const back = view.resigned.filter((seat) => !left[seat]);
  const remaining = seats.filter((seat) => !left[seat] && mayLeave(seat));
  // Leaving one by one would crown the last of them.
  const allLeave = leaving.length > 0 && !remaining.length && !view.placings;
  /** One who has missed a round comes back. For any other, the tick was a mistake. */
  const returnTotal = (seat: number) => {
    const note = view.notes.findLast(({ kind, player }) => kind === "left" && player === seat);
    return note && note.after < view.rounds.length ? (view.return_totals[seat] ?? null) : null;
  };

  async function save() {
    for (const [seat, who] of people.entries()) {
      const isNew = who !== GUEST && who !== columns[seat]?.was.player;
      if (who && !(isNew && people.some((other, at) => other === who && at !== seat))) continue;
      if (!names[seat]?.trim()) throw new Error(t.noName);
      edit(seat);
      throw new Error((who ? t.twice : t.sayWho)(names[seat]));
    }
    const changes: Change[] = [
      ...corrections(columns, roll).map((change) => ({ ...change, seen: view.players[change.player] })),
      ...back.map(
        (player): Change =>
          returnTotal(player) === null
            ? { type: "player", player, resigned: false }
            : { type: "return", player },
      ),
    ];
    if (dealer !== view.first_dealer) changes.push({ type: "dealer", dealer });
    if (allLeave) changes.push({ type: "stop", stopped: true });
    else
      for (const player of leaving)
        changes.push({ type: "player", player, resigned: true, seen: names[player] });
    for (const change of changes) await send(view.sheet, change);
    forget();
  }

  if (arriving) return <Latecomer view={view} onClose={onClose} />;
  return (
    <FormDialog title={t.players} onSubmit={() => save().then(onClose)} onClose={onClose}>
      <ol class="plain-list stack tight">
        {columns.map(({ written, was }, seat) => (
          <li key={seat} class="row name-row">
            <Token names={view.players} seat={seat} />
            <Input
              aria-label={player(seat + 1)}
              autocapitalize="words"
              value={written.name}
              onFocus={() => edit(seat)}
              onChange={(typed) => write(seat, retyped(written, typed, was))}
            />
            {mayLeave(seat) && (
              <label class="name-leaves">
                <input
                  type="checkbox"
                  checked={left[seat]}
                  onChange={() => setDraft({ ...draft, left: replaced(left, seat, !left[seat]) })}
                />
                <span class="unseen">{written.name}:</span> {t.leave}
              </label>
            )}
            {asksWho(seat) && (
              <WhoItIs
                roll={roll}
                taken={people.filter((_, other) => other !== seat)}
                was={was}
                other={view.club ? undefined : t.someoneElse}
                value={written}
                onChange={(chosen) => write(seat, chosen)}
              />
            )}
            {back.includes(seat) && returnTotal(seat) !== null && (
              <p class="name-returns">{t.returnsWith(signed(returnTotal(seat) ?? 0))}</p>
            )}
          </li>
        ))}
      </ol>
      {roll.length > 0 && editing === null && <p class="soft">{t.tapToCorrect}</p>}
      {view.return_totals.some((total) => total !== null) && !back.length && (
        <p class="soft">{t.untickToReturn}</p>
      )}
      {leaving.length > 0 && remaining.length < 2 && (
        <p class="note" role="status">
          {allLeave ? t.allLeave : t.lastOneWins(view.players[remaining[0] ?? 0] ?? "")}
        </p>
      )}
      {!view.placings && names.length < MOST && (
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
