import { useState } from "preact/hooks";
import { useCardText } from "../cards/text";
import { Button } from "../controls/Button";
import { Confirm } from "../controls/Dialog";
import { useAnnounced } from "../ear/announce";
import type { CloseOffer, Position } from "./position";
import { useTableText } from "./text";
import type { Turn } from "./turn";

interface Props {
  position: Position;
  turn: Turn;
  highlight: string | null | undefined;
}

/** The big buttons for this part of the player's turn. */
export function Actions({ position, turn, highlight }: Props) {
  const t = useTableText();
  const cards = useCardText();
  const { chosen, offer } = turn;
  if (turn.drawing) {
    const top = position.top_discard ? cards.the(position.top_discard) : t.emptyPile;
    return (
      <>
        <Action
          key="draw"
          move="draw"
          title={t.draw}
          detail={t.fromStock}
          glow={highlight === "draw"}
          onPress={turn.draw}
        />
        <Action move="take" title={t.take} detail={top} glow={highlight === "take"} onPress={turn.take} />
      </>
    );
  }
  return (
    <>
      <Action
        key="discard"
        move="discard"
        title={t.discard}
        detail={chosen ? cards.the(chosen.card) : t.chooseFirst}
        glow={highlight === `discard ${chosen?.card}`}
        onPress={turn.discard}
      />
      {offer && (
        <Close
          position={position}
          offer={offer}
          glow={!!highlight?.startsWith("close")}
          onClose={turn.close}
        />
      )}
    </>
  );
}

interface ActionProps {
  move: string;
  title: string;
  detail: string;
  glow: boolean;
  onPress?(): unknown;
}

function Action({ move, title, detail, glow, onPress }: ActionProps) {
  return (
    <Button
      class="action"
      look="primary"
      data-move={move}
      data-glow={glow}
      disabled={!onPress}
      onClick={onPress}
    >
      <b>{title}</b> <small>{detail}</small>
    </Button>
  );
}

interface CloseProps {
  position: Position;
  offer: CloseOffer;
  glow: boolean;
  onClose?(): unknown;
}

function Close({ position, offer, glow, onClose }: CloseProps) {
  const t = useTableText();
  const cards = useCardText();
  const [asking, ask] = useState(false);
  const press = onClose && offer.may_go_out ? () => ask(true) : onClose;
  return (
    <>
      <Action
        move="close"
        title={t.close(offer)}
        detail={offer.may_go_out ? t.risky : t.throwing(cards.the(offer.card))}
        glow={glow}
        onPress={press}
      />
      {asking && onClose && (
        <RiskyClose position={position} offer={offer} onConfirm={onClose} onClose={() => ask(false)} />
      )}
    </>
  );
}

interface RiskProps extends Pick<CloseProps, "position" | "offer"> {
  /** Said after the question. */
  more?: string;
  onConfirm(): void;
  onClose(): void;
}

export function RiskyClose({ position, offer, more = "", ...answers }: RiskProps) {
  const t = useTableText();
  const risk = t.risk((position.scores[position.seat ?? 0] ?? 0) + offer.points, position.rules.limit);
  useAnnounced(`${risk} ${more}`.trim());
  return (
    <Confirm title={t.riskTitle} action={t.closeAnyway} {...answers}>
      {risk}
    </Confirm>
  );
}
