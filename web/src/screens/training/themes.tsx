/** What each theme is called, and how a level in it is drawn. */

import type { ComponentChildren } from "preact";
import { Die, FaceDie } from "../../pieces/Die";
import type { Theme } from "../../puzzles/pool";
import { COLOURS, paint } from "../../shell/colours";
import { t } from "../../shell/language";
import { levelOf, type Standing, TOP_LEVEL } from "../../training/levels";

const die = (value: number, colour: keyof typeof COLOURS) => (
  <span style={paint(COLOURS[colour])}>
    <Die value={value} decorative />
  </span>
);

export const ABOUT: Record<Theme, { title: string; line: string; dice: ComponentChildren[] }> = {
  "destroy-or-build": {
    title: t("Destroy or build"),
    line: t("Knock out their dice, or multiply your own?"),
    dice: [die(5, "ruby"), die(5, "sky")],
  },
  blocking: {
    title: t("Blocking"),
    line: t("Room runs out. Which column must stay open?"),
    dice: [die(6, "ruby"), die(1, "sky")],
  },
  ending: {
    title: t("Ending the game"),
    line: t("Hurry to the end, or put it off?"),
    dice: [die(2, "sky"), die(3, "sky")],
  },
  "keep-or-gamble": {
    title: t("Keep or gamble"),
    line: t("High Dice: take the die that fell, or roll it?"),
    dice: [<FaceDie key="skull" face="skull" />, <FaceDie key="diamond" face="diamond" />],
  },
};

/** The level in words, over a bar with one part for each level. */
export function Level({ standing }: { standing: Standing }) {
  const filled = (index: number) => Math.min(Math.max(standing.level - 1 - index, 0), 1);
  return (
    <span class="training-level">
      {t("Level {level}", { level: levelOf(standing) })}
      <span class="training-meter" aria-hidden="true">
        {Array.from({ length: TOP_LEVEL }, (_, index) => (
          <span key={index} style={{ "--filled": `${100 * filled(index)}%` }} />
        ))}
      </span>
    </span>
  );
}
