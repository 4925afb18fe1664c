import "./offline.css";
import { keptOnDevice } from "../device/kept";
import { t } from "../shell/language";
import { site } from "../shell/site";
import { useStore } from "../shell/store";
import { Icon } from "../ui/Icon";
import { describe, offline, updateWaits } from "./status";

/** Whether the app is ready for offline play. The served app says so only if it is to be kept. */
export function OfflineLine() {
  const status = useStore(offline);
  const kept = useStore(keptOnDevice);
  const waits = useStore(updateWaits);
  if (!site.static && !kept) return null;
  return (
    <p class="offline-line" data-offline={status.kind}>
      {status.kind === "ready" && <Icon name="check" />}
      {status.kind === "failed" && <Icon name="warning" />} {describe(status)}{" "}
      {waits && t("A new version will start once every tab is back at the start screen.")}
    </p>
  );
}
