import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, LinkButton } from "../../components/controls/Button";
import { Icon, type IconName } from "../../components/controls/Icon";
import { Likeness } from "../../components/portraits/Likeness";
import { Portrait } from "../../components/portraits/Portrait";

interface Words {
  title: string;
  note: string;
  /** A line of its own, which long names cannot push out. */
  news?: string | false;
}

export function Legend({ title, note, news }: Words) {
  return (
    <span class="step-words">
      <b>{title}</b> <span>{note}</span>
      {news && <strong> {news}</strong>}
    </span>
  );
}

/** It leads to a page, or `opens` a dialog. */
export interface Way extends Words {
  href?: string;
  opens?(close: () => void): ComponentChildren;
  icon: IconName;
  /** In the place of the icon. */
  rival?: { name: string; portrait: string | null };
  /** People are there now. */
  live?: boolean;
}

const FAMILY = ["abuela", "gaucho", "nena"];

/** One of the few big ways to a game. The `first` is the person's next step. */
export function Step({ href, opens, icon, rival, first, live, ...words }: Way & { first?: boolean }) {
  const [open, setOpen] = useState(false);
  const looks = { look: first ? ("primary" as const) : undefined, class: "step" };
  const face = (
    <>
      {rival ? (
        <Likeness {...rival} />
      ) : icon === "people" ? (
        <span class="family">
          {FAMILY.map((portrait, seat) => (
            <Portrait key={portrait} portrait={portrait} seat={seat} />
          ))}
        </span>
      ) : (
        <span class="emblem" data-live={live}>
          <Icon name={icon} />
        </span>
      )}
      <Legend {...words} />
    </>
  );
  return href ? (
    <LinkButton {...looks} href={href}>
      {face}
    </LinkButton>
  ) : (
    <>
      <Button {...looks} onClick={() => setOpen(true)}>
        {face}
      </Button>
      {open && opens?.(() => setOpen(false))}
    </>
  );
}
