import { useLayoutEffect } from "preact/hooks";

/** Act on these keys, by their lower-case names, unless the player is typing or in a dialog. */
export function useKeys(keys: Record<string, (() => unknown) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const act = keys[event.key.toLowerCase()];
      const busy = (event.target as Element).closest?.("dialog, textarea, input[type=text]");
      if (!act || busy || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
