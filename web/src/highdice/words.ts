/** What the screen says of an event and of a shot. */

import type { EventOf, Update, View } from "../api/types";
import { percent, t, tn } from "../shell/language";
import { isYou } from "../table/wording";
import type { Shot } from "./aim";
import { deedMessage, did } from "./faceWords";
import type { Target } from "./useAim";

/** A name set apart, so that one written from right to left leaves the sentence in order. */
export const nameOf = (view: View, seat: number) => `\u2068${view.seats[seat].name}\u2069`;

export const diceOnArea = (count: number) =>
  tn("{count} die on the area.", "{count} dice on the area.", count);

// Translators: {power} is a percentage.
export const powerOf = ({ power }: Shot) => t("Power {power}.", { power: percent(power) });

const distances = ({ id, away, behind }: Target) => ({
  die: id + 1,
  away: Math.round(away),
  behind: Math.round(behind),
});

export const describeTarget = (target: Target) =>
  t("Die {die}: {away} cm away, edge {behind} cm behind it", distances(target));

export const spokenAim = (target: Target, { power }: Shot) =>
  t("Die {die}: {away} cm away, edge {behind} cm behind it. Power {power}.", {
    ...distances(target),
    power: percent(power),
  });

const actor = (view: View, seat: number) => ({
  name: nameOf(view, seat),
  you: isYou(view.seats[seat].name),
});

/** What just happened, or null for an event that leaves the last news standing. */
export function newsOf({ event, view }: Update): string | null {
  switch (event.type) {
    case "started": {
      if (view.retry) return t("The table is as it was before that flick.");
      if (view.mode === "daily") return t("Score all that you can. A gamble costs no flick.");
      if (view.lesson) return null;
      const { name, you } = actor(view, event.seat);
      if (event.by_lot) return you ? t("You won the toss.") : t("{name} won the toss.", { name });
      return you ? t("You go first.") : t("{name} goes first.", { name });
    }
    case "flicked": {
      const { name, you } = actor(view, event.seat);
      if (event.felled)
        return you ? t("You toppled the tower.") : t("{name} toppled the tower.", { name });
      if (view.highdice?.area?.breaking)
        return t("Not down yet: a die rests above the second layer.");
      const knocked = knockedOff(event, view);
      return event.puck_out ? `${knocked} ${t("The puck went off.")}` : knocked;
    }
    case "settled": {
      const { name, you } = actor(view, event.seat);
      const face = event.rolled ?? event.face;
      const choice = deedMessage(event.rolled ? "rolled" : "kept", face, you);
      return `${t(choice, { name })} ${did({ ...event, face })}`;
    }
    case "undone":
      return t("The move was taken back.");
    default:
      return null;
  }
}

function knockedOff({ seat, fallen }: EventOf<"flicked">, view: View): string {
  const { name, you } = actor(view, seat);
  const count = fallen.length;
  if (!count)
    return you ? t("You knocked nothing off.") : t("{name} knocked nothing off.", { name });
  if (count === 1) {
    const message = deedMessage("knocked", fallen[0].face, you);
    return t(message, { name });
  }
  return you
    ? tn("You knocked off {count} die.", "You knocked off {count} dice.", count)
    : tn("{name} knocked off {count} die.", "{name} knocked off {count} dice.", count, { name });
}

/** The news as it is read out, with what a sighted player takes in at a glance. */
export function spoken(update: Update): string | null {
  const { event, view } = update;
  if (event.type === "rolled_back")
    return tn(
      "{count} die rolled back onto the area.",
      "{count} dice rolled back onto the area.",
      event.dice.length,
    );
  if (event.type !== "settled") return newsOf(update);
  if (view.mode === "daily")
    return `${newsOf(update)} ${tn("You have {count} point.", "You have {count} points.", view.scores[0])}`;
  // Translators: the score, as each player's name and total.
  const scores = t("{first} {firstScore}, {second} {secondScore}.", {
    first: nameOf(view, 0),
    firstScore: view.scores[0],
    second: nameOf(view, 1),
    secondScore: view.scores[1],
  });
  return `${newsOf(update)} ${scores} ${diceOnArea(view.highdice?.on_area ?? 0)}`;
}
