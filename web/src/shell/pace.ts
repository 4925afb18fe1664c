/** Waiting and animating at the player's chosen speed. An aborted signal ends either at once. */

import { animationSpeed } from "./settings";

export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  const duration = ms / animationSpeed();
  if (signal?.aborted || !duration) return Promise.resolve();
  return new Promise((done) => {
    setTimeout(done, duration);
    signal?.addEventListener("abort", () => done(), { once: true });
  });
}

export async function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  { duration, ...options }: KeyframeAnimationOptions & { duration: number },
  signal?: AbortSignal,
): Promise<void> {
  if (!element) return;
  const animation = element.animate(frames, { ...options, duration: duration / animationSpeed() });
  await pause(duration, signal);
  if (animation.playState !== "idle") animation.finish();
}
