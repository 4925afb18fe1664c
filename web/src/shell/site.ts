/** Whether this page is served by a Dice Arena server or is the static app, and where its files are. */

export interface Site {
  /** The page came from plain files that `dicearena site` wrote. */
  static: boolean;
  /** The server that the static app links to for online play. */
  server: string | null;
  /** The static app's files include the default printable sets. */
  kits: boolean;
}

/** `dicearena site` adds this tag to the page. A worker or a unit test has no page to ask. */
const written = globalThis.document?.querySelector?.<HTMLMetaElement>("meta[name=dicearena-site]");

export const site: Site = {
  static: !!written,
  server: written?.dataset.server ?? null,
  kits: written?.dataset.kits !== undefined,
};

/** A server makes the sets, or says how to install what it lacks. */
export const offersSets = !site.static || site.kits;

/** The absolute URL of a file of the app, such as `licences.txt`. `""` gives the app's folder. */
export function fileUrl(path: string): string {
  return new URL(path, new URL(site.static ? "." : "/", location.href)).href;
}
