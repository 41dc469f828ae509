import { Card } from "../cards/Card";
import { useCardText } from "../cards/text";
import { useDrag } from "./drag";
import { pin } from "./pin";
import type { Position } from "./position";
import type { Stage } from "./tempo";
import { useTableText } from "./text";

interface Props {
  position: Position;
  /** The card on the discards has not been accepted yet. */
  waiting: boolean;
  stage: Stage | undefined;
  highlight: string | null | undefined;
  /** Each is absent when it is not allowed. */
  onDraw?(): unknown;
  onTake?(): unknown;
  onThrow?(): unknown;
}

export function Piles({ position, waiting, stage, highlight, onDraw, onTake, onThrow }: Props) {
  const t = useTableText();
  const cards = useCardText();
  const { drag, begin, isTap } = useDrag<"stock" | "pile">(({ what, dx, dy }) => {
    const towardsHand = dy > 40 || Math.hypot(dx, dy) < 30;
    return towardsHand && (what === "stock" ? onDraw : onTake)?.();
  });
  const carried = (what: string) =>
    onDraw && drag?.what === what ? { translate: `${drag.dx}px ${drag.dy}px`, zIndex: 60 } : undefined;

  const { closed } = position;
  const faceUp =
    stage === "draw" || stage === "cut" ? [] : [position.under_discard, position.top_discard].filter(Boolean);
  const [top, under] = closed ? [null, position.top_discard] : faceUp.reverse();
  const onPile = onTake ?? onThrow;
  return (
    <div class="piles" data-stage={stage}>
      <div ref={pin} class="piles-room">
        <button
          type="button"
          class="pile stock"
          aria-label={`${t.stock} ${t.cards(position.stock_size)}`}
          aria-disabled={!onDraw}
          data-glow={highlight === "draw"}
          onPointerDown={(event) => onDraw && begin(event, "stock")}
          onClick={(event) => isTap(event) && onDraw?.()}
        >
          <span
            class="pile-place"
            data-spot="stock"
            style={{ "--depth": Math.min(position.stock_size / 8, 5) }}
          >
            {position.stock_size > 1 && <Card card={null} silent class="stock-rest" />}
            {position.stock_size > 0 && (
              <span class="stock-top" style={carried("stock")}>
                <Card card={null} silent />
              </span>
            )}
          </span>
          <span class="pile-name">
            {t.stock} <small>{position.stock_size}</small>
          </span>
        </button>
        <button
          type="button"
          class="pile discards"
          aria-label={`${t.pile}: ${position.top_discard ? cards.name(position.top_discard) : t.emptyPile}`}
          aria-disabled={!onPile}
          data-glow={highlight === "take"}
          onPointerDown={(event) => onTake && begin(event, "pile")}
          onClick={(event) => isTap(event) && onPile?.()}
        >
          <span class="pile-place" data-spot="pile">
            {under && <Card card={under} silent class="pile-under" />}
            {top !== undefined && (
              <span class="pile-top" data-closed={closed} data-waiting={waiting} style={carried("pile")}>
                <Card card={top} silent />
              </span>
            )}
          </span>
          <span class="pile-name">{t.pile}</span>
        </button>
      </div>
    </div>
  );
}
