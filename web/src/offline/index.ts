/** Decides when the app is saved for offline play. The service worker in `worker/` does the saving. */

import { keptOnDevice } from "../device/kept";
import { moveMade } from "../device/status";
import { site } from "../shell/site";
import { isInstalled, watchInstalling } from "./install";
import { whenIdle } from "./quiet";
import { findRegistration, forget, save } from "./registration";
import { offline } from "./status";

let firstVisit = false;

export async function startOffline(): Promise<void> {
  watchInstalling(saveNow);
  if (!isSecureContext) return offline.set({ kind: "insecure" });
  let registered: boolean;
  try {
    registered = Boolean(await findRegistration());
  } catch {
    return offline.set({ kind: "unsupported" });
  }
  if (!site.static) {
    const follow = (kept: boolean) => (kept ? save() : forget());
    keptOnDevice.listen(follow);
    return follow(keptOnDevice.value);
  }
  if (registered || isInstalled()) return save();
  // Until the first move, the connection is left to what that move needs.
  firstVisit = true;
  offline.set({ kind: "unsaved" });
  moveMade.listen(saveNow);
  whenIdle(saveNow);
}

/** On a first visit to the static app, stop waiting for a good moment. */
export function saveNow(): void {
  if (!firstVisit) return;
  firstVisit = false;
  save();
}
