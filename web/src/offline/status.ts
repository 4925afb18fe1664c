import { percent, t } from "../shell/language";
import { Store } from "../shell/store";

export type Status =
  | { kind: "unknown" | "insecure" | "unsupported" | "unsaved" | "ready" }
  | { kind: "saving"; share: number }
  | { kind: "failed"; full: boolean };

/** Whether the app would start with no network. */
export const offline = new Store<Status>({ kind: "unknown" });

/** A newer version is stored whole, and waits for the games to end. */
export const updateWaits = new Store(false);

export function describe(status: Status): string {
  switch (status.kind) {
    case "unknown":
      return "";
    case "insecure":
      return t("Offline play needs HTTPS. At this address, the app needs a connection to start.");
    case "unsupported":
      return t("This browser will not keep the app for offline play. A private window may be why.");
    case "unsaved":
      return t("Not yet saved for offline play.");
    case "saving":
      return t("Saving for offline play: {share}", {
        share: percent(Math.min(status.share, 0.99)),
      });
    case "failed":
      return status.full
        ? t("This device has no room to save the app for offline play. Free some space.")
        : t("Not ready for offline play: the download broke off. It will go on when it can.");
    case "ready":
      return t("Ready to play offline.");
  }
}
