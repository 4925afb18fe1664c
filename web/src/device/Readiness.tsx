/** What a player is told of the host on this device: a download, a fault, or storage that fails. */

import "./readiness.css";
import type { ComponentChildren } from "preact";
import { number, t } from "../shell/language";
import { Store, useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Keeping } from "./messages";
import { runtime } from "./runtime";
import { type DeviceStatus, deviceStatus, type Fault } from "./status";

type Words = [heading: string, advice: string];

const FAULTS: Record<Fault, Words> = {
  no_webassembly: [
    t("This browser cannot run the games"),
    t(
      "They need WebAssembly, which is missing or switched off. Update the browser, allow this site in its strictest security mode, or use another browser.",
    ),
  ],
  download: [
    t("The download broke off"),
    t("Check your connection, and try again. Your games are safe."),
  ],
  pack: [
    t("The download broke off"),
    t(
      "High Dice, the strongest bots, the coach and reviews need one more download. Check your connection, and try again.",
    ),
  ],
  crashes: [
    t("The game keeps stopping"),
    t("The device may be short of memory. Close other tabs or apps, and try again."),
  ],
};

const STORAGE: Record<Exclude<Keeping, "kept">, Words> = {
  blocked: [
    t("This browser stores no games"),
    t(
      "You can play, but a game is lost when you close or reload this page. To keep games, allow this site to store data.",
    ),
  ],
  full: [
    t("This device’s storage is full"),
    t("Every move that you have seen is stored. Free some space, and play goes on from there."),
  ],
  failing: [
    t("This browser’s storage does not answer"),
    t("Every move that you have seen is stored. If this lasts, reload the page."),
  ],
};

/** The troubles that the player has read of. One that ends and comes back is news. */
const read = new Store<(Keeping | Fault)[]>([]);
const close = (trouble: Keeping | Fault) => read.set([...read.value, trouble]);
deviceStatus.listen(({ keeping, fault }) =>
  read.set(read.value.filter((trouble) => trouble === keeping || trouble === fault)),
);

/** A modal dialog shows a copy of its own, since nothing outside it can be pressed. */
export function Readiness() {
  const { progress, fault, keeping, wanted } = useStore(deviceStatus);
  const accepted = useStore(read);
  if (fault && !accepted.includes(fault) && (wanted || fault === "no_webassembly")) {
    return (
      <Trouble words={FAULTS[fault]}>
        {fault !== "no_webassembly" && (
          <Button kind="primary" onClick={() => runtime().tryAgain()}>
            {t("Try again")}
          </Button>
        )}
        {(fault === "no_webassembly" || fault === "pack") && (
          <Button onClick={() => close(fault)}>{t("Close")}</Button>
        )}
      </Trouble>
    );
  }
  if (!wanted) return null;
  if (progress && !fault) return <Progress {...progress} />;
  if (keeping === "kept" || accepted.includes(keeping)) return null;
  return (
    <Trouble words={STORAGE[keeping]}>
      <Button onClick={() => close(keeping)}>
        {keeping === "blocked" ? t("Play on") : t("Close")}
      </Button>
    </Trouble>
  );
}

function Trouble(props: { words: Words; children: ComponentChildren }) {
  const [heading, advice] = props.words;
  return (
    <div class="readiness" role="alert">
      <strong>
        <Icon name="warning" /> {heading}
      </strong>
      <p>{advice}</p>
      <div class="row">{props.children}</div>
    </div>
  );
}

function Progress({ loaded, total }: NonNullable<DeviceStatus["progress"]>) {
  const megabytes = (bytes: number) => number(bytes / 1e6, 1);
  const arrived = total > 0 && loaded >= total;
  const heading = t("Getting the game ready");
  return (
    <div class="readiness waiting">
      <strong role="status">{heading}</strong>
      <div
        class={arrived ? "gauge starting" : "gauge"}
        role="progressbar"
        aria-label={heading}
        aria-valuenow={total ? Math.round((100 * loaded) / total) : undefined}
      >
        <div style={{ width: `${total ? (100 * loaded) / total : 0}%` }} />
      </div>
      <p>
        {total > 0 && !arrived
          ? t("{loaded} of {total} MB", { loaded: megabytes(loaded), total: megabytes(total) })
          : t("Starting…")}
      </p>
    </div>
  );
}
