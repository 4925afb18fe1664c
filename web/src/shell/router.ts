/** The address of the page. Plain links within the app are followed without a reload. */

import { arrive, notePosition } from "./place";
import { Store } from "./store";

export interface ScreenProps {
  /** The parts of the path after the screen's name: `/table/ID` gives `[ID]`. */
  path: string[];
  query: URLSearchParams;
}

export const address = new Store(new URL(location.href));

/** `carry` stays with the new entry of the history, through Back and reloads: see `carried`. */
export function navigate(to: string, options: { replace?: boolean; carry?: unknown } = {}): void {
  const { replace, ...state } = options;
  if (replace) {
    history.replaceState({ ...history.state, ...state }, "", to);
  } else {
    notePosition();
    history.pushState(state, "", to);
    arrive();
    scrollTo({ top: 0, behavior: "instant" });
  }
  address.set(new URL(location.href));
}

export function carried(): unknown {
  return history.state?.carry;
}

addEventListener("popstate", () => {
  arrive();
  address.set(new URL(location.href));
});

addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.("a");
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
  const isScreen = link.origin === location.origin && !/\.\w+$/.test(link.pathname);
  const withinPage = link.hash && link.pathname === location.pathname;
  notePosition();
  if (!isScreen || withinPage || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
});
