/** The address of the page. Plain links within the app are followed without a reload. */

import { Store } from "./store";

export interface ScreenProps {
  /** The parts of the path after the screen's name: `/table/ID` gives `[ID]`. */
  path: string[];
  query: URLSearchParams;
}

export const address = new Store(new URL(location.href));

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  if (!replace) scrollTo(0, 0);
  address.set(new URL(location.href));
}

addEventListener("popstate", () => address.set(new URL(location.href)));

addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.("a");
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
  const isScreen = link.origin === location.origin && !/^\/api\/|\.\w+$/.test(link.pathname);
  const withinPage = link.hash && link.pathname === location.pathname;
  if (!isScreen || withinPage || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
});
