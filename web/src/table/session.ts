/** This browser's part in one table: its seats, what it has been told, and what it asks for. */

import { ApiError, get, persist, post, randomHex, request } from "../api/client";
import { host } from "../api/host";
import type { Subscription } from "../api/transport";
import type { Action, Presence, Schemas, Update, View } from "../api/types";
import { isOffering, noteOffer } from "../online/offers";
import { Store } from "../shell/store";
import { unopened } from "./create";
import { drawnIn } from "./draws";
import type { Notes } from "./notes";
import { Outbox } from "./outbox";
import { Playback } from "./playback";
import { forgetGame, saveGame, saveSeating, saveTokens, seating } from "./saved";
import { carrySeats } from "./series";

/** How long the socket gets to bring a move that the server has acknowledged. */
const SOCKET_GRACE_MS = 1000;
const BRIEFLY = { seconds: 8, repeatable: true };

export interface TableState {
  /** What to draw. It runs behind the server while animations play. */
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
  /** Whether the server no longer has the table. */
  gone: boolean;
}

export class Session {
  readonly state: Store<TableState>;
  readonly notes = new Store<Notes>({});
  readonly playback: Playback;
  readonly path: string;
  /** The newest view that has arrived. */
  latest: View;
  closed = false;
  private readonly feed: Subscription;
  private readonly outbox: Outbox;
  private readonly listeners = new Set<(update: Update) => void>();
  private tokens: (string | null)[];
  private line = { connected: true, gone: false, presence: null as Presence | null };
  private joining?: Promise<void>;
  private clockAhead = 0;

  /** A table just laid is shown from its start, and any other as it stands. */
  static async open(id: string): Promise<Session> {
    const path = `/api/tables/${encodeURIComponent(id)}`;
    const read = <Answer>(part: string) =>
      persist((attempt) => get<Answer>(path + part, { seconds: 4 * attempt ** 2, fresh: true }));
    try {
      if (!unopened.has(id)) return new Session(await read<View>(""));
      const [first, ...rest] = await read<Update[]>("/events");
      unopened.delete(id);
      return new Session(first.view, rest);
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) forgetGame(id);
      throw error;
    }
  }

  private constructor(view: View, updates: Update[] = []) {
    this.latest = view;
    this.path = `/api/tables/${view.id}`;
    this.tokens = seating(view.id).tokens;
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
        const { seats, watchers } = this.line.presence ?? {};
        if (`${seats} ${watchers}` !== `${presence?.seats} ${presence?.watchers}`) {
          this.report({ presence });
        }
      },
    });
    this.sitDown();
  }

  get id(): string {
    return this.latest.id;
  }

  /** The server's time, in seconds since 1970. */
  now(): number {
    return Date.now() / 1000 + this.clockAhead;
  }

  /** The token of the seat on turn if that is played from here, or else of any seat that is. */
  token(seat = this.latest.turn): string | undefined {
    return this.tokens[seat] ?? this.tokens[1 - seat] ?? undefined;
  }

  /**
   * Ask for an action, again and again if need be, and say whether it was taken. A refusal is
   * shown. The position changes only when the server reports it.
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
    this.joining ??= this.askForSeat(name).finally(() => {
      this.joining = undefined;
    });
    return this.joining;
  }

  private async askForSeat(name: string): Promise<void> {
    const { key = randomHex(16), entropy = randomHex(16) } = seating(this.id);
    saveSeating(this.id, { key, entropy, commitment: this.latest.proof?.commitment });
    const body = { name, key, entropy };
    try {
      const send = () => post<Schemas["Seated"]>(`${this.path}/join`, body, BRIEFLY);
      const { seat, token } = await persist(send);
      this.takeSeat(seat, token);
    } catch (error) {
      if (error instanceof ApiError && !error.temporary) forgetGame(this.id);
      throw error;
    }
  }

  /** Play from here with a token that another device handed over. */
  async adopt(token: string): Promise<void> {
    const ask = () => get<number>(`${this.path}/seat`, { token, ...BRIEFLY });
    this.takeSeat(await persist(ask, () => !this.closed), token);
  }

  /** Offer a rematch, or accept one. Once it is agreed, `view.rematch` names the table. */
  offerRematch(): Promise<void> {
    // If the answer is lost, the offer may stand all the same.
    noteOffer(this.id, this.state.value.online);
    return this.changeOffer("POST");
  }

  withdrawRematch(): Promise<void> {
    return this.changeOffer("DELETE");
  }

  close(): void {
    this.closed = true;
    this.feed.close();
    this.playback.use(null);
  }

  private async changeOffer(method: string): Promise<void> {
    const options = { token: this.token(), ...BRIEFLY };
    const answer = await persist(() => request(`${this.path}/rematch`, { method }, options));
    const view: View = await answer.json();
    // The player may have left meanwhile, and must still hear of the game.
    if (this.closed) noteOffer(this.id, this.state.value.online && method === "POST");
    else await this.catchUp(view.version);
  }

  private timeLeft(): number {
    const { deadline, turn } = this.latest;
    return deadline && this.tokens[turn] ? deadline - this.now() : Infinity;
  }

  private get seats(): number[] {
    return [0, 1].filter((seat) => this.tokens[seat]);
  }

  private takeSeat(seat: number, token: string): void {
    this.tokens = this.tokens.with(seat, token);
    saveTokens(this.id, this.tokens);
    this.feed.hello();
    this.sitDown();
    this.publish();
  }

  /** Note the game and the server's commitment, and only then add randomness of our own. */
  private sitDown(): void {
    const [seat] = this.seats;
    if (seat === undefined) return;
    this.remember();
    const { proof, over } = this.latest;
    if (!proof || over) return;
    const kept = seating(this.id);
    saveSeating(this.id, { commitment: kept.commitment ?? proof.commitment });
    if (proof.entropies.some((added) => added.seat === seat)) return;
    const entropy = kept.entropy ?? randomHex(16);
    saveSeating(this.id, { entropy });
    // Play never waits for this, and the check of the dice says whether it counted.
    persist(() => post(`${this.path}/entropy`, { entropy }, { token: this.token(seat) })).catch(
      () => {},
    );
  }

  private remember(): void {
    if (!this.seats.length) return;
    const { id, proof, rematch } = this.latest;
    saveGame(this.latest, this.seats);
    const { entropy, since } = seating(id);
    const added = proof?.entropies.find(({ value }) => value === entropy);
    if (added && since === undefined) saveSeating(id, { since: added.since });
    noteOffer(id, isOffering(this.latest, this.seats));
    if (rematch) carrySeats(id, rematch);
  }

  private witness({ event, version, view }: Update): void {
    const drawn = drawnIn(event);
    if (drawn === null || !view.proof || !this.seats.length) return;
    saveSeating(this.id, { seen: { [version]: drawn, ...seating(this.id).seen } });
  }

  private receive(update: Update): void {
    if (this.closed || update.version <= this.latest.version) return;
    this.latest = update.view;
    if (update.event.type === "rematched") unopened.add(update.event.table);
    this.remember();
    this.witness(update);
    this.playback.add(update);
    for (const listener of [...this.listeners]) listener(update);
  }

  /** Wait for the updates up to `version`, and fetch them if the socket is slow to bring them. */
  async catchUp(version: number): Promise<void> {
    if (this.latest.version >= version) return;
    await new Promise<void>((done) => {
      const stop = this.onUpdate((update) => update.version >= version && done());
      setTimeout(() => done(void stop()), this.line.connected ? SOCKET_GRACE_MS : 0);
    });
    if (this.latest.version >= version) return;
    const missed = () => get<Update[]>(`${this.path}/events?after=${this.latest.version}`, BRIEFLY);
    const wanted = () => !this.closed && this.latest.version < version;
    for (const update of await persist(missed, wanted).catch(() => [])) this.receive(update);
  }

  private report(changes: Partial<typeof this.line>): void {
    this.line = { ...this.line, ...changes };
    this.publish();
  }

  private publish(): void {
    this.state.set(this.snapshot());
  }

  private snapshot(): TableState {
    const { view, playing, held, last, settled, caughtUp } = this.playback;
    const { seats } = this;
    const { sending } = this.outbox;
    const online = view.seats.some((seat) => seat.kind === "invite");
    const free = view.seats.findIndex((seat) => !seat.taken);
    const near = seats[0] ?? Math.max(free, 0);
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
      ...this.line,
    };
  }
}
