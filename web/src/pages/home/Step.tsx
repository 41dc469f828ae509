import { LinkButton } from "../../components/controls/Button";
import { Icon, type IconName } from "../../components/controls/Icon";

interface Words {
  title: string;
  note: string;
}

export function Legend({ title, note }: Words) {
  return (
    <span class="step-words">
      <b>{title}</b> <span>{note}</span>
    </span>
  );
}

interface Props extends Words {
  href: string;
  icon: IconName;
  /** The person's next step, of which there is one. */
  first?: boolean;
  /** People are there now. */
  live?: boolean;
}

/** One of the few big ways to a game. */
export function Step({ href, icon, first, live, ...words }: Props) {
  return (
    <LinkButton look={first ? "primary" : undefined} class="step" href={href}>
      <span class="emblem" data-live={live}>
        <Icon name={icon} />
      </span>
      <Legend {...words} />
    </LinkButton>
  );
}
