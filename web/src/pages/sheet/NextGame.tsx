import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { FormDialog } from "../../components/controls/Dialog";
import { Input } from "../../components/controls/fields";
import { Token } from "../../components/score/Token";
import { FEWEST, filledIn, MOST, replaced } from "../../components/setup/NameList";
import { useSetupText } from "../../components/setup/text";
import { useDraft } from "../../device/draft";
import { navigate } from "../../navigation";
import type { SheetView } from "../../transport/types";
import { startNext } from "./sequel";
import { useSheetText } from "./text";

/** Who plays the next game: at first, all but those who went home. */
export function NextGame({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const setup = useSetupText();
  const [draft, setDraft, forget] = useDraft(`next ${view.sheet}`, {
    plays: view.players.map((_, seat) => !view.resigned.includes(seat)),
    added: [] as string[],
  });
  const { plays, added } = draft;
  const staying = [...plays.keys()].filter((seat) => plays[seat]);
  const list = useRef<HTMLUListElement>(null);
  const [adding, add] = useState(0);
  useLayoutEffect(() => {
    if (adding) list.current?.querySelector<HTMLElement>("li:last-child .input")?.focus();
  }, [adding]);

  async function start() {
    const players = [...staying, ...filledIn(added)];
    if (players.length < FEWEST) throw new Error(setup.twoNames);
    if (players.length > MOST) throw new Error(t.tooMany(MOST));
    const link = await startNext(view, players);
    forget();
    navigate(link);
  }

  return (
    <FormDialog
      title={view.winner === null ? t.restart : t.again}
      action={t.begin}
      onSubmit={start}
      onClose={onClose}
    >
      <p>{view.winner === null ? t.restartNote : t.whoPlays}</p>
      <ul ref={list} class="plain-list next-players">
        {view.players.map((name, seat) => (
          <li key={seat}>
            <label class="row name-row">
              <Token names={view.players} seat={seat} />
              <b>{name}</b>
              <input
                type="checkbox"
                checked={plays[seat]}
                onChange={() => setDraft({ ...draft, plays: replaced(plays, seat, !plays[seat]) })}
              />
            </label>
          </li>
        ))}
        {added.map((name, index) => (
          <li key={`new ${index}`}>
            <Input
              aria-label={setup.player(staying.length + index + 1)}
              placeholder={t.name}
              autocapitalize="words"
              value={name}
              onChange={(typed) => setDraft({ ...draft, added: replaced(added, index, typed) })}
            />
          </li>
        ))}
      </ul>
      {staying.length + added.length < MOST && (
        <Button
          icon="plus"
          onClick={() => {
            setDraft({ ...draft, added: [...added, ""] });
            add(adding + 1);
          }}
        >
          {setup.addPlayer}
        </Button>
      )}
    </FormDialog>
  );
}
