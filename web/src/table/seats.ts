/** The seats that this browser holds at one table, and what it stores about their game. */

import { ApiError, retry } from "../api/errors";
import { randomHex } from "../api/random";
import type { Transport } from "../api/transport";
import type { Update, View } from "../api/types";
import { isOnDevice } from "../device/kept";
import { isOffering, noteOffer } from "../online/offers";
import { drawnIn } from "./draws";
import { heldSeats } from "./held";
import { forgetGame, passSeats, saveGame, saveSeating, saveTokens, seating } from "./saved";

/** What the seats need of their session. */
interface Owner {
  readonly host: Transport;
  readonly id: string;
  readonly latest: View;
  readonly closed: boolean;
}

export class Seats {
  /** By seat. */
  private tokens: (string | null)[];
  private joining?: Promise<void>;

  constructor(
    private readonly session: Owner,
    private readonly seated: () => void,
  ) {
    this.tokens = seating(session.id).tokens;
  }

  /** None for a watcher, and two on a shared device. */
  get held(): number[] {
    return heldSeats(this.session.latest, this.tokens);
  }

  /** The token of `seat` if it is held, or else of any seat that is. A profile needs none. */
  token(seat: number): string | undefined {
    return this.tokens[seat] ?? this.tokens[1 - seat] ?? undefined;
  }

  /** Take the free seat. A second call shares the request that is on its way. */
  join(name: string): Promise<void> {
    this.joining ??= this.askForSeat(name).finally(() => {
      this.joining = undefined;
    });
    return this.joining;
  }

  /** Take the seat of a token that another device handed over. */
  async adopt(token: string): Promise<void> {
    const { session } = this;
    const ask = () => session.host.seat(session.id, token);
    this.take(await retry(ask, () => !session.closed), token);
  }

  /** Store the game and the host's commitment, and only then add randomness of our own. */
  sitDown(): void {
    const [seat] = this.held;
    if (seat === undefined) return;
    this.store();
    const { host, id, latest } = this.session;
    const { proof, over } = latest;
    if (!proof || over) return;
    const kept = seating(id);
    saveSeating(id, { commitment: kept.commitment ?? proof.commitment });
    if (proof.entropies.some((added) => added.seat === seat)) return;
    const entropy = kept.entropy ?? randomHex(16);
    saveSeating(id, { entropy });
    // Play never waits for this, and the dice check says whether it counted.
    retry(() => host.addEntropy(id, this.token(seat), entropy)).catch(() => {});
  }

  /** Store the game as it now stands, and the update's draw for the dice check. */
  note({ event, version, view }: Update): void {
    if (!this.held.length) return;
    this.store();
    const drawn = drawnIn(event);
    if (drawn === null || !view.proof) return;
    saveSeating(view.id, { seen: { [version]: drawn, ...seating(view.id).seen } });
  }

  private async askForSeat(name: string): Promise<void> {
    const { host, id, latest } = this.session;
    const { key = randomHex(16), entropy = randomHex(16) } = seating(id);
    saveSeating(id, { key, entropy, commitment: latest.proof?.commitment });
    try {
      const { seat, token } = await retry(() => host.join(id, { name, key, entropy }));
      this.take(seat, token);
    } catch (error) {
      if (error instanceof ApiError && !error.temporary) forgetGame(id);
      throw error;
    }
  }

  private take(seat: number, token: string): void {
    this.tokens = this.tokens.with(seat, token);
    saveTokens(this.session.id, this.tokens);
    this.sitDown();
    this.seated();
  }

  private store(): void {
    const { id, latest } = this.session;
    saveGame(latest, this.held);
    const { entropy, since } = seating(id);
    const added = latest.proof?.entropies.find(({ value }) => value === entropy);
    if (added && since === undefined) saveSeating(id, { since: added.since });
    noteOffer(id, isOffering(latest, this.held));
    // `saveGame` passes the seats on only once. On a device, a forgotten rematch must stay so.
    if (!isOnDevice(id)) passSeats(latest);
  }
}
