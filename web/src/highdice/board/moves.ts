/** How the pieces move on the board for each thing that the host simulated. */

import { corners } from "../../scene/lens";
import {
  decode,
  type Film,
  type Impact,
  listen,
  type Motion,
  type Pace,
  run,
} from "../../scene/motion";
import { add, between, clamp, UP } from "../../scene/space";
import { type Board, smooth } from "./board";
import { isDie, layoutOf, type Piece, type Placed } from "./picture";
import { action, closeUp, overview } from "./subjects";

export interface Showing extends Pace {
  onImpact?: (impact: Impact) => void;
}

/** An event that moved pieces, and where those in play came to rest. */
export interface Moved {
  motion: Motion;
  pieces: readonly Piece[];
}

/** Pieces this small move too fast to follow, so even a live shot is shown slower than life. */
const LIVE = 0.55;
const BREAK = 0.42;
const SLOW = 0.16;
const LINGER = 0.5;

const slowed = (showing: Showing, by: number) => ({ ...showing, speed: by * (showing.speed ?? 1) });

export function play(board: Board, film: Film, showing: Showing): Promise<void> {
  const hear = listen(film, showing.onImpact);
  const show = (time: number) => {
    for (const [piece, path] of film.paths) board.put(piece, path(time));
    hear(time);
  };
  return run(film.seconds, show, showing);
}

/** Sets the pieces down one by one, from the bottom up. */
export async function setOut(board: Board, pieces: readonly Piece[], showing: Showing) {
  const [apart, fall] = [0.05, 0.24];
  const order = [...layoutOf(pieces)].sort(([, a], [, b]) => Math.round(a.at[1] - b.at[1]));
  const impacts = order.map(
    ([piece], index): Impact => ({
      time: index * apart + fall,
      piece,
      against: "die",
      strength: 0.2,
    }),
  );
  const seconds = order.length * apart + fall;
  const hear = listen({ seconds, impacts, paths: new Map() }, showing.onImpact);
  board.lay(new Map());
  const show = (time: number) => {
    order.forEach(([piece, { at, turn }], index) => {
      const part = clamp((time - index * apart) / fall, 0, 1);
      const size = Math.min(1, 3 * part);
      if (part) board.put(piece, { at: add(at, UP, 5 * (1 - part * part)), turn, size });
    });
    hear(time);
  };
  await run(seconds, show, showing);
}

/** Picks pieces up and out of sight. */
export function takeAway(board: Board, pieces: readonly number[], pace: Pace): Promise<void> {
  const seconds = 0.22;
  const held = [...board.layout].filter(([piece]) => pieces.includes(piece));
  const show = (time: number) => {
    const part = time / seconds;
    for (const [piece, { at, turn }] of held) {
      board.put(piece, part < 1 ? { at: add(at, UP, 3 * part), turn, size: 1 - part ** 2 } : null);
    }
  };
  return held.length ? run(seconds, show, pace) : Promise.resolve();
}

/** Carries pieces through the air to new places. */
export function carry(board: Board, places: ReadonlyMap<number, Placed>, pace: Pace) {
  const seconds = 0.5;
  const from = new Map(board.layout);
  const show = (time: number) => {
    const part = smooth(time / seconds);
    for (const [piece, to] of places) {
      const { at, turn } = between(from.get(piece) ?? to, to, part);
      board.put(piece, { at: add(at, UP, 16 * part * (1 - part)), turn });
    }
  };
  return run(seconds, show, pace);
}

/** Whatever moved and is no longer in play is a puck that its owner picks up. */
async function tidy(board: Board, pieces: readonly Piece[], pace: Pace): Promise<void> {
  const layout = layoutOf(pieces);
  const gone = [...board.layout.keys()].filter((piece) => !layout.has(piece));
  await takeAway(board, gone, pace);
  board.lay(layout);
}

/** The camera leans in on a `breaking` shot, and for any other makes room for the dice that fall. */
export async function flick(
  board: Board,
  { motion, pieces }: Moved,
  showing: Showing,
  breaking = false,
) {
  const { geometry } = board;
  const dice = [...layoutOf(pieces)].filter(([piece]) => isDie(piece)).map(([, { at }]) => at);
  const tower = corners(geometry.area / 5, 4 * geometry.die, geometry.area / 5);
  const subject = breaking
    ? closeUp([...dice, ...tower], 2 * geometry.die, 0.5)
    : overview(geometry, dice);
  await Promise.all([
    board.look(subject, showing, breaking ? 0.6 : 0.8),
    play(board, decode(motion), slowed(showing, breaking ? BREAK : LIVE)),
  ]);
  await tidy(board, pieces, showing);
}

export async function rollBack(board: Board, event: Moved & { dice: number[] }, showing: Showing) {
  const film = decode(event.motion);
  const dice = [...film.paths].filter(([piece]) => event.dice.includes(piece));
  await carry(board, new Map(dice.map(([piece, path]) => [piece, path(0)])), showing);
  await play(board, film, slowed(showing, LIVE));
  await tidy(board, event.pieces, showing);
}

/** Puts every piece where it was before a shot. */
export function rewind(board: Board, { motion, pieces }: Moved): void {
  board.lay(layoutOf(pieces));
  for (const [piece, path] of decode(motion).paths) board.put(piece, path(0));
}

/** Shows a shot again: the hit slowly and from near by, and then all that came of it. */
export async function replay(board: Board, shot: Moved, showing: Showing): Promise<void> {
  const film = decode(shot.motion);
  const { geometry } = board;
  rewind(board, shot);
  if (!film.paths.size) return;
  const hit = film.impacts.find(({ against }) => against === "die")?.time ?? film.seconds;
  const slowUntil = Math.min(hit + 0.45, film.seconds);
  const hear = listen(film, showing.onImpact);
  const part = (from: number, to: number, speed: number) =>
    run(
      to - from,
      (time) => {
        if (showing.skip?.aborted) return;
        for (const [piece, path] of film.paths) board.put(piece, path(from + time));
        hear(from + time);
      },
      slowed(showing, speed),
    );
  await board.look(action(film, geometry, hit + 0.06), showing);
  await part(0, hit, SLOW);
  if (showing.skip?.aborted) return;
  board.look(action(film, geometry), showing, 0.9);
  await part(hit, slowUntil, SLOW);
  await part(slowUntil, film.seconds, LIVE);
  await run(LINGER, () => {}, showing);
}
