import "../../components/setup/setup.css";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, Select, useRequest } from "../../components/controls/fields";
import { Token } from "../../components/score/Token";
import { useSetupText } from "../../components/setup/text";
import { useDraft } from "../../device/draft";
import { send } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { useSheetText } from "./text";

/** Names, who has left and who dealt first. Nothing changes until it is saved. */
export function Players({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const { player } = useSetupText();
  const { busy, problem, run } = useRequest();
  const [draft, setDraft, forget] = useDraft(`players ${view.sheet}`, {
    names: view.players,
    left: view.players.map((_, seat) => view.resigned.includes(seat)),
    dealer: view.first_dealer,
  });
  const { names, left, dealer } = draft;
  const mayLeave = (seat: number) =>
    view.resigned.includes(seat) || (view.winner === null && !view.out.includes(seat));

  const save = (event: Event) => {
    event.preventDefault();
    void run(async () => {
      for (const [player, name] of names.entries()) {
        const resigned = left[player];
        if (name !== view.players[player] || resigned !== view.resigned.includes(player)) {
          await send(view.sheet, { type: "player", player, name, resigned });
        }
      }
      if (dealer !== view.first_dealer) await send(view.sheet, { type: "dealer", dealer });
      forget();
      onClose();
    });
  };

  return (
    <Dialog title={t.players} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <ol class="plain-list stack tight">
          {names.map((name, seat) => (
            <li key={seat} class="name-row">
              <Token names={view.players} seat={seat} />
              <input
                class="input"
                aria-label={player(seat + 1)}
                autocomplete="off"
                autocapitalize="words"
                value={name}
                onInput={(event) =>
                  setDraft({ ...draft, names: names.with(seat, event.currentTarget.value) })
                }
              />
              {mayLeave(seat) && (
                <label class="name-leaves">
                  <input
                    type="checkbox"
                    checked={left[seat]}
                    onChange={() => setDraft({ ...draft, left: left.with(seat, !left[seat]) })}
                  />
                  <span class="unseen">{name}:</span> {t.leave}
                </label>
              )}
            </li>
          ))}
        </ol>
        <Select
          label={t.firstDealer}
          value={dealer}
          options={[...names.entries()]}
          onChange={(dealer) => setDraft({ ...draft, dealer })}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" look="primary" big disabled={busy}>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}
