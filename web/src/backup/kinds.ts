/** Each kind of data in localStorage that a backup holds: its key, its shape and how it merges. */

import * as v from "valibot";
import { GAMES } from "../api/types";
import { triesShape } from "../daily/shape";
import { mergeTries, noteChange, tries } from "../daily/tries";
import { faceToFace } from "../screens/scorekeeper/facing";
import { changeSettings } from "../shell/settings";
import { tableId } from "../shell/shapes";
import { load } from "../shell/storage";
import { decisionsShape } from "../skill/shape";
import { savedGame } from "../table/saved";
import { loadDeck, mergeDecks } from "../training/deck";
import { LEVELS_KEY, mergeLevels } from "../training/levels";
import * as training from "../training/shapes";
import { DECK_KEY } from "../training/status";
import * as shapes from "./shapes";

/** Which copy of a game has been played further. Copies that went different ways count as "here". */
export type Ahead = "here" | "backup" | "neither";

export interface Kind<Value = unknown> {
  /** `perGame` data lies under `KEY.ID`, and is backed up and restored only with that game. */
  key: string;
  /** Other than for `perGame`, what the player is told has been added. */
  group: "perGame" | "settings" | "progress";
  shape: v.GenericSchema<unknown, Value>;
  /**
   * What to store, where undefined is nothing. Merging the same backup again must change nothing.
   * Only a `perGame` kind is asked when the backup has no value.
   */
  merge(here: Value | undefined, backup: Value | undefined, ahead: Ahead): Value | undefined;
  /** In place of `load`, for data that earlier releases stored differently. */
  read?(key: string): unknown;
  /** Tell whatever keeps a copy in memory that a restore has changed the stored one. */
  refresh?(): void;
}

const kind = <Value>(declared: Kind<Value>) => declared as Kind;
const keepHere = <Value>(here: Value | undefined, backup: Value | undefined) => here ?? backup;

export const KINDS: Kind[] = [
  kind({
    key: "game",
    group: "perGame",
    shape: shapes.game,
    read: (key) => savedGame(gameOf(key)),
    merge(here, backup, ahead) {
      if (here && backup && ahead === "backup") return { ...backup, seats: here.seats };
      // With no version, the list asks how the game stands on this device.
      if (!here && backup && ahead === "here") return { ...backup, version: undefined };
      return here ?? backup;
    },
  }),
  kind({
    key: "seat",
    group: "perGame",
    shape: shapes.seat,
    merge(here, backup, ahead) {
      if (!here?.tokens.some(Boolean)) return backup ?? here;
      if (!backup?.seen || ahead !== "backup") return here;
      return { ...here, seen: { ...backup.seen, ...here.seen } };
    },
  }),
  kind({
    key: "mistakes",
    group: "perGame",
    shape: shapes.mistakes,
    // With real dice a game can be taken back and end otherwise, so they follow the copy ahead.
    merge: (here, backup, ahead) => ({ here, backup, neither: here ?? backup })[ahead],
  }),
  kind({
    key: "skill",
    group: "perGame",
    shape: decisionsShape,
    merge(here, backup, ahead) {
      if (ahead !== "neither") return { here, backup }[ahead];
      return here === "none" ? (backup ?? here) : (here ?? backup);
    },
  }),
  kind({ key: "faults", group: "perGame", shape: training.faults, merge: keepHere }),
  kind({
    key: DECK_KEY,
    group: "progress",
    shape: training.deck,
    read: (key) => load(key) && loadDeck(),
    merge: (here, backup) => (here && backup ? mergeDecks(here, backup) : (here ?? backup)),
  }),
  kind({
    key: LEVELS_KEY,
    group: "progress",
    shape: training.levels,
    merge: (here, backup) => (here && backup ? mergeLevels(here, backup) : (here ?? backup)),
  }),
  kind({
    key: "settings",
    group: "settings",
    shape: shapes.settings,
    merge(here = {}, backup = {}) {
      const unchosen = Object.entries(backup).filter(([name]) => (here[name] ?? "") === "");
      return { ...here, ...Object.fromEntries(unchosen) };
    },
    refresh: () => changeSettings({}),
  }),
  ...GAMES.map(([game]) =>
    kind({ key: `plan.${game}`, group: "settings", shape: shapes.plan, merge: keepHere }),
  ),
  kind({
    key: "daily",
    group: "progress",
    shape: triesShape,
    read: (key) => load(key) && tries(),
    merge: mergeTries,
    refresh: noteChange,
  }),
  ...GAMES.map(([game]) =>
    kind({
      key: `ladder.${game}`,
      group: "progress",
      shape: v.record(v.pipe(v.string(), v.maxLength(64)), tableId),
      merge: (here, backup) => ({ ...backup, ...here }),
    }),
  ),
  kind({ key: "kit", group: "settings", shape: shapes.kit, merge: keepHere }),
  kind({
    key: "faceToFace",
    group: "settings",
    shape: v.boolean(),
    merge: keepHere,
    refresh: () => faceToFace.set(load("faceToFace") === true),
  }),
];

/** What is stored but belongs to one device or one moment. A test checks that no key is missed. */
export const NOT_BACKED_UP = [
  "askedToKeep",
  "called",
  "coached",
  "draft",
  "expecting",
  "keptOnDevice",
  "offer",
  "unsent",
];

export function kindOf(key: string): Kind | undefined {
  return KINDS.find((kind) =>
    kind.group === "perGame" ? key.startsWith(`${kind.key}.`) : key === kind.key,
  );
}

/** The id in the key of a `perGame` kind. */
export function gameOf(key: string): string {
  return key.slice(key.indexOf(".") + 1);
}

/** What this browser holds under a key, with only the declared fields. Damaged data is nothing. */
export function stored(kind: Kind, key: string): unknown {
  const parsed = v.safeParse(kind.shape, (kind.read ?? load)(key));
  return parsed.success ? parsed.output : undefined;
}
