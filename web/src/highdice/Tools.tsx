import { Button } from "../ui/Button";
import type { Camera } from "./useCamera";

export function Tools({ camera, flat }: { camera: Camera; flat: boolean }) {
  return (
    <div class="hd-tools">
      <Button
        kind="quiet"
        icon={camera.replaying ? "pause" : "play"}
        label="Replay the last shot slowly"
        pressed={camera.replaying}
        disabled={!camera.canReplay}
        onClick={camera.replay}
      />
      <Button kind="quiet" icon="again" label="Turn the table" onClick={() => camera.turn(1)} />
      {!flat && (
        <Button
          kind="quiet"
          icon="eye"
          label="View from above"
          pressed={camera.above}
          onClick={camera.tilt}
        />
      )}
    </div>
  );
}

const KEYS = [
  ["← →", "Direction"],
  ["↑ ↓", "Power"],
  ["A D", "Along the edge"],
  ["Shift", "Finer steps"],
  ["N", "Aim at the next die"],
  ["Enter", "Flick"],
  ["Esc", "Cancel"],
  ["K G", "Keep, gamble"],
  ["R T V", "Replay, turn, view"],
];

/** In sight where there is room for it, and always there for a screen reader. */
export function KeyHelp() {
  return (
    <dl class="hd-keys" id="hd-keys">
      {KEYS.map(([keys, does]) => (
        <div key={keys}>
          <dt>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
