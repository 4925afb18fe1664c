import { useEffect, useRef, useState } from "preact/hooks";
import { host } from "../../api/host";
import type { EventOf, Update, View } from "../../api/types";
import { useLoaded } from "../../shell/loading";
import { load, save } from "../../shell/storage";
import { type Table, useAnimator } from "../../table/hooks";

export interface Step {
  event: EventOf<"placed" | "knocked" | "settled" | "forfeited">;
  /** The view just after it was entered. */
  after: View;
  undone: boolean;
}

/** The entry that was last made or taken back. It is read from the log, so a reload keeps it. */
export function useLastStep({ session, view }: Table, heard: (update: Update) => void) {
  const log = useRef<Update[]>([]).current;
  const keep = (update: Update) => {
    log[update.version - 1] = update;
  };
  useLoaded(async () => (await host.events(view.id)).forEach(keep));
  useAnimator(session, {
    play(update) {
      keep(update);
      heard(update);
    },
  });
  for (let at = view.version - 1; log[at]; at--) {
    const undoneTo = log[at].event.type === "undone" ? log[at].view.undone_to : null;
    // The log counts from 0, so this is the update that follows the version `undoneTo`.
    const entry = log[undoneTo ?? at];
    if (!entry) break;
    const { event, view: after } = entry;
    switch (event.type) {
      case "placed":
      case "knocked":
      case "settled":
      case "forfeited":
        return { event, after, undone: undoneTo !== null };
    }
  }
  return undefined;
}

/** What has been tapped towards the next entry. It outlasts a reload, and ends with the entry. */
export function useDraft<Draft>(view: View, blank: Draft): [Draft, (draft: Draft) => void] {
  const at = `${view.id} ${view.version}`;
  const [kept, setKept] = useState(() => load<{ at: string; draft: Draft }>("draft"));
  const change = (draft: Draft) => {
    setKept({ at, draft });
    save("draft", { at, draft });
  };
  return [kept?.at === at ? kept.draft : blank, change];
}

const ASK_AGAIN_ON = ["visibilitychange", "click", "keydown"];

/**
 * Keep the screen on. A browser lets go whenever the page is hidden, and WebKit refuses until the
 * page has been pressed, so this asks again whenever the lock is not held.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let asking: Promise<unknown> | undefined;
    let lock: WakeLockSentinel | undefined;
    const request = async () => {
      lock = await navigator.wakeLock.request("screen").catch(() => undefined);
      asking = undefined;
    };
    const ask = () => {
      if (!document.hidden && (!lock || lock.released)) asking ??= request();
    };
    ask();
    for (const type of ASK_AGAIN_ON) document.addEventListener(type, ask);
    return () => {
      for (const type of ASK_AGAIN_ON) document.removeEventListener(type, ask);
      Promise.resolve(asking).then(() => lock?.release());
    };
  }, [wanted]);
}
