/** Who a key is for: the control that has the focus, or the keys that the screen lists. */

import { controlAt } from "./presses";

const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox], [type=range])";
const PRESSED = "button, a, summary, input:not([type=range])";

/** The controls that were clicked since Tab was last used. The focus is on them by accident. */
let clicked = new WeakSet<Element>();

export function wasClicked(control: Element | null): boolean {
  return !!control && clicked.has(control);
}

/** A text field keeps every key. Other controls keep theirs only if the keyboard led to them. */
export function focusOwns({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === "Escape") return false;
  if (target.matches(TYPED_IN)) return true;
  if (wasClicked(target)) return false;
  if (target.matches("select")) return true;
  if (key === " " || key === "Enter") return target.matches(PRESSED);
  return key.startsWith("Arrow") && target.matches("[type=range]");
}

export function watchFocus(): void {
  const note = (event: Event) => {
    const control = controlAt(event) ?? (event.target as Element).closest?.("select, input");
    if (control) clicked.add(control);
  };
  const forget = ({ key }: KeyboardEvent) => {
    if (key === "Tab") clicked = new WeakSet();
  };
  addEventListener("pointerdown", note, true);
  addEventListener("keydown", forget, true);
}
