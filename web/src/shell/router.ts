/** The address of the page. Plain links within the app are followed without a reload. */

import { options as preactOptions } from "preact";
import { addressAt, hrefOf } from "./addresses";
import { arrive, hasReturned, notePosition } from "./place";
import { site } from "./site";
import { Store } from "./store";

export interface ScreenProps {
  /** The parts of the path after the screen's name: `/table/ID` gives `[ID]`. */
  path: string[];
  query: URLSearchParams;
}

/** Screens read this and never `location`, which differs in the static app. */
export const address = new Store(addressAt(location.href));

/** `carry` stays with the new entry of the history, through Back and reloads: see `carried`. */
export function navigate(to: string, options: { replace?: boolean; carry?: unknown } = {}): void {
  const { replace, ...state } = options;
  const href = hrefOf(new URL(to, address.value));
  if (replace) {
    history.replaceState({ ...history.state, ...state }, "", href);
  } else {
    notePosition();
    history.pushState(state, "", href);
    arrive();
    scrollTo({ top: 0, behavior: "instant" });
  }
  address.set(addressAt(location.href));
}

export function carried(): unknown {
  return history.state?.carry;
}

/** A browser looks for the whole fragment, so in the static app it finds no anchor by itself. */
function showAnchor(): void {
  const anchor = document.getElementById(address.value.hash.slice(1));
  if (!anchor) return;
  anchor.tabIndex = -1;
  anchor.focus({ preventScroll: true });
  anchor.scrollIntoView();
}

addEventListener("popstate", () => {
  arrive();
  address.set(addressAt(location.href));
  if (!site.static || hasReturned()) return;
  // Another address was typed, or a bookmark chosen: only the fragment differs, so nothing loads.
  scrollTo({ top: 0, behavior: "instant" });
  showAnchor();
});

addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.("a");
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented) return;
  notePosition();
  if (!leadsToScreen(link) || link.target || link.hasAttribute("download")) return;
  const to = addressAt(link.href);
  const replace = to.href === address.value.href;
  const withinPage = to.hash && to.pathname === address.value.pathname;
  if (withinPage && !site.static) return;
  event.preventDefault();
  navigate(to.href, { replace });
  if (withinPage) showAnchor();
});

function leadsToScreen(link: HTMLAnchorElement): boolean {
  if (site.static) return !!link.getAttribute("href")?.startsWith("#/");
  return link.origin === location.origin && !/\.\w+$/.test(link.pathname);
}

// Every link is drawn with its real target, so that it can be copied or opened in a new tab.
if (site.static) {
  const next = preactOptions.vnode;
  preactOptions.vnode = (node) => {
    const props: { children?: unknown; href?: unknown } = node.props;
    if (node.type === "a" && typeof props.href === "string" && /^(\/|#(?!\/))/.test(props.href)) {
      props.href = hrefOf(new URL(props.href, address.value));
    }
    next?.(node);
  };
}
