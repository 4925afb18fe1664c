/** The words for the six faces of High Dice and for what they do, on every screen. */

import type { Face, Schemas } from "../api/types";
import { mark, t, tc, tn } from "../shell/language";
import { withSign } from "../table/wording";

type Outcome = Pick<Schemas["Outcome"], "face" | "effect" | "points">;
type ByFace = Record<Face, string>;

export const FACE_NAMES: ByFace = {
  // Translators: the face that shows three building blocks; a noun.
  build: tc("face of a die", "Build"),
  // Translators: a proper name. The face shows the letter K.
  kugo: tc("face of a die", "KUGO"),
  diamond: tc("face of a die", "Diamond"),
  plus: tc("face of a die", "Plus"),
  heart: tc("face of a die", "Heart"),
  skull: tc("face of a die", "Skull"),
};

/** The rule of each face that scores no points itself. */
export const FACE_POWERS: Partial<ByFace> = {
  plus: t(
    "You hold it until it doubles your next points. If you hold one already, it goes back on.",
  ),
  heart: t("You hold it until it cancels a skull. If you hold one already, it goes back on."),
  skull: t("It takes the last entry of your line. If your line is empty, it goes back on."),
};

/** The two choices for a fallen die, as labels. */
export const CHOICES: Record<"keep" | "gamble", ByFace> = {
  keep: {
    build: t("Keep the Build"),
    kugo: t("Keep the KUGO"),
    diamond: t("Keep the Diamond"),
    plus: t("Keep the Plus"),
    heart: t("Keep the Heart"),
    skull: t("Keep the Skull"),
  },
  gamble: {
    // Translators: to gamble a die is to roll it once and take whatever face comes up.
    build: t("Gamble the Build"),
    kugo: t("Gamble the KUGO"),
    diamond: t("Gamble the Diamond"),
    plus: t("Gamble the Plus"),
    heart: t("Gamble the Heart"),
    skull: t("Gamble the Skull"),
  },
};

const DEEDS: Record<"knocked" | "kept" | "rolled", Record<Face, [named: string, you: string]>> = {
  knocked: {
    build: [mark("{name} knocked off a Build."), mark("You knocked off a Build.")],
    kugo: [mark("{name} knocked off a KUGO."), mark("You knocked off a KUGO.")],
    diamond: [mark("{name} knocked off a Diamond."), mark("You knocked off a Diamond.")],
    plus: [mark("{name} knocked off a Plus."), mark("You knocked off a Plus.")],
    heart: [mark("{name} knocked off a Heart."), mark("You knocked off a Heart.")],
    skull: [mark("{name} knocked off a Skull."), mark("You knocked off a Skull.")],
  },
  kept: {
    build: [mark("{name} kept a Build."), mark("You kept a Build.")],
    kugo: [mark("{name} kept a KUGO."), mark("You kept a KUGO.")],
    diamond: [mark("{name} kept a Diamond."), mark("You kept a Diamond.")],
    plus: [mark("{name} kept a Plus."), mark("You kept a Plus.")],
    heart: [mark("{name} kept a Heart."), mark("You kept a Heart.")],
    skull: [mark("{name} kept a Skull."), mark("You kept a Skull.")],
  },
  rolled: {
    build: [mark("{name} gambled and rolled a Build."), mark("You gambled and rolled a Build.")],
    kugo: [mark("{name} gambled and rolled a KUGO."), mark("You gambled and rolled a KUGO.")],
    diamond: [
      mark("{name} gambled and rolled a Diamond."),
      mark("You gambled and rolled a Diamond."),
    ],
    plus: [mark("{name} gambled and rolled a Plus."), mark("You gambled and rolled a Plus.")],
    heart: [mark("{name} gambled and rolled a Heart."), mark("You gambled and rolled a Heart.")],
    skull: [mark("{name} gambled and rolled a Skull."), mark("You gambled and rolled a Skull.")],
  },
};

/** The message that says what a player did with one die. Pass it to `t` or `rich`, with `name`. */
export const deedMessage = (deed: keyof typeof DEEDS, face: Face, you: boolean) =>
  DEEDS[deed][face][you ? 1 : 0];

/** What a face would do, as a label. */
export function wouldDo({ face, effect, points }: Outcome): string {
  switch (effect) {
    case "scored":
      return tn("Score {count} point", "Score {count} points", points);
    case "doubled":
      // Translators: {points} is the score after doubling.
      return t("Score {points}, doubled", { points });
    case "held":
      return face === "plus" ? t("Doubles next points") : t("Stops next skull");
    case "blocked":
      return t("Spends the heart");
    case "removed":
      return tn("Lose {count} point", "Lose {count} points", -points);
    case "returned":
      return t("Returns to the area");
  }
}

/** The same, short enough to stand under a small die. */
export function inBrief({ effect, points }: Outcome): string {
  if (points) return withSign(points);
  // Translators: five letters at most. The player holds this plus or heart for later.
  if (effect === "held") return tc("under a die", "hold");
  // Translators: five letters at most. A heart stops this skull.
  if (effect === "blocked") return tc("under a die", "safe");
  // Translators: five letters at most. The die returns to the area.
  return tc("under a die", "back");
}

/** What a face did, as a sentence to follow the one of `deedMessage`. */
export function did({ face, effect, points }: Outcome): string {
  switch (effect) {
    case "scored":
      return tn("That scores {count} point.", "That scores {count} points.", points);
    case "doubled":
      return tn(
        "The plus doubles it to {count} point.",
        "The plus doubles it to {count} points.",
        points,
      );
    case "held":
      return face === "plus" ? t("It doubles the next points.") : t("It stops the next skull.");
    case "blocked":
      return t("The heart stopped it.");
    case "removed":
      return tn("It took {count} point.", "It took {count} points.", -points);
    case "returned":
      return t("The die returns to the area.");
  }
}
