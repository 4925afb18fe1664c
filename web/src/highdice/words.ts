/** What the screen says of an outcome, an event and a die. */

import type { Face, Schemas, Update, View } from "../api/types";
import { FACES } from "../pieces/faces";
import { counted, withSign } from "../table/wording";

type Outcome = Schemas["Outcome"];

/** A name set apart, so that one written from right to left leaves the sentence in order. */
export const nameOf = (view: View, seat: number) => `\u2068${view.seats[seat].name}\u2069`;

export const pointsIn = (number: number) => counted(Math.abs(number), "point");
export const diceIn = (number: number) => counted(number, "die", "dice");
const faceName = (face: Face) => FACES[face].label;

/** What a face would do, in a few words. */
export function wouldDo({ face, effect, points }: Outcome): string {
  return {
    scored: `Score ${pointsIn(points)}`,
    doubled: `Score ${points}, doubled`,
    held: face === "plus" ? "Doubles next points" : "Stops next skull",
    blocked: "Spends the heart",
    removed: `Lose ${pointsIn(points)}`,
    returned: "Returns to the area",
  }[effect];
}

/** The same, short enough to stand under a small die. */
export function inBrief({ effect, points }: Outcome): string {
  if (points) return withSign(points);
  return effect === "held" ? "hold" : effect === "blocked" ? "safe" : "back";
}

function did({ face, effect, points }: Outcome): string {
  return {
    scored: pointsIn(points),
    doubled: `${pointsIn(points)}, doubled by the plus`,
    held: face === "plus" ? "it doubles the next points" : "it stops the next skull",
    blocked: "the heart stopped it",
    removed: `it took ${pointsIn(points)}`,
    returned: "it returns to the area",
  }[effect];
}

/** What just happened, or null for an event that leaves the last news standing. */
export function newsOf({ event, view }: Update): string | null {
  switch (event.type) {
    case "started":
      if (view.mode === "tutorial") return null;
      return `${nameOf(view, event.seat)} ${event.by_lot ? "won the toss" : "will break first"}.`;
    case "flicked": {
      const name = nameOf(view, event.seat);
      const puck = event.puck_out ? " The puck went off." : "";
      if (event.felled) return `${name} felled the tower.`;
      if (view.highdice?.area?.breaking) return "Not down yet: a die rests above the second layer.";
      if (!event.fallen.length) return `${name} knocked nothing off.${puck}`;
      const [{ face }, more] = event.fallen;
      const dice = more ? diceIn(event.fallen.length) : `a ${faceName(face)}`;
      return `${name} knocked off ${dice}.${puck}`;
    }
    case "settled": {
      const face = event.rolled ?? event.face;
      const choice = event.rolled ? "gambled and rolled" : "kept";
      return `${nameOf(view, event.seat)} ${choice} a ${faceName(face)}: ${did({ ...event, face })}.`;
    }
    case "undone":
      return "The move was taken back.";
    default:
      return null;
  }
}

/** The news as it is read out, with what a sighted player takes in at a glance. */
export function spoken(update: Update): string | null {
  const { event, view } = update;
  if (event.type === "rolled_back")
    return `${diceIn(event.dice.length)} rolled back onto the area.`;
  if (event.type !== "settled") return newsOf(update);
  const scores = view.scores.map((score, seat) => `${nameOf(view, seat)} ${score}`).join(", ");
  return `${newsOf(update)} ${scores}. ${diceIn(view.highdice?.on_area ?? 0)} on the area.`;
}
