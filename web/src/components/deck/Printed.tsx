import type { ComponentChildren, VNode } from "preact";
import type { Deck } from "./chosen";

type Props = Record<string, unknown> & { children?: ComponentChildren };

/** The text of a drawing. Its parts may use no hooks, and nothing is escaped: it holds only the deck's own shapes. */
export function markup(drawing: ComponentChildren): string {
  if (Array.isArray(drawing)) return drawing.map(markup).join("");
  if (!drawing) return "";
  const { type, props } = drawing as VNode<Props>;
  if (typeof type === "function") return markup((type as (props: Props) => ComponentChildren)(props));
  const { children, ...attributes } = props;
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<${type}${given.map(([name, value]) => ` ${name}="${value}"`).join("")}>${markup(children)}</${type}>`;
}

/** Each is held as an image, so that the browser keeps it loaded for the next time. */
const prints = new Map<Deck, Record<string, HTMLImageElement>>();

function addressOf(deck: Deck, card: string) {
  const images = prints.get(deck) ?? {};
  prints.set(deck, images);
  images[card] ??= Object.assign(new Image(), {
    src: URL.createObjectURL(new Blob([markup(<deck.Face card={card} />)], { type: "image/svg+xml" })),
  });
  return images[card].src;
}

const noteComing = (image: HTMLImageElement | null) =>
  void image?.toggleAttribute("data-coming", !image.complete);
const onLoad = ({ currentTarget }: Event) => noteComing(currentTarget as HTMLImageElement);

/**
 * A face as one picture, sharp at any size. In the page, its hundred shapes would be styled and sorted into layers
 * at every change. None is loaded ahead, since a browser spends 0.4 MB on each.
 */
export function Printed({ deck, card }: { deck: Deck; card: string }) {
  const address = addressOf(deck, card);
  // A new element for each, or the last face would show until the next had loaded.
  return <img key={address} ref={noteComing} class="card-face" src={address} alt="" onLoad={onLoad} />;
}
