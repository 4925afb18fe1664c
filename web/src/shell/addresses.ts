/**
 * Screens write addresses as a server has them: `/guide/highdice?x=1#odds`. A static host knows no
 * such paths, so the static app keeps the whole address in the fragment: `#/guide/highdice?x=1#odds`.
 */

import { site } from "./site";

/** The address of the screen that a URL of this page shows. */
export function addressAt(href: string): URL {
  const url = new URL(href);
  if (!site.static) return url;
  return new URL(url.origin + (url.hash.startsWith("#/") ? url.hash.slice(1) : "/"));
}

/** What a link or an entry of the history must hold to show a screen. */
export function hrefOf(address: URL): string {
  return (site.static ? "#" : "") + address.pathname + address.search + address.hash;
}
