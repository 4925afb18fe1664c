/** The profile of whoever uses this browser. The server is asked when a screen first needs it. */

import { useEffect } from "preact/hooks";
import { type Profile, readMe } from "../api/club/players";
import { retry } from "../api/errors";
import { site } from "../shell/site";
import { Store, useStore } from "../shell/store";

export type { Profile };

/** Null without a profile, and undefined while that is not known. */
export const me = new Store<Profile | null | undefined>(site.static ? null : undefined);

let asking: Promise<void> | undefined;

/** The profile, once it is known. It waits for a server that is out of reach. */
export async function loadMe(): Promise<Profile | null> {
  if (me.value === undefined) await refreshMe();
  return me.value ?? null;
}

/** Ask the server again, as after a refusal with the code `no_profile`. */
export function refreshMe(): Promise<void> {
  asking ??= retry(readMe, () => true)
    .then(
      ({ player }) => me.set(player),
      () => me.set(me.value ?? null),
    )
    .finally(() => {
      asking = undefined;
    });
  return asking;
}

export function useMe(): Profile | null | undefined {
  useEffect(() => void loadMe(), []);
  return useStore(me);
}
