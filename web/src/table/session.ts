/** One open table: the updates that have arrived, what to draw, and the player's requests. */

import { isNotFound, retry } from "../api/errors";
import { host as pageHost } from "../api/host";
import type { Subscription, Transport } from "../api/transport";
import type { Action, Presence, Update, View } from "../api/types";
import { noteOffer } from "../online/offers";
import { Store } from "../shell/store";
import { unopened } from "./create";
import { learnProfile } from "./held";
import type { Notes } from "./notes";
import { Outbox } from "./outbox";
import { Playback } from "./playback";
import { forgetGame, savedGame } from "./saved";
import { Seats } from "./seats";

/** How long the subscription gets to bring a move that the host has acknowledged. */
const FEED_GRACE_MS = 1000;

export interface TableState {
  /** What to draw. It runs behind the host while animations play. */
  view: View;
  /** The update that is being animated, the one that waits for the player, and the last shown. */
  playing: Update | null;
  held: Update | null;
  last: Update | null;
  /** The seats played from here: none for a watcher, two on a shared device. */
  seats: number[];
  /** The seat to draw at the near side: the first played from here, or one that is on offer. */
  near: number;
  online: boolean;
  /** Whether `view.legal` is open to this browser now. */
  canAct: boolean;
  /** Whether the toss and the moves so far have been shown. */
  caughtUp: boolean;
  /** The action that is on its way. */
  sending: Action | null;
  connected: boolean;
  presence: Presence | null;
  /** Whether the host no longer has the table. */
  gone: boolean;
}

export class Session {
  readonly state: Store<TableState>;
  readonly notes = new Store<Notes>({});
  readonly playback: Playback;
  /** The newest view that has arrived. */
  latest: View;
  closed = false;
  private readonly feed: Subscription;
  private readonly outbox: Outbox;
  private readonly listeners = new Set<(update: Update) => void>();
  private readonly seats: Seats;
  private connection = { connected: true, gone: false, presence: null as Presence | null };
  private clockAhead = 0;

  /** A table that was just created is shown from its start, and any other as it stands. */
  static async open(id: string, host: Transport = pageHost): Promise<Session> {
    const patience = (attempt: number) => ({ seconds: 4 * attempt ** 2 });
    try {
      if (!unopened.has(id)) {
        const view = await retry((attempt) => host.view(id, patience(attempt)));
        await learnProfile(view);
        return new Session(host, view);
      }
      const [first, ...rest] = await retry((attempt) => host.events(id, 0, patience(attempt)));
      await learnProfile((rest.at(-1) ?? first).view);
      unopened.delete(id);
      return new Session(host, first.view, rest);
    } catch (error) {
      if (isNotFound(error)) forgetGame(id);
      throw error;
    }
  }

  private constructor(
    readonly host: Transport,
    view: View,
    updates: Update[] = [],
  ) {
    this.latest = view;
    this.seats = new Seats(this, () => {
      this.feed.hello();
      this.publish();
    });
    this.playback = new Playback(
      view,
      () => this.publish(),
      () => this.timeLeft(),
    );
    this.outbox = new Outbox(this, () => this.publish());
    this.state = new Store(this.snapshot());
    for (const update of updates) this.receive(update);
    this.feed = host.follow(view.id, {
      after: () => this.latest.version,
      token: () => this.token(),
      update: (update) => this.receive(update),
      connected: (connected) => this.report({ connected }),
      gone: () => this.report({ gone: true }),
      presence: (presence) => {
        if (presence) this.clockAhead = presence.now - Date.now() / 1000;
        const { seats, watchers } = this.connection.presence ?? {};
        if (`${seats} ${watchers}` !== `${presence?.seats} ${presence?.watchers}`) {
          this.report({ presence });
        }
      },
    });
    this.seats.sitDown();
  }

  get id(): string {
    return this.latest.id;
  }

  /** The host's time, in seconds since 1970. */
  now(): number {
    return Date.now() / 1000 + this.clockAhead;
  }

  /** The token of the seat on turn if that is played from here, or else of any seat that is. */
  token(seat = this.latest.turn): string | undefined {
    return this.seats.token(seat);
  }

  /**
   * Ask for an action, again and again if need be, and say whether it was taken. A refusal is
   * shown. The position changes only when the host reports it.
   */
  async act(action: Action, seat?: number): Promise<boolean> {
    const anyTime = ["resign", "undo", "call_off"].includes(action.type);
    if (!anyTime && !this.outbox.sending && !this.state.value.canAct) return false;
    return this.outbox.send(action, seat);
  }

  /** End the animation that is playing. */
  skip(): void {
    this.playback.skip();
  }

  /** Play the update that is `held` for the player. */
  release(): void {
    this.playback.release();
  }

  /** Hear of each update as it arrives, before it is shown. Returns the function that stops it. */
  onUpdate(listener: (update: Update) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Take the free seat. */
  join(name: string): Promise<void> {
    return this.seats.join(name);
  }

  /** Play from here with a token that another device handed over. */
  adopt(token: string): Promise<void> {
    return this.seats.adopt(token);
  }

  /** Offer a rematch, or accept one. Once it is agreed, `view.rematch` names the table. */
  offerRematch(): Promise<void> {
    const needsConsent = this.latest.policy.rematch === "both";
    // If the answer is lost, the offer may stand all the same.
    noteOffer(this.id, needsConsent);
    return this.changeOffer(() => this.host.offerRematch(this.id, this.token()), needsConsent);
  }

  withdrawRematch(): Promise<void> {
    return this.changeOffer(() => this.host.withdrawRematch(this.id, this.token()), false);
  }

  close(): void {
    this.closed = true;
    this.feed.close();
    this.playback.use(null);
  }

  private async changeOffer(send: () => Promise<View>, leavesOpen: boolean): Promise<void> {
    const view = await retry(send);
    // The player may have left meanwhile, and must still hear of the game.
    if (this.closed) noteOffer(this.id, leavesOpen);
    else await this.catchUp(view.version);
  }

  private timeLeft(): number {
    const { deadline, turn } = this.latest;
    return deadline && this.seats.held.includes(turn) ? deadline - this.now() : Infinity;
  }

  private receive(update: Update): void {
    if (this.closed || update.version <= this.latest.version) return;
    this.latest = update.view;
    if (update.event.type === "rematched") unopened.add(update.event.table);
    this.seats.note(update);
    this.playback.add(update);
    for (const listener of [...this.listeners]) listener(update);
  }

  /** Wait for the updates up to `version`, and fetch them if they are slow to come. */
  async catchUp(version: number): Promise<void> {
    if (this.latest.version >= version) return;
    await new Promise<void>((done) => {
      const stop = this.onUpdate((update) => update.version >= version && done());
      setTimeout(() => done(void stop()), this.connection.connected ? FEED_GRACE_MS : 0);
    });
    if (this.latest.version >= version) return;
    const missed = () =>
      this.host.events(this.id, this.latest.version, { seconds: 8, retried: true });
    const wanted = () => !this.closed && this.latest.version < version;
    for (const update of await retry(missed, wanted).catch(() => [])) this.receive(update);
  }

  private report(changes: Partial<typeof this.connection>): void {
    this.connection = { ...this.connection, ...changes };
    this.publish();
  }

  private publish(): void {
    this.state.set(this.snapshot());
  }

  private snapshot(): TableState {
    const { view, playing, held, last, settled, caughtUp } = this.playback;
    const seats = this.seats.held;
    const { sending } = this.outbox;
    const { online } = view.policy;
    const free = view.seats.findIndex((seat) => !seat.taken);
    // A flick is tried again from the side that its review was read from.
    const { retry: origin } = this.latest;
    const near = (origin && savedGame(origin.table)?.seats[0]) ?? seats[0] ?? Math.max(free, 0);
    const canAct = settled && !sending && view.legal.length > 0 && seats.includes(view.turn);
    return {
      view,
      playing,
      held,
      last,
      seats,
      near,
      online,
      canAct,
      caughtUp,
      sending,
      ...this.connection,
    };
  }
}
