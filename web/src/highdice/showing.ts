import { animationSpeed } from "../shell/settings";
import { playKnock } from "../shell/sound";
import type { Showing } from "./board/moves";

/** At the player's chosen speed, with sound, until `skip` aborts. */
export const showing = (skip?: AbortSignal, speed = animationSpeed()): Showing => ({
  speed,
  skip,
  onImpact: ({ against, strength }) => skip?.aborted || playKnock(against, strength),
});

/** For a replay that was asked for, which plays even with animation off. */
export const replaying = (skip: AbortSignal) =>
  showing(skip, Number.isFinite(animationSpeed()) ? animationSpeed() : 1);
