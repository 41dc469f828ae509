import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, Select, useRequest } from "../../components/controls/fields";
import { Token } from "../../components/score/Token";
import { type SheetView, send } from "../../transport/outbox";
import { useSheetText } from "./text";

/** Names, who has left and who dealt first. Nothing changes until it is saved. */
export function Players({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const { busy, problem, run } = useRequest();
  const [names, setNames] = useState(view.players);
  const [left, setLeft] = useState(view.players.map((_, seat) => view.resigned.includes(seat)));
  const [dealer, setDealer] = useState(view.first_dealer);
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
                aria-label={t.player(seat + 1)}
                autocomplete="off"
                autocapitalize="words"
                value={name}
                onInput={(event) => setNames(names.with(seat, event.currentTarget.value))}
              />
              {mayLeave(seat) && (
                <label class="name-leaves">
                  <input
                    type="checkbox"
                    checked={left[seat]}
                    onChange={() => setLeft(left.with(seat, !left[seat]))}
                  />
                  <span class="unseen">{name}:</span> {t.leave}
                </label>
              )}
            </li>
          ))}
        </ol>
        <Select label={t.firstDealer} value={dealer} options={[...names.entries()]} onChange={setDealer} />
        <Problem>{problem}</Problem>
        <Button type="submit" look="primary" big disabled={busy}>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}
