import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { FormDialog } from "../../components/controls/Dialog";
import { Input, pointAt } from "../../components/controls/fields";
import { Token } from "../../components/score/Token";
import { FEWEST, MOST, replaced } from "../../components/setup/NameList";
import { useSetupText } from "../../components/setup/text";
import { useDraft } from "../../device/draft";
import { navigate } from "../../navigation";
import { useRoll } from "../../transport/roll";
import type { SheetView } from "../../transport/types";
import { startNext } from "./sequel";
import { useSheetText } from "./text";
import { GuestMark, WhoItIs } from "./WhoItIs";
import { GUEST, meant, retyped, sent, type Written } from "./who";

/** Who plays the next game: at first, all but those who went home. */
export function NextGame({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const setup = useSetupText();
  const roll = useRoll(view.club);
  const hasGone = (seat: number) =>
    roll.length > 0 &&
    !view.guests.includes(seat) &&
    !roll.some(({ player }) => player === view.members?.[seat]);
  const [draft, setDraft, forget] = useDraft(`next ${view.sheet}`, {
    plays: view.players.map((_, seat) => !view.resigned.includes(seat) && !hasGone(seat)),
    added: [] as string[],
    said: [] as string[],
  });
  const { plays } = draft;
  const added = draft.added.map((name, index): Written => ({ name, said: draft.said[index] ?? "" }));
  const setAdded = (all: Written[]) =>
    setDraft({ plays, added: all.map(({ name }) => name), said: all.map(({ said }) => said) });
  const [editing, edit] = useState(added.length - 1);
  const staying = [...plays.keys()].filter((seat) => plays[seat]);
  const list = useRef<HTMLUListElement>(null);
  const [adding, add] = useState(0);
  useLayoutEffect(() => {
    // Where members are on offer, a keyboard would hide them.
    const first = roll.length ? "fieldset" : ".input";
    if (adding) pointAt(list.current?.querySelector<HTMLElement>(`li:last-child ${first}`));
  }, [adding]);
  const takenBeside = (index: number) => [
    ...staying.map((seat) => view.members?.[seat] ?? null),
    ...added.flatMap((other, at) => (at === index ? [] : meant(other, roll))),
  ];

  async function start() {
    const newcomers = added.flatMap((written, index) => {
      if (!written.name.trim()) return [];
      const who = meant(written, roll);
      if (who === GUEST || (who && !takenBeside(index).includes(who))) return sent(written, roll);
      edit(index);
      throw new Error((who ? t.twice : t.sayWho)(written.name));
    });
    const players = [...staying, ...newcomers];
    if (players.length < FEWEST) throw new Error(setup.twoNames);
    if (players.length > MOST) throw new Error(t.tooMany(MOST));
    const link = await startNext(view, players);
    forget();
    navigate(link);
  }

  return (
    <FormDialog
      title={!view.placings ? t.restart : t.again}
      action={t.begin}
      onSubmit={start}
      onClose={onClose}
    >
      <p>{!view.placings ? t.restartNote : t.whoPlays}</p>
      <ul ref={list} class="plain-list next-players">
        {view.players.map((name, seat) => (
          <li key={seat}>
            <label class="row name-row">
              <Token names={view.players} seat={seat} />
              <b>
                {name} <GuestMark view={view} seat={seat} />
              </b>
              <input
                type="checkbox"
                checked={plays[seat]}
                onChange={() => setDraft({ ...draft, plays: replaced(plays, seat, !plays[seat]) })}
              />
            </label>
          </li>
        ))}
        {added.map((written, index) => (
          <li key={`new ${index}`} class="stack tight">
            {roll.length > 0 && index === editing && (
              <WhoItIs
                roll={roll}
                taken={takenBeside(index)}
                value={written}
                onChange={(chosen) => setAdded(replaced(added, index, chosen))}
              />
            )}
            <Input
              aria-label={setup.player(staying.length + index + 1)}
              placeholder={t.name}
              autocapitalize="words"
              value={written.name}
              onClick={() => edit(index)}
              onKeyDown={() => edit(index)}
              onChange={(typed) => setAdded(replaced(added, index, retyped(written, typed)))}
            />
          </li>
        ))}
      </ul>
      {staying.length + added.length < MOST && (
        <Button
          icon="plus"
          onClick={() => {
            setAdded([...added, { name: "", said: "" }]);
            edit(added.length);
            add(adding + 1);
          }}
        >
          {setup.addPlayer}
        </Button>
      )}
    </FormDialog>
  );
}
