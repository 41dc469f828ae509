import { useEffect, useState } from "preact/hooks";
import type { CloseOffer, TableView } from "../api/types";
import { useCardText } from "../cards/text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { useTableText } from "./text";

interface ActionProps {
  move: string;
  title: string;
  detail: string;
  glow: boolean;
  look?: "primary";
  onPress?(): unknown;
}

export function Action({ move, title, detail, glow, look, onPress }: ActionProps) {
  return (
    <Button
      class="action"
      look={look}
      data-move={move}
      data-glow={glow}
      disabled={!onPress}
      onClick={onPress}
    >
      <b>{title}</b> <small>{detail}</small>
    </Button>
  );
}

// The button appears where "take" was, so the second half of a double tap must not reach it.
const SETTLE_MS = 450;

interface CloseProps {
  view: TableView;
  offer: CloseOffer;
  glow: boolean;
  onClose(): unknown;
}

export function CloseAction({ view, offer, glow, onClose }: CloseProps) {
  const t = useTableText();
  const cards = useCardText();
  const [settled, settle] = useState(false);
  const [asking, ask] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => settle(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  const press = offer.may_go_out ? () => ask(true) : onClose;
  return (
    <>
      <Action
        move="close"
        title={t.close(offer)}
        detail={offer.may_go_out ? t.risky : t.throwing(cards.the(offer.card))}
        glow={glow}
        onPress={settled ? press : undefined}
      />
      {asking && (
        <Confirm title={t.riskTitle} action={t.closeAnyway} onConfirm={onClose} onClose={() => ask(false)}>
          {t.risk((view.scores[view.seat ?? 0] ?? 0) + offer.points, view.rules.limit)}
        </Confirm>
      )}
    </>
  );
}
