/** Knucklebones positions as text, and what the host says of them. */

import { host } from "../api/host";
import type { ColumnView, Schemas } from "../api/types";
import { type Loaded, useLoaded } from "../shell/loading";

export type Analysis = Schemas["PositionAnalysis"];
export type Position = Schemas["KnucklebonesPosition"];
export type Advice = Schemas["KnucklebonesAdvice"];
/** The dice of each column of each board, the mover's board first. */
export type Dice = number[][][];

export const EMPTY = "././.:././.";
/** How many places a column is drawn with while no analysis says. */
const WELLS = 3;
const KEPT = 200;
const asked = new Map<string, { answer: Promise<Analysis>; value?: Analysis }>();

/** The mover's chances for every roll. Each position is asked for once. */
export function analyse(position: string): Promise<Analysis> {
  const known = asked.get(position);
  if (known) return known.answer;
  const answer = host.analyse(position);
  asked.set(position, { answer });
  answer.then(
    (value) => asked.set(position, { answer, value }),
    (error) => error.status === 422 || asked.delete(position),
  );
  if (asked.size > KEPT) asked.delete([...asked.keys()][0]);
  return answer;
}

/** A position that is known already is there for the first drawing, so nothing flickers. */
export function useAnalysis(position: string): Loaded<Analysis> {
  const loaded = useLoaded(() => analyse(position), position);
  const value = asked.get(position)?.value;
  return value ? { value } : loaded;
}

/** Whatever dice the text shows. Whether they are a position is the host's to say. */
export function readDice(position: string): Dice {
  const boards = position.split(":").map((board) => board.split("/"));
  return [0, 1].map((side) =>
    [0, 1, 2].map((column) => (boards[side]?.[column]?.match(/[1-6]/g) ?? []).map(Number)),
  );
}

export function writeDice(dice: Dice): string {
  return dice.map((board) => board.map((column) => column.join("") || ".").join("/")).join(":");
}

/** The dice as `Boards` takes them, with no scores or combos, until the host has analysed them. */
export function unscored(dice: Dice): ColumnView[][] {
  return dice.map((board) =>
    board.map((dice) => ({ dice, score: 0, combos: [], room: Math.max(WELLS - dice.length, 0) })),
  );
}

/** The address of a position on the analysis board. The mover sits at the bottom, unless `far`. */
export function analysisAddress(position: string, die?: number | null, far = false): string {
  // Chat programs drop a full stop from the end of a link.
  const text = encodeURIComponent(position)
    .replace(/%2F|%3A/g, decodeURIComponent)
    .replace(/\.$/, "%2E");
  return `/analysis?position=${text}${die ? `&die=${die}` : ""}${far ? "&mover=far" : ""}`;
}
