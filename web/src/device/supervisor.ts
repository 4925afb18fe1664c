/** Runs the worker, and replaces it when it dies or hangs. What it had stored is not lost. */

import type { Call, FromWorker, Reply, ToWorker } from "./messages";
import { deviceStatus, type Fault, report } from "./status";

const TICK_MS = 1000;
/** Ticks of silence after which a worker counts as stuck. It doubles each time, for slow devices. */
const PATIENCE = 20;
/** Ticks without a byte after which a download counts as broken, until it goes on. */
const STALLED = 30;
/** After this many workers in a row have failed, the player is told. */
const ATTEMPTS = 3;

/** A request that is open: until its answer, or for as long as it follows a table. */
export interface Asker {
  /** Called each time that the request is sent: a new worker gets it again. */
  call(): Call;
  hear(reply: Reply): void;
  /** Called in place of sending it again, if a worker that had it has ended. */
  lost?(): void;
  /** Whether the player does not wait for it. */
  quiet?: boolean;
}

export class Supervisor {
  private worker?: Worker;
  private ready = false;
  private readonly askers = new Map<number, Asker>();
  private count = 0;
  private failures = 0;
  private silence = 0;
  private stall = 0;
  private patience = PATIENCE;

  constructor(
    private readonly spawn: () => Worker,
    private readonly settings: { base: string; language: string },
  ) {
    setInterval(() => this.tick(), TICK_MS);
    addEventListener("online", () => this.askers.size && this.start());
    // WebKit freezes the worker of a page that it keeps for Back, even in mid-transaction, and the
    // next page would wait for the database forever. With no storage, the worker holds the games.
    addEventListener("pagehide", () => deviceStatus.value.keeping !== "blocked" && this.stop());
    addEventListener("pageshow", () => this.askers.size && this.start());
  }

  /** Start a worker, unless one is running. */
  start(): void {
    if (this.worker) return;
    report({ fault: null, progress: { loaded: 0, total: 0 } });
    const worker = this.spawn();
    this.worker = worker;
    this.silence = this.stall = 0;
    worker.onmessage = ({ data }) => this.receive(data);
    worker.onerror = (event) => {
      // A script that could not be fetched gives a bare event.
      if ("message" in event && event.message) this.replace();
      else this.giveUp("download");
    };
    this.post({ type: "start", ...this.settings });
  }

  /** After a fault. A worker may remember that an import failed, so a new one takes over. */
  tryAgain(): void {
    this.failures = 0;
    // With no storage, the games would end with the worker.
    if (this.ready && deviceStatus.value.keeping === "blocked") report({ fault: null });
    else this.stop();
    this.start();
  }

  /** Returns the function that withdraws the request. */
  ask(asker: Asker): () => void {
    const number = ++this.count;
    this.askers.set(number, asker);
    this.noteInterest();
    if (this.ready) this.send(number, asker);
    else this.start();
    return () => this.drop(number) && this.ready && this.post({ type: "cancel", number });
  }

  private receive(message: FromWorker): void {
    this.silence = 0;
    if (message.type === "reply") this.deliver(message.number, JSON.parse(message.json));
    else if (message.type === "alive") this.watch(message.lock);
    else if (message.type === "ready") this.resume();
    else if (message.type === "keeping") report({ keeping: message.keeping });
    else if (message.type === "crashed") this.replace();
    else if (message.type === "progress") {
      const { loaded, total } = message;
      this.stall = 0;
      report({ progress: { loaded, total }, ...(loaded > 0 && { fault: null }) });
    } else if (message.type === "download_failed") {
      if (this.ready) report({ fault: "pack", progress: null });
      else this.giveUp("download");
    }
  }

  private resume(): void {
    report({ progress: null, fault: null });
    if (this.ready) return;
    this.ready = true;
    for (const [number, asker] of this.askers) this.send(number, asker);
  }

  private deliver(number: number, reply: Reply): void {
    const asker = this.askers.get(number);
    if (!reply.update) this.drop(number);
    if (!this.askers.size || reply.update) this.failures = 0;
    asker?.hear(reply);
  }

  /** A browser that ends a worker says nothing, but frees its locks. */
  private watch(lock: string): void {
    const { worker } = this;
    navigator.locks.request(lock, () => this.worker === worker && this.replace()).catch(() => {});
  }

  /** Ticks are counted, and not time, since a phone stops both page and worker when it sleeps. */
  private tick(): void {
    if (!this.worker || !this.askers.size || document.hidden) return;
    const { loaded = 0, total = 0 } = deviceStatus.value.progress ?? {};
    if (loaded < total && ++this.stall === STALLED)
      report({ fault: this.ready ? "pack" : "download" });
    if (++this.silence <= this.patience) this.post({ type: "ping" });
    else {
      this.patience *= 2;
      this.replace();
    }
  }

  private replace(): void {
    if (++this.failures >= ATTEMPTS) this.giveUp("crashes");
    else {
      this.stop();
      this.start();
    }
  }

  /** Open requests stay open, and go to the next worker. */
  private giveUp(fault: Fault): void {
    this.stop();
    report({ fault, progress: null });
  }

  private stop(): void {
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
    const sent = this.ready ? [...this.askers] : [];
    this.ready = false;
    for (const [number, { lost }] of sent) if (lost && this.drop(number)) lost();
  }

  private send(number: number, asker: Asker): void {
    this.post({ type: "ask", number, call: asker.call() });
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private drop(number: number): boolean {
    const dropped = this.askers.delete(number);
    this.noteInterest();
    return dropped;
  }

  private noteInterest(): void {
    const wanted = [...this.askers.values()].some(({ quiet }) => !quiet);
    // A pack that failed matters only to those who were waiting for it.
    report({ wanted, ...(this.ready && !wanted && { fault: null }) });
  }
}
