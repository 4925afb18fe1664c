/** What the page and its worker say to each other. */

/** A method of `Transport`. `dicearena/browser/methods.py` answers it. */
export interface Call {
  method: string;
  table: string;
  token: string;
  body: Uint8Array;
}

export type ToWorker =
  | { type: "start"; base: string; language: string }
  | { type: "ask"; number: number; call: Call }
  | { type: "cancel"; number: number }
  | { type: "ping" };

/** Whether games are being stored, or why not. */
export type Keeping = "kept" | "blocked" | "full" | "failing";

export type FromWorker =
  /** The worker holds this Web Lock for as long as it lives. */
  | { type: "alive"; lock: string }
  | { type: "progress"; loaded: number; total: number }
  /** Python has started, or the packs that it waited for have arrived. */
  | { type: "ready" }
  | { type: "download_failed" }
  | { type: "crashed" }
  | { type: "keeping"; keeping: Keeping }
  /** `json` is a `Reply`. */
  | { type: "reply"; number: number; json: string }
  | { type: "pong" };

export interface Reply {
  answer?: unknown;
  update?: unknown;
  problem?: { status: number; code: string; detail: string; line: number | null };
}
