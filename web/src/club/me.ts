/** The profile of whoever uses this browser. The server is asked when a screen first needs it. */

import { useEffect } from "preact/hooks";
import { type Profile, readMe } from "../api/club/players";
import { retry } from "../api/errors";
import { site } from "../shell/site";
import { Store, useStore } from "../shell/store";

export type { Profile };

/** Null without a profile, and undefined while that is not known. */
export const me = new Store<Profile | null | undefined>(maybeSignedIn() ? undefined : null);

/** The key that the server has just given. It is held in memory alone, and shown on request. */
export const freshKey = new Store<string | null>(null);

// Another tab may have signed in or out meanwhile.
globalThis.document?.addEventListener("visibilitychange", () => {
  if (!document.hidden && me.value !== undefined && !!me.value !== maybeSignedIn()) refreshMe();
});

/** The server sets this cookie beside the one that pages cannot read. */
function maybeSignedIn(): boolean {
  return !site.static && /(^|; )dicearena_signed_in=/.test(globalThis.document?.cookie ?? "");
}

/** Take up a profile that this browser was just signed in to, or none. */
export function become(profile: (Profile & { key?: string }) | null): void {
  freshKey.set(profile?.key ?? null);
  me.set(profile && { id: profile.id, name: profile.name, program: profile.program });
}

let asking: Promise<void> | undefined;

/** The profile, once it is known. It waits for a server that is out of reach. */
export async function loadMe(): Promise<Profile | null> {
  if (me.value === undefined) await refreshMe();
  return me.value ?? null;
}

/** Ask the server again, as after a refusal with the code `no_profile`. */
export function refreshMe(): Promise<void> {
  asking ??= retry(
    () => readMe(),
    () => true,
  )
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
