import type { ComponentProps } from "preact";
import { Download } from "./Download";
import { Icon, type IconName } from "./Icon";

export interface Looks {
  look?: "primary" | "danger" | "quiet";
  big?: boolean;
  /** A button with an icon and no text needs an `aria-label`. */
  icon?: IconName;
  class?: string;
}
export type ButtonProps = Omit<ComponentProps<"button">, "icon" | "class"> & Looks;

const classes = (...names: unknown[]) => ["button", ...names].filter(Boolean).join(" ");

export function Button({ look, big, icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <>
      <button
        type="button"
        class={classes(look, big && "big", icon && !children && "round", extra)}
        {...rest}
      >
        {icon && <Icon name={icon} />}
        {children}
      </button>
      {rest["aria-busy"] && <Download />}
    </>
  );
}

export function LinkButton({
  look,
  big,
  icon,
  class: extra,
  children,
  ...rest
}: ComponentProps<"a"> & Looks) {
  return (
    <a class={classes(look, big && "big", extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
