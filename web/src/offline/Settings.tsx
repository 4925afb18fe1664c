import { keptOnDevice } from "../device/kept";
import { t } from "../shell/language";
import { site } from "../shell/site";
import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/Choice";
import { saveNow } from ".";
import { install, installOffer, installsByShareMenu } from "./install";
import { OfflineLine } from "./Line";
import { describe, offline } from "./status";

export function OfflineSettings() {
  const status = useStore(offline);
  const kept = useStore(keptOnDevice);
  const offer = useStore(installOffer);
  const possible = status.kind !== "insecure" && status.kind !== "unsupported";
  const wanted = site.static || kept;
  if (!possible && !wanted) return <p class="hint">{describe(status)}</p>;
  return (
    <div class="offline-settings">
      {!site.static && (
        <Toggle
          label={t("Keep on this device")}
          hint={t("Downloads the app. Games that need no second device then need no server.")}
          value={kept}
          onChange={(keep) => keptOnDevice.set(keep)}
        />
      )}
      <OfflineLine />
      {site.static && status.kind === "unsaved" && (
        <Button icon="download" onClick={saveNow}>
          {t("Save for offline play")}
        </Button>
      )}
      {wanted && offer && (
        <Button icon="phone" onClick={install}>
          {t("Install the app")}
        </Button>
      )}
      {wanted && possible && installsByShareMenu() && (
        <p class="hint">
          {t(
            "To install the app, choose Add to Home Screen in the Share menu. Then open it once while you are online.",
          )}
        </p>
      )}
    </div>
  );
}
