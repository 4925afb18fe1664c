/** What is said outside any screen: to a screen reader, in passing, and of a lost server. */

import { useEffect } from "preact/hooks";
import { host } from "../api/host";
import { reachable } from "../api/reachable";
import { Readiness } from "../device/Readiness";
import { t } from "../shell/language";
import { Store, useStore } from "../shell/store";
import { Icon } from "./Icon";

const spoken = new Store<{ id: number; text: string }[]>([]);
const passing = new Store<{ text: string } | null>(null);
let count = 0;

/** Tell a screen reader. */
export function announce(text: string): void {
  spoken.set([...spoken.value.slice(-5), { id: count++, text }]);
}

/** Show a line for a few seconds. */
export function notify(text: string): void {
  const notice = { text };
  passing.set(notice);
  setTimeout(() => passing.value === notice && passing.set(null), 3000 + 40 * text.length);
}

export function Notices() {
  const lines = useStore(spoken);
  const notice = useStore(passing);
  const lost = !useStore(reachable);
  useEffect(() => {
    if (!lost) return;
    const timer = setInterval(() => host.server?.ping().catch(() => {}), 2000);
    return () => clearInterval(timer);
  }, [lost]);
  return (
    <>
      <div class="unseen" role="log" aria-live="polite">
        {lines.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <Readiness />
      <div class="notices" role="alert">
        {lost && (
          <p class="notice">
            <Icon name="warning" /> {t("The server is out of reach. Trying again…")}
          </p>
        )}
        {notice && <p class="notice">{notice.text}</p>}
      </div>
    </>
  );
}
