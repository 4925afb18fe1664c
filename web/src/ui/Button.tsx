import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** `primary` is brass, for the one thing to do next. `quiet` has no plate. */
  kind?: "primary" | "plain" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  download?: string;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** It is meant to be pressed several times in a row, though its name changes. */
  repeats?: boolean;
  class?: string;
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function Button({ kind = "plain", icon, label, href, children, ...props }: Props) {
  const shared = {
    class: ["button", kind, !children && "round", props.class].filter(Boolean).join(" "),
    "aria-label": label,
    title: label,
    "data-repeats": props.repeats || undefined,
    onClick: props.onClick,
  };
  const content = [icon && <Icon name={icon} />, children];
  return href ? (
    <a {...shared} href={href} download={props.download}>
      {content}
    </a>
  ) : (
    <button
      {...shared}
      type={props.submit ? "submit" : "button"}
      disabled={props.disabled}
      aria-pressed={props.pressed}
    >
      {content}
    </button>
  );
}
