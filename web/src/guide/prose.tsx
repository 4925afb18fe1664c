import type { ComponentChildren } from "preact";

/** The argument of `rich` for a message with `<b>` in it. */
export const BOLD = { b: (text: ComponentChildren) => <b>{text}</b> };
