import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = Omit<ComponentProps<"button">, "icon" | "class"> & {
  look?: "primary" | "danger" | "quiet";
  big?: boolean;
  /** A button with an icon and no text needs an `aria-label`. */
  icon?: IconName;
  class?: string;
};

export function Button({ look, big, icon, class: extra, children, ...rest }: Props) {
  const classes = ["button", look, big && "big", icon && !children && "round", extra];
  return (
    <button type="button" class={classes.filter(Boolean).join(" ")} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
