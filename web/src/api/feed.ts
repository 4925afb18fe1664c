/** A table's WebSocket, which mends itself and catches up. */

import type { Presence, Update } from "./types";

const HEARTBEAT_MS = 5000;
const LONGEST_RETRY_MS = 4000;
const UNKNOWN_TABLE = 4404;

export interface Listener {
  /** The last version that has arrived. */
  after(): number;
  token(): string | undefined;
  update(update: Update): void;
  presence(presence: Presence): void;
  connected(connected: boolean): void;
  gone(): void;
}

export class Feed {
  private socket?: WebSocket;
  private heard = false;
  private failures = 0;
  private timer = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closing;
    addEventListener("online", () => this.connect(), { signal });
    // A phone that wakes may hold a socket that died in its sleep.
    document.addEventListener("visibilitychange", () => this.hello(), { signal });
    this.connect();
  }

  /** Say who is here. The server answers each hello, so silence means that the line is dead. */
  hello(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify({ type: "hello", token: this.listener.token() }));
    this.expectAnswer();
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const origin = location.origin.replace(/^http/, "ws");
    this.socket = new WebSocket(`${origin}${this.path}?after=${this.listener.after()}`);
    this.socket.onopen = () => this.hello();
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) => {
      if (code !== UNKNOWN_TABLE) return this.retry();
      this.close();
      this.listener.gone();
    };
    this.expectAnswer();
  }

  private receive(message: Update | Presence): void {
    this.heard = true;
    this.failures = 0;
    this.listener.connected(true);
    if ("event" in message) this.listener.update(message);
    else if (message.type === "presence") this.listener.presence(message);
  }

  private expectAnswer(): void {
    this.heard = false;
    this.after(HEARTBEAT_MS, () => {
      if (this.heard && this.socket?.readyState === WebSocket.OPEN) this.hello();
      else this.retry();
    });
  }

  private retry(): void {
    this.hangUp();
    this.listener.connected(false);
    // Spread out, so that a restarted server is not met by every client at once.
    const delay = Math.min(250 * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.after(delay * (0.5 + Math.random() / 2), () => this.connect());
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, ms);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    const socket = this.socket;
    this.socket = undefined;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing a socket that is still opening is reported as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
