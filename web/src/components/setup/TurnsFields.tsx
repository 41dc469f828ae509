/** What is asked of whoever makes a table by turns. */
import { amount, texts } from "../../i18n";
import type { RulesView } from "../../transport/types";
import { type Editing, partsOf, Select, Switch } from "../controls/fields";

const SHORT_LIMIT = 50;
const DAYS = [1, 2, 3, 7, 14];
const SEATS = [2, 3, 4, 5, 6, 7, 8];

export const useTurnsSetupText = texts({
  es: {
    byTurns: "Por turnos",
    byTurnsNote: "Cada cual juega cuando puede, sin tener que coincidir.",
    seats: "¿Cuántos van a jugar?",
    people: (seats: number) => `${seats}, contándome a mí`,
    short: `Partida corta, a ${SHORT_LIMIT} puntos`,
    shortNote: (limit: number) => `A ${limit} puede durar semanas.`,
    deadline: "Plazo para cada turno",
    days: (days: number | null) => (days === null ? "Sin plazo" : amount(days, "día", "días")),
    daysNote: "Si pasa el plazo, tras un recordatorio, ese turno se juega solo.",
  },
  en: {
    byTurns: "By turns",
    byTurnsNote: "Each plays when they can. Nobody need be there at once.",
    seats: "How many will play?",
    people: (seats) => `${seats}, counting me`,
    short: `A short game, to ${SHORT_LIMIT} points`,
    shortNote: (limit) => `To ${limit} it can take weeks.`,
    deadline: "Time limit for each turn",
    days: (days) => (days === null ? "No limit" : amount(days, "day", "days")),
    daysNote: "Once it has passed, after a reminder, that turn is played for you.",
  },
});

export interface Turns {
  seats: number;
  days: number | null;
  short: boolean;
}
export const SUGGESTED_TURNS: Turns = { seats: 2, days: null, short: true };

type Length = Pick<RulesView, "limit" | "rounds">;

const isLong = ({ limit, rounds }: Length) => !rounds && limit > SHORT_LIMIT;

/** The limit to play to. A short game is no change to the rules that are remembered. */
export const limitOf = ({ short }: Pick<Turns, "short">, rules: Length) =>
  short && isLong(rules) ? SHORT_LIMIT : rules.limit;

export function SeatsField(props: Editing<number>) {
  const t = useTurnsSetupText();
  return <Select label={t.seats} options={SEATS.map((seats) => [seats, t.people(seats)])} {...props} />;
}

export function DaysField({ value, onChange }: Editing<number | null>) {
  const t = useTurnsSetupText();
  const offered = [...new Set([null, ...DAYS, value])];
  return (
    <div>
      <Select
        label={t.deadline}
        options={offered.map((days) => [days, t.days(days)])}
        {...{ value, onChange }}
      />
      {value !== null && <p class="soft">{t.daysNote}</p>}
    </div>
  );
}

interface Props extends Editing<Turns> {
  /** As they are for a live game. */
  rules: Length;
  /** False where the players have been named. */
  sized?: boolean;
}

export function TurnsFields({ value, onChange, rules, sized = true }: Props) {
  const t = useTurnsSetupText();
  const part = partsOf(value, onChange);
  return (
    <>
      {sized && <SeatsField {...part("seats")} />}
      {isLong(rules) && (
        <Switch
          label={t.short}
          note={t.shortNote(rules.limit)}
          checked={value.short}
          onChange={part("short").onChange}
        />
      )}
      <DaysField {...part("days")} />
    </>
  );
}
