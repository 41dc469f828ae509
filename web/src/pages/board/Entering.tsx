import { useState } from "preact/hooks";

import { HAND, MOST_PLAYERS } from "../../components/cards/hand";
import { Tray } from "../../components/cards/Tray";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Choices, type Editing, Problem, useRequest } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { Loading } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import type { Holder } from "../../components/picker/Deck";
import { Picker } from "../../components/picker/Picker";
import { usePickerText } from "../../components/picker/text";
import { WayOfPlaying } from "../../components/rules/WayOfPlaying";
import { type Board, setUp, usePack } from "../../transport/board";
import { readCards } from "../../transport/referee";
import type { Rulebook } from "../../transport/types";
import { type Entry, isDetailed, isPosition, partsOf, seatsOf } from "./entry";
import { Indices } from "./Indices";
import { useBoardText } from "./text";

export const TYPED_HAND = "board";
const COUNTS = Array.from({ length: MOST_PLAYERS - 1 }, (_, index) => index + 2);

interface Props {
  entry: Entry;
  /** Why the link that was opened is no position. */
  refused?: string;
  onChange(entry: Entry): void;
  onCancel?(): void;
  onSetUp(board: Board): void;
}

/** Setting a position up. Only the hand is asked for, and the rest is folded away. */
export function Entering({ entry, refused, onChange, onCancel, onSetUp }: Props) {
  const [t, picker] = [useBoardText(), usePickerText()];
  const { hand, top, seen, players, took, totals, rules } = entry;
  const { pack, error } = usePack(rules, players);
  const { busy, problem, refusal, run, dismiss } = useRequest();
  const [unfolded, unfold] = useState(() => isDetailed(entry));
  if (!pack) return <Loading online={!error} />;

  function change(changes: Partial<Entry>) {
    dismiss();
    onChange({ ...entry, ...changes });
  }
  async function readHand(typed: string) {
    if (!isPosition(typed)) return readCards(typed, rules);
    onSetUp(await setUp({ position: typed }));
    return null;
  }
  const holders: Holder[] = [
    { name: t.yourHand, cards: hand },
    { name: t.thePile, cards: top },
    { name: t.thePile, cards: seen },
    ...took.slice(1, players).map((cards, index) => ({ name: t.rival(index + 1, players), cards })),
  ];
  const besides = (own?: string[]) => holders.filter(({ cards }) => cards !== own);
  const place = (id: string, value: string[] = []) => ({ id, value, pack, rules, others: besides(value) });
  const lacking = HAND - hand.length;
  const onTop = lacking === 0 || top.length > 0;
  return (
    <Page title={t.title} wide>
      <Problem>{refused && `${t.badLink} ${refused}`}</Problem>
      <section class="paper stack tight entering">
        <Picker
          id={TYPED_HAND}
          pack={pack}
          cards={hand}
          most={HAND + 1}
          others={besides(hand)}
          read={readHand}
          note={t.orPaste}
          onChange={(hand) => change({ hand })}
        >
          {!hand.length && <p class="centered">{picker.pickCards}</p>}
          <Tray cards={hand} onChange={(hand) => change({ hand })} />
          {onTop && (
            <Place {...place("top", top)} label={t.top} most={1} onChange={(top) => change({ top })} />
          )}
          {hand.length > 0 && (
            <Button look="quiet" icon="undo" onClick={() => change({ hand: [] })}>
              {picker.clear}
            </Button>
          )}
        </Picker>
        <details class="fold extras" open={unfolded} onToggle={(event) => unfold(event.currentTarget.open)}>
          <summary>
            {t.more} <span class="soft">{t.moreNote}</span>
          </summary>
          <div class="columns">
            <div class="stack">
              <Place
                {...place("seen", seen)}
                label={t.seen}
                most={Infinity}
                onChange={(seen) => change({ seen })}
              />
              <Choices
                label={t.players}
                value={players}
                options={COUNTS.map((count) => [count, String(count)])}
                onChange={(players) => change({ players })}
              />
              <WayOfPlaying rules={rules} refusal={refusal} onChange={(rules) => change({ rules })} />
            </div>
            <div class="stack tight">
              <p class="soft">{players > 2 ? `${t.totalsNote} ${t.order}` : t.totalsNote}</p>
              {seatsOf(entry).map((seat) => (
                <div key={seat} class="stack tight sitter">
                  <label class="row apart">
                    <b>{t.totalOf(seat, players)}</b>
                    {/* A phone's keypad for digits has no minus. */}
                    <input
                      class="input"
                      type="number"
                      placeholder="0"
                      value={totals[seat]}
                      onInput={({ currentTarget: { value } }) =>
                        change({ totals: totals.map((each, other) => (other === seat ? value : each)) })
                      }
                    />
                  </label>
                  {seat > 0 && (
                    <Place
                      {...place(`took ${seat}`, took[seat])}
                      label={t.tookBy(seat, players)}
                      most={HAND}
                      onChange={(cards) =>
                        change({ took: took.map((each, other) => (other === seat ? cards : each)) })
                      }
                    />
                  )}
                </div>
              ))}
            </div>
          </div>
        </details>
        <div class={lacking > 0 ? "stack tight asking" : "stack tight asking form-foot"}>
          <Problem>{problem}</Problem>
          <Button
            look="primary"
            big
            disabled={lacking > 0}
            aria-live="polite"
            aria-busy={busy}
            onClick={() => run(async () => onSetUp(await setUp(partsOf(entry))))}
          >
            {lacking > 0 ? picker.missing(lacking) : t.ask}
          </Button>
        </div>
      </section>
      {onCancel && (
        <Button look="quiet" icon="back" onClick={onCancel}>
          {t.keepAsItWas}
        </Button>
      )}
    </Page>
  );
}

interface PlaceProps extends Editing<string[]> {
  id: string;
  label: string;
  pack: Rulebook["pack"];
  rules: Entry["rules"];
  others: Holder[];
  most: number;
}

/** Cards that are not in the hand: a button that shows them, and opens the deck to change them. */
function Place({ id, label, value, pack, rules, others, most, onChange }: PlaceProps) {
  const t = useBoardText();
  const [open, setOpen] = useState(false);
  const single = most === 1;
  function change(cards: string[]) {
    // A single card gives way to the next that is tapped.
    onChange(single ? cards.slice(-1) : cards);
    if (single && cards.length) setOpen(false);
  }
  return (
    <>
      <Button class="card-place" onClick={() => setOpen(true)}>
        <span>{label}</span>
        {value.length ? <Indices cards={value} /> : <Icon name="plus" />}
      </Button>
      {open && (
        <Dialog title={label} wide onClose={() => setOpen(false)}>
          <Picker
            id={`board ${id}`}
            pack={pack}
            cards={value}
            most={single ? value.length + 1 : most}
            whole={most}
            others={others}
            read={(typed) => readCards(typed, rules)}
            onChange={change}
          >
            {value.length > 0 && <Tray cards={value} size={0} onChange={change} />}
            <Button look="primary" onClick={() => setOpen(false)}>
              {t.done}
            </Button>
          </Picker>
        </Dialog>
      )}
    </>
  );
}
