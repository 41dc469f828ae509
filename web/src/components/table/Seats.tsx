import "./seats.css";
import { signed } from "../../i18n";
import { Card } from "../cards/Card";
import { Icon } from "../controls/Icon";
import type { Player, Position } from "./position";
import { useTableText } from "./text";

export interface SeatProps {
  position: Position;
  seat: number;
  /** The cards to draw at the seat; null for one face down. */
  cards: (string | null)[];
  /** Whether to mark it as the one to play. */
  active: boolean;
  says?: string;
}

// How many of the others sit on each side, by their number; the rest sit across the table.
const PER_SIDE = [0, 0, 0, 1, 1, 1, 2, 2];

/** Everyone but the player at the bottom, anticlockwise from their right. */
export function Seats({ others }: { others: SeatProps[] }) {
  const side = PER_SIDE[others.length] ?? 2;
  const edges = {
    right: others.slice(0, side),
    across: others.slice(side, others.length - side),
    left: others.slice(others.length - side),
  };
  return (
    <>
      {Object.entries(edges).map(([edge, seats]) => (
        <div key={edge} class={`seats ${edge}`}>
          {seats.map((props) => (
            <Seat key={props.seat} {...props} />
          ))}
        </div>
      ))}
    </>
  );
}

export function Seat(props: SeatProps) {
  const { position, seat, cards, says } = props;
  const t = useTableText();
  const open = cards.some(Boolean);
  return (
    <div class="seat" data-out={position.players[seat]?.out}>
      <span class={open ? "fan open" : "fan"} data-spot={`seat-${seat}`} style={{ "--count": cards.length }}>
        {cards.map((card, index) => (
          <span key={index} style={{ "--index": index }}>
            <Card card={card} silent={!card} />
          </span>
        ))}
      </span>
      <Plate {...props} />
      {!open && cards.length > 0 && <span class="unseen">{t.cards(cards.length)}</span>}
      {says && <p class="bubble">{says}</p>}
    </div>
  );
}

/** A player's name, total and standing. */
export function Plate({ position, seat, active }: Pick<SeatProps, "position" | "seat" | "active">) {
  const t = useTableText();
  const player = position.players[seat] as Player;
  const own = seat === position.seat;
  const away = !player.bot && player.connected === false && !own && !player.out;
  const robot = player.stand_in ? t.standIn : player.bot && t.bot;
  return (
    <p class="plate" data-active={active}>
      <b class="plate-name" title={player.name}>
        {own ? t.you : player.name}
      </b>{" "}
      <span class="plate-total">
        {robot && (
          <span class="plate-mark" role="img" aria-label={robot} title={robot}>
            <Icon name="bot" />
          </span>
        )}
        <b>{signed(position.scores[seat] ?? 0)}</b>
        <span class="unseen"> {t.points}</span>
        {player.out && <small> {player.resigned ? t.resigned : t.out}</small>}
      </span>
      {seat === position.dealer && <span class="dealer"> {t.dealer}</span>}
      {away && (
        <span class="away" role="img" aria-label={t.away} title={t.away}>
          <Icon name="away" />
        </span>
      )}
      {active && <span class="unseen"> {t.playing}</span>}
    </p>
  );
}
