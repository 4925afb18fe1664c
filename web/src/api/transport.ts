/**
 * All that the app asks of a host. Each method gives its answer, or throws an `ApiError`.
 *
 * Nothing here assumes HTTP. A method about one table takes its id first, and then the token of
 * a seat if it needs one. No method retries: wrap it in `retry` where that is safe.
 */

import type { GameName, Games, NewTable, Phrase, Presence, Schemas, Update, View } from "./types";

export interface Options {
  signal?: AbortSignal;
  /** How long to wait for the answer. */
  seconds?: number;
  /** Whether the caller retries, so that a request lost in an outage may be failed early. */
  retried?: boolean;
  /** Whether the player does not wait for the answer, and so is shown no progress. */
  quiet?: boolean;
}

/** A table to create. The host has a default for all but the game and the seats. */
export type TableRequest = Pick<NewTable, "game" | "seats"> & Partial<NewTable>;
export type ThrowKind = "foam" | "lid" | "table" | "toss";
export type Shot = Schemas["Flick"] | Schemas["Keep"] | Schemas["Gamble"];
/** The options of a printable set by name, as they were typed. The host checks them. */
export type KitSizes = Record<string, string>;

export interface Transport {
  /** What only a server can do. A host without it has no invitations, links or printable sets. */
  readonly server?: Server;

  /** The bots and scoring tables. Asked for once. */
  games(): Promise<Games>;
  /** Simulated throws of a die on a surface, or of a puck for the toss. */
  throws(kind: ThrowKind): Promise<Schemas["ThrowSet"]>;
  /** The time on the host of a table, in seconds since 1970, as last heard with a view. */
  now(id?: string): number;

  /** Create a table. A repeat with the same `key` gives the same table. */
  create(table: TableRequest): Promise<Schemas["Created"]>;
  view(id: string, options?: Options): Promise<View>;
  /** The updates after a version: all of them by default. */
  events(id: string, after?: number, options?: Options): Promise<Update[]>;
  /** Hear of each new update, until the subscription is closed. */
  follow(id: string, follower: Follower): Subscription;
  /** The game so far, as the text of a record. */
  record(id: string): Promise<string>;

  /** Take the free seat. A repeat with the same `key` gives the same seat. */
  join(id: string, guest: Schemas["Guest"]): Promise<Schemas["Seated"]>;
  /** The seat that a token belongs to. */
  seat(id: string, token: string): Promise<number>;
  /** Act on the position at `turn.version`. A repeat is refused with status 409. */
  act(id: string, token: string | undefined, turn: Schemas["Turn"]): Promise<{ version: number }>;
  /** Mix a seat's own randomness into all later draws. */
  addEntropy(id: string, token: string | undefined, entropy: string): Promise<View>;
  /** Offer a rematch, or accept one. */
  offerRematch(id: string, token: string | undefined): Promise<View>;
  withdrawRematch(id: string, token: string | undefined): Promise<View>;

  /** Advice on the choice that is open. It marks the game as helped. */
  coach(id: string, token: string | undefined): Promise<Schemas["Coaching"]>;
  /** At a practice table: what the strongest bot would do. */
  advice(id: string, token: string | undefined): Promise<Shot>;
  /** Review a table's game. Before its end, a token marks the game as helped. */
  reviewTable(id: string, token?: string, options?: Options): Promise<Schemas["ReviewedTable"]>;
  /** How often the flick at a version of a table scores, beside the best shot found. */
  judgeFlick(id: string, version: number, token?: string): Promise<Schemas["FlickOdds"]>;
  /** Create a practice table, on the same host, that begins just before that flick. */
  retryFlick(
    id: string,
    version: number,
    token: string | undefined,
    table: Schemas["NewRetry"],
  ): Promise<Schemas["Created"]>;
  /** Review a record, in whatever encoding it was saved. */
  reviewRecord(file: Blob): Promise<Schemas["ReviewedRecord"]>;
  /** The mover's chances in a Knucklebones position, for every roll. */
  analyse(position: string): Promise<Schemas["PositionAnalysis"]>;
}

export interface Server {
  /** Succeeds if the server answers, and updates `reachable` either way. */
  ping(): Promise<void>;
  /** Where other devices reach this server. */
  address(): Promise<Schemas["Address"]>;
  qr(text: string): Promise<Schemas["QrCode"]>;
  /** Say a fixed phrase at an online table. A repeat before the next move counts once. */
  say(id: string, token: string | undefined, phrase: Phrase): Promise<View>;
  /** The sizes that a printable set takes, and whether sets can be made here. */
  kit(): Promise<Schemas["Kit"]>;
  kitPreview(game: GameName, sizes: KitSizes, options?: Options): Promise<Schemas["SetPreview"]>;
  kitZip(game: GameName, sizes: KitSizes): Promise<Blob>;
}

export interface Follower {
  /** The last version that has arrived. */
  after(): number;
  /** The token of the seat to show as present, if any. */
  token(): string | undefined;
  /** An update may come twice. */
  update(update: Update): void;
  /** Null while it is not known. */
  presence?(presence: Presence | null): void;
  connected?(connected: boolean): void;
  /** The host no longer has the table. The subscription is closed. */
  gone(): void;
}

export interface Subscription {
  /** Tell the host who is here, after the follower's token has changed. */
  hello(): void;
  close(): void;
}
