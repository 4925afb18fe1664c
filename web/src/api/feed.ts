/**
 * A table's updates, over a WebSocket that reconnects by itself. Moves take it too, while it lives.
 *
 * Whenever the socket is silent, plain requests bring the updates instead, and a new socket is
 * tried only once one is answered. Browsers open one socket to a host at a time and put off each
 * attempt after a run of failures, by up to a minute, so sockets alone come back late.
 */

import { t } from "../shell/language";
import { type Batch, updatesIn } from "./batch";
import { ApiError, isNotFound } from "./errors";
import type { Follower, Options, Subscription } from "./transport";
import type { Presence, Schemas, Update } from "./types";

const TICK_MS = 1000;
/** In ticks of silence: when to ask for a sign of life, and when to stop relying on the socket. */
const ASK_AT = 2;
const DOUBT_AT = 4;
/** In ticks: each socket in a row gets this much longer to answer, up to a limit. */
const PATIENCE = 3;
const LONGEST_PATIENCE = 15;
/** Polls overlap, so that one that is lost holds up no other. */
const POLL_SECONDS = 4;
const UNANSWERED_WHEN_LOST = 2;
const UNKNOWN_TABLE = 4404;

type Answer =
  | { type: "acted"; id: number; version: number }
  | { type: "refused"; id: number; status: number; code: string; detail: string };

/** How a feed reaches its table. */
export interface Connection {
  openSocket(after: number): WebSocket;
  poll(after: number, options: Options): Promise<Update[]>;
  /** Called when an outage has ended, in which other requests may have been lost. */
  recovered(): void;
}

export class Feed implements Subscription {
  private socket?: WebSocket;
  /** Ticks since a socket was heard, and since this one was made. */
  private silence = 0;
  private age = 0;
  /** Sockets made since one was heard, and polls sent since anything was. */
  private attempts = 0;
  private unanswered = 0;
  private lost = false;
  private moves = 0;
  /** By id: the moves that wait for an answer. Each gets the version after it, or an error. */
  private readonly pending = new Map<number, (answer: number | ApiError) => void>();
  private polls = new AbortController();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly closing = new AbortController();

  constructor(
    private readonly follower: Follower,
    private readonly connection: Connection,
  ) {
    const { signal } = this.closing;
    for (const change of ["online", "offline"]) {
      addEventListener(change, () => this.doubt(), { signal });
    }
    // A phone that wakes may hold a socket that died in its sleep.
    document.addEventListener("visibilitychange", () => document.hidden || this.doubt(), {
      signal,
    });
    this.connect();
  }

  /** Say who is here. The server answers each hello, so silence means that the socket is dead. */
  hello(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify({ type: "hello", token: this.follower.token() }));
  }

  /** Whether a move may be sent now. */
  get live(): boolean {
    return (
      this.socket?.readyState === WebSocket.OPEN && !this.attempts && this.silence < DOUBT_AT - 1
    );
  }

  /** Gives the version after the move. If the socket falls silent, that is a temporary failure. */
  act(token: string | undefined, turn: Schemas["Turn"]): Promise<number> {
    const id = ++this.moves;
    this.socket?.send(JSON.stringify({ type: "act", id, token, ...turn }));
    this.silence = Math.max(this.silence, ASK_AT - 1);
    return new Promise((taken, failed) =>
      this.pending.set(id, (answer) => {
        this.pending.delete(id);
        if (answer instanceof ApiError) failed(answer);
        else taken(answer);
      }),
    );
  }

  close(): void {
    clearInterval(this.timer);
    this.closing.abort();
    this.polls.abort();
    const socket = this.detach();
    if (socket?.readyState === WebSocket.CONNECTING) {
      // Closing a socket that is still opening is logged as an error, so it gets a moment.
      socket.onopen = () => socket.close();
      setTimeout(() => socket.close(), PATIENCE * TICK_MS);
    } else if (socket && this.pending.size) {
      // A player who moves and leaves at once still needs the answer.
      socket.onmessage = ({ data }) => this.settle(JSON.parse(data));
      setTimeout(() => {
        socket.close();
        this.failMoves();
      }, PATIENCE * TICK_MS);
    } else socket?.close();
  }

  private tick(): void {
    this.age++;
    if (++this.silence === ASK_AT) this.hello();
    if (this.silence < DOUBT_AT) return;
    this.failMoves();
    this.poll();
  }

  private failMoves(): void {
    const error = new ApiError(t("The server is out of reach."), "unreachable");
    for (const settle of [...this.pending.values()]) settle(error);
  }

  private settle(message: Batch | Answer | Presence): void {
    const settle = "id" in message && this.pending.get(message.id as number);
    if (!settle) return;
    if ("updates" in message) settle(message.updates[message.updates.length - 1].version);
    else if (message.type === "acted") settle(message.version);
    else settle(new ApiError(message.detail, message.code, message.status));
  }

  /** Poll from the next tick on, unless the socket answers first. */
  private doubt(): void {
    this.silence = Math.max(this.silence, DOUBT_AT - 1);
    this.hello();
  }

  private connect(): void {
    this.detach()?.close();
    this.age = 0;
    this.attempts++;
    this.socket = this.connection.openSocket(this.follower.after());
    this.socket.onopen = () => this.hello();
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) => {
      this.failMoves();
      if (code === UNKNOWN_TABLE) this.end();
      else this.doubt();
    };
  }

  private receive(message: Batch | Answer | Presence): void {
    if (this.silence >= DOUBT_AT) {
      this.polls.abort();
      this.polls = new AbortController();
    }
    this.silence = this.attempts = 0;
    this.settle(message);
    if ("updates" in message) for (const update of updatesIn(message)) this.follower.update(update);
    else if (message.type === "presence") this.follower.presence?.(message);
    this.found();
  }

  private async poll(): Promise<void> {
    if (this.unanswered++ >= UNANSWERED_WHEN_LOST) this.lose();
    const { signal } = this.polls;
    const options = { signal, seconds: POLL_SECONDS };
    const updates = await this.connection.poll(this.follower.after(), options).catch((error) => {
      if (signal.aborted) return;
      if (isNotFound(error)) this.end();
      else if (this.unanswered) this.lose();
    });
    if (!updates || signal.aborted) return;
    for (const update of updates) this.follower.update(update);
    if (signal.aborted) return;
    // Whatever silenced a socket that had worked may have swallowed requests too.
    if (!this.attempts && !this.lost) this.connection.recovered();
    this.found();
    this.follower.presence?.(null);
    if (this.age >= Math.min(PATIENCE * this.attempts, LONGEST_PATIENCE)) this.connect();
  }

  private lose(): void {
    this.attempts = 0;
    if (!this.lost) this.follower.connected?.(false);
    this.lost = true;
  }

  private found(): void {
    this.unanswered = 0;
    if (!this.lost) return;
    this.lost = false;
    this.follower.connected?.(true);
    this.connection.recovered();
  }

  private end(): void {
    this.close();
    this.follower.gone();
  }

  private detach(): WebSocket | undefined {
    const socket = this.socket;
    this.socket = undefined;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    return socket;
  }
}
