import "./help.css";
import { OfflineSettings } from "../offline/Settings";
import { Die } from "../pieces/Die";
import { COLOURS, type ColourName } from "../shell/colours";
import { t, tc } from "../shell/language";
import { changeSettings, useSettings } from "../shell/settings";
import { playKnock } from "../shell/sound";
import { Choice, Toggle } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { LanguageChoice } from "./LanguageChoice";

const SURFACE_HINTS = {
  foam: t("A thud, and a short roll."),
  lid: t("The die rattles in the wooden lid."),
  table: t("Straight on the table, with no lid."),
};

export function Settings({ onClose }: { onClose: () => void }) {
  const { sound, animation, surface, autoRoll, remarks } = useSettings();
  return (
    <Dialog title={t("Settings")} onClose={onClose}>
      <LanguageChoice />
      <Toggle label={t("Sound")} value={sound} onChange={(sound) => changeSettings({ sound })} />
      <Choice
        label={t("Animation")}
        options={[
          ["slow", tc("speed of animation", "Slow")],
          ["normal", tc("speed of animation", "Normal")],
          ["fast", tc("speed of animation", "Fast")],
          ["off", tc("speed of animation", "Off")],
        ]}
        value={animation}
        onChange={(animation) => changeSettings({ animation })}
      />
      <ColourChoices />
      <Choice
        label={t("Throw Knucklebones dice on")}
        options={[
          ["foam", tc("surface to throw on", "Foam")],
          ["lid", tc("surface to throw on", "The bare lid")],
          ["table", tc("surface to throw on", "The table")],
        ]}
        value={surface}
        hint={SURFACE_HINTS[surface]}
        onChange={(surface) => {
          changeSettings({ surface });
          playKnock(surface);
        }}
      />
      <Toggle
        label={t("Roll by itself")}
        hint={t("Your die is thrown for you.")}
        value={autoRoll}
        onChange={(autoRoll) => changeSettings({ autoRoll })}
      />
      <Toggle
        label={t("Rivals’ remarks")}
        hint={t("A rival says a few words now and then.")}
        value={remarks}
        onChange={(remarks) => changeSettings({ remarks })}
      />
      <OfflineSettings />
    </Dialog>
  );
}

/** Taking the other player's colour swaps the two. */
export function ColourChoices() {
  const { nearColour, farColour } = useSettings();
  const options = Object.entries(COLOURS).map(
    ([name, colour]) =>
      [
        name as ColourName,
        <>
          <Die value={3} colour={colour} decorative />
          {colour.label}
        </>,
      ] as const,
  );
  return (
    <div class="colours stack">
      <Choice
        label={t("Your colour")}
        options={options}
        value={nearColour}
        onChange={(near) =>
          changeSettings({
            nearColour: near,
            farColour: near === farColour ? nearColour : farColour,
          })
        }
      />
      <Choice
        label={t("Your opponent’s colour")}
        options={options}
        value={farColour}
        onChange={(far) =>
          changeSettings({
            farColour: far,
            nearColour: far === nearColour ? farColour : nearColour,
          })
        }
      />
    </div>
  );
}
