import { signed } from "../../i18n";
import { Card } from "../cards/Card";
import { CardIndex } from "../cards/CardIndex";
import { Icon } from "../controls/Icon";
import { Likeness } from "../portraits/Likeness";
import { Name } from "../score/Name";
import { shortNames } from "../score/names";
import { pin } from "./pin";
import { nameAt, type Player, type Position, type Step } from "./position";
import type { Ring } from "./ring";
import { useSteady } from "./steady";
import type { Stage } from "./tempo";
import { useTableText } from "./text";

export interface SeatProps {
  position: Position;
  seat: number;
  stage: Stage | undefined;
  /** Whether to mark it as the one to play. */
  active: boolean;
  says?: string;
  /** Makes the seat a button. */
  onOpen?(): void;
}

/** The others, in playing order. */
export function Seats({ ring, seatAt }: { ring: Ring; seatAt(seat: number): SeatProps }) {
  const edges = { right: [...ring.right].reverse(), across: ring.across, left: ring.left };
  return (
    <>
      {Object.entries(edges).map(
        ([edge, seats]) =>
          seats.length > 0 && (
            <div key={edge} class={`seats ${edge}`}>
              {seats.map((seat) => (
                <Seat key={seat} {...seatAt(seat)} />
              ))}
            </div>
          ),
      )}
    </>
  );
}

/** All that a plate shows. A move changes one or two of them. */
function onPlate({ position, seat, stage, active }: SeatProps) {
  const { players, scores, dealer, borrower, seat: own } = position;
  const names = players.map(({ name }) => name);
  return JSON.stringify([players[seat], names, seat, scores[seat], own, borrower, dealer, stage, active]);
}

/** Someone else's place. */
export function Seat(props: SeatProps) {
  const { position, seat, stage, says } = props;
  const plate = useSteady(OtherPlate, props, [onPlate(props)]);
  return (
    <div class="seat">
      <div ref={pin} class="seat-room">
        {plate}
        {stage === "draw" && <DrawnForDealer position={position} seat={seat} />}
        {says && <p class="bubble">{says}</p>}
      </div>
    </div>
  );
}

/** Their face and fan, name and total, what they last did, and what they were seen to take. */
function OtherPlate(props: SeatProps) {
  const { position, seat, stage, active, onOpen } = props;
  const t = useTableText();
  const { out, resigned, last = [], known = [], cards } = position.players[seat] as Player;
  const Plate = onOpen ? "button" : "div";
  return (
    <Plate
      class="plate"
      data-active={active}
      data-out={out}
      aria-haspopup={onOpen && "dialog"}
      onClick={onOpen}
    >
      <span class="plate-figure">
        <Face {...props} />
        {/* The whole fan turns to make room for a card, so that one thing moves and not eight. */}
        <span
          class="fan"
          aria-hidden="true"
          data-spot={`seat-${seat}`}
          style={{ rotate: `${(7 - cards) * 5}deg` }}
        >
          {Array.from({ length: stage && stage !== "deal" ? 0 : cards }, (_, index) => (
            <i key={index} style={{ "--index": index }} />
          ))}
        </span>
      </span>
      <span class="plate-ribbon">
        <b class="plate-name">
          <Name
            whole={nameAt(position, seat)}
            short={shortNames(position.players.map(({ name }) => name))[seat]}
          />
        </b>{" "}
        <Total {...props} />
      </span>{" "}
      <span class="plate-did">
        {out ? (
          resigned ? (
            t.resigned
          ) : (
            t.out
          )
        ) : last.length ? (
          <Doings steps={last} />
        ) : (
          seat === position.dealer && stage !== "draw" && t.dealer
        )}
      </span>{" "}
      <span class="plate-holds" data-more={known.length > 1 ? `+${known.length - 1}` : undefined}>
        {!out && known.length > 0 && <span>{t.holds} </span>}
        {!out &&
          [...known]
            .reverse()
            .map((card, index) => (
              <CardIndex key={index} card={card} marked={index === 0 && last[0]?.card === card} />
            ))}
      </span>
    </Plate>
  );
}

/** The player's own face and total. */
export function OwnSeat(props: SeatProps) {
  return useSteady(OwnPlate, props, [onPlate(props)]);
}

function OwnPlate(props: SeatProps) {
  const t = useTableText();
  const Plate = props.onOpen ? "button" : "div";
  return (
    <Plate
      class="plate own"
      data-spot={`seat-${props.seat}`}
      data-active={props.active}
      aria-haspopup={props.onOpen && "dialog"}
      onClick={props.onOpen}
    >
      <Face {...props} />
      <b class="plate-name">{props.position.borrower ?? t.you}</b> <Total {...props} />
    </Plate>
  );
}

function Face({ position, seat, stage }: SeatProps) {
  const t = useTableText();
  const { bot, program, stand_in, connected, out } = position.players[seat] as Player;
  const away = !bot && connected === false && seat !== position.seat && !out;
  const mark = stand_in ? t.standIn : away ? t.away : (bot || program) && t.bot;
  return (
    <span class="plate-face">
      <Likeness {...position.players[seat]} seat={seat} among={position.players} />
      {seat === position.dealer && stage !== "draw" && (
        <span class="dealer" role="img" aria-label={t.dealer} title={t.dealer} />
      )}
      {mark && (
        <span class="plate-mark" role="img" aria-label={mark} title={mark} data-away={away}>
          <Icon name={away && !stand_in ? "away" : "bot"} />
        </span>
      )}
    </span>
  );
}

function Total({ position, seat, active }: SeatProps) {
  const t = useTableText();
  return (
    <span class="plate-total">
      <b>{signed(position.scores[seat] ?? 0)}</b>
      <span class="unseen"> {t.points}</span>
      {active && <span class="unseen"> {t.playing}</span>}
    </span>
  );
}

/** A turn in a few words: "tomó 5 de copas, tiró 7 de oros". */
export function Doings({ steps }: { steps: Step[] }) {
  const t = useTableText();
  return (
    <>
      {steps.map(({ number, action, card }) => (
        <span key={number} class="doing">
          {t.did[action]} {card && <CardIndex card={card} />}{" "}
        </span>
      ))}
    </>
  );
}

export function DrawnForDealer({ position, seat }: Pick<SeatProps, "position" | "seat">) {
  return (
    <span class="drawn-for-dealer">
      {position.dealer_draw
        ?.filter((draw) => draw.seat === seat)
        .map(({ card }, index) => (
          <span key={index} style={{ "--index": index }}>
            <Card card={card} />
          </span>
        ))}
    </span>
  );
}
