/** What the build, the service worker and the page tell each other. */

export interface BuiltFile {
  /** Relative to the app's folder. */
  path: string;
  bytes: number;
  /** As in Subresource Integrity. */
  integrity: string;
  /** Set if only speakers of this language need the file. */
  language?: string;
}

/** One version of the app. */
export interface Release {
  files: BuiltFile[];
  /** The script that this version's page starts. */
  entry: string;
  /** The first parts of the paths at which a server gives the page. */
  screens: string[];
  /** Set by `dicearena site`, which writes its settings into the page. */
  pageHash: string;
}

export const PAGE = "index.html";
/** `dicearena site` replaces this text, so it must occur only once in the service worker. */
export const NO_PAGE_HASH = "__SITE_PAGE_HASH__";

/** `save` gets any file that is missing. `swap` then also takes over from the old version. */
export type Order = "save" | "swap";

export type Report =
  | { kind: "progress"; share: number }
  | { kind: "failed"; full: boolean }
  | { kind: "saved"; entry: string };

export function filesFor({ files }: Release, language: string | null): BuiltFile[] {
  return files.filter((file) => !file.language || file.language === language);
}

/**
 * Whether a path, relative to the app's folder, shows the app. Any other belongs to the server's
 * API or, on a static host, to a neighbour.
 */
export function showsApp({ screens, pageHash }: Release, path: string): boolean {
  if (path === "" || path === PAGE) return true;
  const isStatic = /^[0-9a-f]+$/.test(pageHash);
  return !isStatic && screens.includes(path.split("/")[0]);
}
