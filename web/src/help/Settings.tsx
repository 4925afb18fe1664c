import "./help.css";
import { Die } from "../pieces/Die";
import { COLOURS, type ColourName } from "../shell/colours";
import { changeSettings, useSettings } from "../shell/settings";
import { playKnock } from "../shell/sound";
import { Choice, Toggle } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";

const SURFACE_HINTS = {
  foam: "A thud, and a short roll.",
  lid: "The die rattles in the wooden lid.",
  table: "Straight on the table, with no lid.",
};

export function Settings({ onClose }: { onClose: () => void }) {
  const { sound, animation, surface, autoRoll } = useSettings();
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Toggle label="Sound" value={sound} onChange={(sound) => changeSettings({ sound })} />
      <Choice
        label="Animation"
        options={[
          ["slow", "Slow"],
          ["normal", "Normal"],
          ["fast", "Fast"],
          ["off", "Off"],
        ]}
        value={animation}
        onChange={(animation) => changeSettings({ animation })}
      />
      <ColourChoices />
      <Choice
        label="Throw Knucklebones dice on"
        options={[
          ["foam", "Foam"],
          ["lid", "The bare lid"],
          ["table", "The table"],
        ]}
        value={surface}
        hint={SURFACE_HINTS[surface]}
        onChange={(surface) => {
          changeSettings({ surface });
          playKnock(surface);
        }}
      />
      <Toggle
        label="Roll by itself"
        hint="Your die is thrown for you."
        value={autoRoll}
        onChange={(autoRoll) => changeSettings({ autoRoll })}
      />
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
        label="Your colour"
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
        label="Your opponent’s colour"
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
