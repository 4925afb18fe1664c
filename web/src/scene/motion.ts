/** Reads and plays what the host simulated. Needs no three.js. */

import type { Impact, Schemas } from "../api/types";
import { between, clamp, type Pose } from "./space";

export type Motion = Schemas["Motion"];
export type { Impact };

/** Where a piece is, so many seconds in. */
export type Path = (time: number) => Pose;

export interface Film {
  seconds: number;
  /** By piece. One that never moved has no path. */
  paths: ReadonlyMap<number, Path>;
  impacts: readonly Impact[];
}

export interface Pace {
  /** 1 is as simulated, and Infinity shows only the end. */
  speed?: number;
  /** Aborting it jumps to the end. */
  skip?: AbortSignal;
}

const ROW_BYTES = 16;
const PER_CM = 100;
const UNIT = 32767;

export function decode(motion: Motion): Film {
  const paths = new Map(motion.tracks.map(({ piece, keys }) => [piece, path(keys, motion.fps)]));
  return { seconds: (motion.frames - 1) / motion.fps, paths, impacts: motion.impacts };
}

function path(keys: string, fps: number): Path {
  const bytes = new DataView(Uint8Array.from(atob(keys), (byte) => byte.charCodeAt(0)).buffer);
  const rows = Array.from({ length: bytes.byteLength / ROW_BYTES }, (_, row) => {
    const cell = (index: number) => bytes.getInt16(row * ROW_BYTES + 2 * index, true);
    const pose: Pose = {
      at: [cell(1) / PER_CM, cell(2) / PER_CM, cell(3) / PER_CM],
      turn: [cell(4) / UNIT, cell(5) / UNIT, cell(6) / UNIT, cell(7) / UNIT],
    };
    return { time: cell(0) / fps, pose };
  });
  return (time) => {
    const next = rows.findIndex((row) => row.time > time);
    if (next <= 0) return rows[next === 0 ? 0 : rows.length - 1].pose;
    const [from, to] = [rows[next - 1], rows[next]];
    return between(from.pose, to.pose, (time - from.time) / (to.time - from.time));
  };
}

let running = 0;

/** Whether any `run` has more frames to come. */
export const isMoving = () => running > 0;

/**
 * Calls `show` with the time on every frame, and last with `seconds`. It goes by the clock, so a
 * slow device drops frames, and it ends even in a hidden tab, which gets no frames.
 */
export function run(seconds: number, show: (time: number) => void, pace: Pace = {}): Promise<void> {
  const { speed = 1, skip } = pace;
  const lasts = (1000 * seconds) / speed;
  if (skip?.aborted || !(lasts > 0)) return Promise.resolve(show(seconds));
  return new Promise((resolve) => {
    // The first frame is already on its way: showing time 0 in it would add a frame of delay.
    const began = performance.now() - 8;
    let request = 0;
    running++;
    const end = () => {
      running--;
      cancelAnimationFrame(request);
      clearTimeout(timer);
      skip?.removeEventListener("abort", end);
      show(seconds);
      resolve();
    };
    const step = () => {
      request = requestAnimationFrame(step);
      show(seconds * clamp((performance.now() - began) / lasts, 0, 1));
    };
    const timer = setTimeout(end, lasts);
    skip?.addEventListener("abort", end);
    step();
  });
}

/** Reports each impact once as time passes it. Those that a jump has left far behind are dropped. */
export function listen(film: Film, onImpact?: (impact: Impact) => void): (time: number) => void {
  let heard = -1;
  return (time) => {
    const since = Math.max(heard, time - 0.15);
    for (const impact of film.impacts) {
      if (impact.time > since && impact.time <= time) onImpact?.(impact);
    }
    heard = time;
  };
}
