import { t, tc } from "../shell/language";
import { Button } from "../ui/Button";
import type { Camera } from "./useCamera";

export function Tools({ camera, flat }: { camera: Camera; flat: boolean }) {
  return (
    <div class="hd-tools">
      <Button
        kind="quiet"
        icon={camera.replaying ? "pause" : "play"}
        label={t("Replay the last shot slowly")}
        pressed={camera.replaying}
        disabled={!camera.canReplay}
        onClick={camera.replay}
      />
      <Button
        kind="quiet"
        icon="again"
        label={t("Turn the table")}
        onClick={() => camera.turn(1)}
      />
      {!flat && (
        <Button
          kind="quiet"
          icon="eye"
          label={t("View from above")}
          pressed={camera.above}
          onClick={camera.tilt}
        />
      )}
    </div>
  );
}

const KEYS: [keys: string[], does: string][] = [
  [["←", "→"], t("Direction")],
  [["↑", "↓"], t("Power")],
  [["A", "D"], t("Along the edge")],
  [[tc("key", "Shift")], t("Finer steps")],
  [["N"], t("Aim at the next die")],
  [[tc("key", "Enter")], tc("button", "Flick")],
  [[tc("key", "Esc")], t("Cancel")],
  [["K", "G"], t("Keep, gamble")],
  [["R", "T", "V"], t("Replay, turn, view")],
];

/** In sight where there is room for it, and always there for a screen reader. */
export function KeyHelp() {
  return (
    <dl class="hd-keys" id="hd-keys">
      {KEYS.map(([keys, does]) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
