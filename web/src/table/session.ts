/** This browser's part in one table: its seats, what it has been told, and what it asks for. */

import { ApiError, get, persist, post, randomHex, reasonOf } from "../api/client";
import { Feed } from "../api/feed";
import type { Action, Presence, Schemas, Update, View } from "../api/types";
import { Store } from "../shell/store";
import { notify } from "../ui/Notices";
import { unopened } from "./create";
import { drawnIn } from "./draws";
import type { Notes } from "./notes";
import { Playback } from "./playback";
import { forgetGame, saveGame, saveSeating, saveTokens, seating } from "./saved";

/** How long the socket gets to bring a move that the server has acknowledged. */
const SOCKET_GRACE_MS = 1000;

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
  private readonly feed: Feed;
  private readonly listeners = new Set<(update: Update) => void>();
  private tokens: (string | null)[];
  private line = { connected: true, gone: false, presence: null as Presence | null };
  private sending: Action | null = null;
  private clockAhead = 0;
  private closed = false;

  /** A table just laid is shown from its start, and any other as it stands. */
  static async open(id: string): Promise<Session> {
    const path = `/api/tables/${encodeURIComponent(id)}`;
    try {
      if (!unopened.has(id)) return new Session(await get<View>(path));
      const [first, ...rest] = await get<Update[]>(`${path}/events`);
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
    this.playback = new Playback(view, () => this.publish());
    this.state = new Store(this.snapshot());
    for (const update of updates) this.receive(update);
    this.feed = new Feed(`${this.path}/events`, {
      after: () => this.latest.version,
      token: () => this.token(),
      update: (update) => this.receive(update),
      connected: (connected) => connected === this.line.connected || this.report({ connected }),
      gone: () => this.report({ gone: true }),
      presence: (presence) => {
        this.clockAhead = presence.now - Date.now() / 1000;
        const { seats, watchers } = this.line.presence ?? {};
        if (`${seats} ${watchers}` !== `${presence.seats} ${presence.watchers}`) {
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
    const anyTime = action.type === "resign" || action.type === "undo";
    if (anyTime ? this.sending : !this.state.value.canAct) return false;

    const body = { version: this.latest.version, action };
    const options = { token: this.token(seat), seconds: action.type === "flick" ? 30 : 8 };
    this.sending = action;
    this.publish();
    try {
      const send = () => post<View>(`${this.path}/actions`, body, options);
      const view = await persist(send, (failures) => {
        if (failures === 3) notify("Your move has not gone through yet. Trying again…");
        return !this.closed;
      });
      await this.catchUp(view.version);
      return true;
    } catch (error) {
      // A stale version: an earlier copy of this request arrived, or the game has moved on.
      const stale = error instanceof ApiError && error.status === 409;
      if (stale) await this.catchUp(body.version + 1);
      if (this.closed) return false;
      if (!stale) notify(reasonOf(error));
      else if (this.latest.version === body.version) notify("This page is out of step. Reload it.");
      else if (action.type === "resign" && !this.latest.over)
        notify("A move came first. Try again.");
      return false;
    } finally {
      this.sending = null;
      this.publish();
    }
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
  async join(name: string): Promise<void> {
    const { key = randomHex(16), entropy = randomHex(16) } = seating(this.id);
    saveSeating(this.id, { key, entropy, commitment: this.latest.proof?.commitment });
    const body = { name, key, entropy };
    try {
      const send = () => post<Schemas["Seated"]>(`${this.path}/join`, body, { seconds: 8 });
      const { seat, token } = await persist(send);
      this.takeSeat(seat, token);
    } catch (error) {
      if (error instanceof ApiError && !error.passing) forgetGame(this.id);
      throw error;
    }
  }

  /** Play from here with a token that another device handed over. */
  async adopt(token: string): Promise<void> {
    this.takeSeat(await persist(() => get<number>(`${this.path}/seat`, { token })), token);
  }

  /** Offer a rematch, or accept one. Once it is agreed, `view.rematch` names the table. */
  async offerRematch(): Promise<void> {
    const send = () => post<View>(`${this.path}/rematch`, undefined, { token: this.token() });
    await this.catchUp((await persist(send)).version);
  }

  close(): void {
    this.closed = true;
    this.feed.close();
    this.playback.use(null);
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
    if (rematch) saveSeating(rematch, { tokens: this.tokens });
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
  private async catchUp(version: number): Promise<void> {
    if (this.latest.version >= version) return;
    await new Promise<void>((done) => {
      const stop = this.onUpdate((update) => update.version >= version && done());
      setTimeout(() => done(void stop()), this.line.connected ? SOCKET_GRACE_MS : 0);
    });
    if (this.latest.version >= version) return;
    const missed = () => get<Update[]>(`${this.path}/events?after=${this.latest.version}`);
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
    const { view, playing, held, last, settled } = this.playback;
    const { seats, sending } = this;
    const online = view.seats.some((seat) => seat.kind === "invite");
    const free = view.seats.findIndex((seat) => !seat.taken);
    const near = seats[0] ?? Math.max(free, 0);
    const canAct = settled && !sending && view.legal.length > 0 && seats.includes(view.turn);
    return { view, playing, held, last, seats, near, online, canAct, sending, ...this.line };
  }
}
