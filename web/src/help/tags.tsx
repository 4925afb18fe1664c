/** The tags that a message may hold, for `rich`. */

import type { ComponentChildren } from "preact";

export const b = (text: ComponentChildren) => <b>{text}</b>;
export const kbd = (text: ComponentChildren) => <kbd>{text}</kbd>;
export const code = (text: ComponentChildren) => <code>{text}</code>;
/** Only a screen reader says it. */
export const unseen = (text: ComponentChildren) => <span class="unseen">{text}</span>;
