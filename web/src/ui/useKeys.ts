import { useLayoutEffect, useRef } from "preact/hooks";
import { focusOwns } from "./focus";

/** By `event.key` in lower case, with Space as `enter`. Each gets whether Shift is held. */
export type Keys = Record<string, ((shift: boolean) => unknown) | undefined>;

const REPEATING = ["arrowleft", "arrowright", "arrowup", "arrowdown", "backspace"];

/**
 * Keys that work anywhere on the page while no dialog is open. One that is held down acts only
 * once, unless it is an arrow, Backspace or among `repeating`.
 */
export function useKeys(keys: Keys, repeating: readonly string[] = []): void {
  const current = useRef(keys);
  current.current = keys;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.key === " " ? "enter" : event.key.toLowerCase();
      const act = current.current[key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.repeat && !REPEATING.includes(key) && !repeating.includes(key)) return;
      if (focusOwns(event) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act(event.shiftKey);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
