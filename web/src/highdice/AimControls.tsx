import { number, percent, t, tc } from "../shell/language";
import { Button } from "../ui/Button";
import { bearing, edgeSense, fromBearing } from "./aim";
import type { Aim } from "./useAim";
import { describeTarget, powerOf } from "./words";

interface Props {
  aim: Aim;
  yaw: number;
  disabled: boolean;
}

/** Under the table while a flick is due. With no shot lined up it only offers the fine controls. */
export function AimControls({ aim, yaw, disabled }: Props) {
  const flick = (
    <Button kind="primary" disabled={disabled} onClick={() => aim.flick()}>
      {tc("button", "Flick")}
    </Button>
  );
  if (!aim.fine) {
    return (
      <div class="hd-buttons">
        <Button icon="target" onClick={() => aim.setFine(true)}>
          {t("Fine aim")}
        </Button>
        {aim.shot && <Button onClick={() => aim.set(null)}>{t("Cancel")}</Button>}
        {aim.shot && flick}
      </div>
    );
  }
  const sense = edgeSense(yaw);
  const place = sense * 100 * (aim.edge ?? 0);
  return (
    <div class="hd-fine">
      {aim.edge !== null && (
        <Dial
          label={tc("of the puck along the edge", "Place")}
          less={t("Place: less")}
          more={t("Place: more")}
          value={place}
          range={[-100, 100, 1]}
          text={number(Math.round(place) || 0)}
          onChange={(to) => aim.slide((sense * (to - place)) / 100)}
        />
      )}
      <Dial
        label={t("Direction")}
        less={t("Direction: less")}
        more={t("Direction: more")}
        value={bearing(aim.start.angle, yaw)}
        range={[-180, 180, 0.2]}
        text={`${number(bearing(aim.start.angle, yaw), 1)}°`}
        onChange={(to) => aim.turnTo(fromBearing(to, yaw))}
      />
      <Dial
        label={t("Power")}
        less={t("Power: less")}
        more={t("Power: more")}
        value={100 * aim.start.power}
        range={[1, 100, 1]}
        text={percent(aim.start.power)}
        onChange={(to) => aim.setPower(to / 100)}
      />
      <div class="hd-buttons">
        <Button
          kind="quiet"
          icon="close"
          label={t("Close fine aim")}
          onClick={() => aim.setFine(false)}
        />
        <select
          aria-label={t("Aim at a die")}
          value={aim.target?.id ?? ""}
          onChange={({ currentTarget }) => aim.aimAt(Number(currentTarget.value))}
        >
          <option value="" disabled>
            {t("Aim at a die…")}
          </option>
          {aim.targets.map((target) => (
            <option key={target.id} value={target.id}>
              {describeTarget(target)}
            </option>
          ))}
        </select>
        {flick}
      </div>
    </div>
  );
}

/** What to say of the shot being lined up: nothing beside the fine controls, or null for as usual. */
export function aimHint({ shot, fine }: Aim, pulling: boolean, advised: boolean) {
  if (fine) return "";
  if (!shot) return pulling ? t("Let go here to cancel.") : null;
  return (
    <>
      <b>{powerOf(shot)}</b>{" "}
      {pulling
        ? t("Let go to flick, or return to the ring to cancel.")
        : advised && t("A good shot is lined up.")}
    </>
  );
}

interface DialProps {
  label: string;
  /** The labels of the two buttons. */
  less: string;
  more: string;
  value: number;
  range: [low: number, high: number, step: number];
  text: string;
  onChange: (value: number) => void;
}

function Dial({ label, less, more, value, range: [low, high, step], text, onChange }: DialProps) {
  const nudge = (way: number, name: string, sign: string) => (
    <button type="button" aria-label={name} onClick={() => onChange(value + way * step)}>
      {sign}
    </button>
  );
  return (
    <div class="hd-dial">
      <span aria-hidden="true">{label}</span>
      {nudge(-1, less, "−")}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        min={low}
        max={high}
        step={step}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      {nudge(1, more, "+")}
      <b aria-hidden="true">{text}</b>
    </div>
  );
}
