import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { HAND, MOST_PLAYERS } from "../../components/cards/hand";
import { Tray } from "../../components/cards/Tray";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Choices, Problem } from "../../components/controls/fields";
import { Picker } from "../../components/picker/Picker";
import { Repeated } from "../../components/picker/Repeated";
import { usePickerText } from "../../components/picker/text";
import { ShowDown } from "../../components/score/ShowDown";
import { reducedMotion } from "../../device/settings";
import { listed } from "../../i18n";
import { readCards, useRoundVerdict } from "../../transport/referee";
import type { RoundResult, Rulebook } from "../../transport/types";
import type { Player, Position } from "./position";
import { useRefereeText } from "./text";

interface Props {
  book: Rulebook;
  players: Player[];
  closer: Position["closer"];
  /** Each player's total, when a score sheet says who is playing. */
  totals?: number[];
  onChange(changes: Partial<Position>): void;
  /** What can be done with the result. */
  onward(result: RoundResult, names: string[]): ComponentChildren;
}

/** "What does everyone score?" */
export function WholeRound({ book, players, closer, totals, onChange, onward }: Props) {
  const [t, picker] = [useRefereeText(), usePickerText()];
  const [picking, pickFor] = useState<number | null>(null);
  const named = players.map(({ name, cards }, seat) => ({ name: name.trim() || t.player(seat + 1), cards }));
  const names = named.map(({ name }) => name);
  const lacking = named.filter(({ cards }) => cards.length < HAND);
  const ready = !lacking.length && closer !== undefined;
  const round = {
    hands: players.map(({ cards }) => cards.join(" ")),
    closer,
    closer_total: totals?.[closer ?? -1],
    rules: book.rules,
  };
  const { answer, fresh, error } = useRoundVerdict(ready ? round : null);
  const result = fresh ? answer : undefined;

  const outcome = useRef<HTMLElement>(null);
  const settled = !!(result || error) && picking === null;
  useEffect(() => {
    if (settled)
      outcome.current?.scrollIntoView({ block: "nearest", behavior: reducedMotion() ? "auto" : "smooth" });
  }, [settled]);

  const change = (seat: number, to: Partial<Player>) =>
    onChange({ players: players.map((player, other) => (other === seat ? { ...player, ...to } : player)) });
  const unseat = (seat: number) =>
    onChange({
      players: players.filter((_, other) => other !== seat),
      closer: closer === seat ? undefined : closer && closer - Number(closer > seat),
    });
  const closers = names.map((name, seat): [number | null, string] => [seat, name]);
  if (book.rules.max_reshuffles !== null || closer === null) closers.push([null, t.nobody]);
  const current = named[picking ?? -1];
  const next = named.find((player) => player !== current && lacking.includes(player));

  return (
    <div class="columns">
      <section class="paper stack">
        <p>{totals ? t.enterHands : t.enterInOrder}</p>
        <ol class="plain-list stack">
          {named.map(({ name, cards }, seat) => (
            <li key={seat} class="entrant stack tight">
              <div class="row entrant-line">
                {totals ? (
                  <b>{name}</b>
                ) : (
                  <input
                    class="input"
                    aria-label={t.nameOf(seat + 1)}
                    placeholder={t.player(seat + 1)}
                    value={players[seat]?.name}
                    onInput={(event) => change(seat, { name: event.currentTarget.value })}
                  />
                )}
                <Button
                  look={named[seat] === lacking[0] ? "primary" : undefined}
                  aria-label={`${cards.length ? t.changeCards : t.putCards}: ${name}`}
                  onClick={() => pickFor(seat)}
                >
                  {cards.length ? t.changeCards : t.putCards}
                </Button>
                {!totals && players.length > 2 && (
                  <Button
                    look="quiet"
                    icon="close"
                    aria-label={t.unseat(name)}
                    onClick={() => unseat(seat)}
                  />
                )}
              </div>
              {cards.length > 0 && <Tray cards={cards} />}
            </li>
          ))}
        </ol>
        {!totals && players.length < MOST_PLAYERS && (
          <Button icon="plus" onClick={() => onChange({ players: [...players, { name: "", cards: [] }] })}>
            {t.addPlayer}
          </Button>
        )}
      </section>

      <section ref={outcome} class="paper stack outcome">
        <Choices
          label={t.whoClosed}
          value={closer}
          options={closers}
          onChange={(closer) => onChange({ closer })}
        />
        <p role="status" class={result || error ? "unseen" : "soft"}>
          {result && t.scored(result.hands.map(({ seat, points }) => [names[seat] ?? "", points]))}
          {lacking.length > 0 && t.lacking(listed(lacking.map(({ name }) => name)))}
          {!lacking.length && closer === undefined && t.sayWhoClosed}
        </p>
        <Problem>
          {error?.code === "closer_cannot_close"
            ? `${t.couldNotClose(names[closer ?? 0] ?? "")} ${error.message}`
            : error?.message}
        </Problem>
        <Repeated pack={book.pack} cards={players.flatMap(({ cards }) => cards)} />
        {result && (
          <>
            <ShowDown result={result} names={names} />
            {result.close === "chinchon" && book.rules.chinchon_points === null && (
              <p class="note">{t.winsGame(names[result.closer ?? 0] ?? "")}</p>
            )}
            {onward(result, names)}
          </>
        )}
      </section>

      {picking !== null && current && (
        <Dialog title={t.cardsOf(current.name)} wide onClose={() => pickFor(null)}>
          <Picker
            key={picking}
            id={String(picking)}
            pack={book.pack}
            read={(typed) => readCards(typed, book.rules)}
            cards={current.cards}
            most={HAND}
            others={named.filter((player) => player !== current)}
            onChange={(cards) => change(picking, { cards })}
          >
            <Tray cards={current.cards} onChange={(cards) => change(picking, { cards })} />
            <Button
              look="primary"
              disabled={current.cards.length < HAND}
              aria-live="polite"
              onClick={() => pickFor(next ? named.indexOf(next) : null)}
            >
              {current.cards.length < HAND ? picker.missing(HAND - current.cards.length) : t.onTo(next?.name)}
            </Button>
          </Picker>
        </Dialog>
      )}
    </div>
  );
}
