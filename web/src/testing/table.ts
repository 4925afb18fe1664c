/** A host with one Knucklebones table, whose events and network a test controls. */

import { ApiError } from "../api/errors";
import type { Follower, Transport } from "../api/transport";
import type { Schemas, TableEvent, Update, View } from "../api/types";

export const TOKENS = ["aa", "bb"];

/** Only the fields that the session and playback read. */
export function viewOf(changes: Partial<View> = {}): View {
  const person = (name: string) => ({ kind: "human", name, taken: true, bot: null });
  return {
    ...{ id: "t1", game: "knucklebones", mode: "normal", version: 1, turn: 0, first: 0 },
    ...{ over: false, waiting: false, clock: null, deadline: null, rematch: null, proof: null },
    policy: { dice: "drawn", undo: "never", help: "never", rematch: "both", online: true },
    seats: [person("Ada"), person("Ben")],
    legal: [{ type: "place", column: 0 }],
    scores: [0, 0],
    series: { best_of: 1, wins: [0, 0], winner: null },
    rematch_offers: [],
    ...changes,
  } as View;
}

export function updateOf(event: Partial<TableEvent>, view: View): Update {
  return { version: view.version, event, view } as Update;
}

export class FakeTable {
  /** `down` loses requests, `deaf` loses their answers, and `no feed` only the pushed updates. */
  network: "up" | "down" | "deaf" | "no feed" = "up";
  /** If set, every request is refused with this. */
  refusal?: ApiError;
  readonly updates: Update[] = [];
  readonly followers = new Set<Follower>();
  readonly guests: Schemas["Guest"][] = [];
  readonly entropies: string[] = [];

  constructor(public view = viewOf()) {}

  get eventTypes(): string[] {
    return this.updates.map(({ event }) => event.type);
  }

  /** Add an event, and push it to the followers if the network allows. */
  emit(event: Partial<TableEvent>, changes: Partial<View> = {}): View {
    this.view = { ...this.view, ...changes, version: this.view.version + 1 };
    const update = updateOf(event, this.view);
    this.updates.push(update);
    if (this.network === "up") for (const follower of this.followers) follower.update(update);
    return this.view;
  }

  resign(loser: 0 | 1): View {
    const forfeit = { reason: "resign", loser } as const;
    return this.emit({ type: "forfeited", reason: "resign" }, { over: true, forfeit, legal: [] });
  }

  readonly transport = {
    view: () => this.answer(() => this.view),
    events: (_, after = 0) => this.answer(() => this.updates.filter((u) => u.version > after)),
    follow: (_, follower) => {
      this.followers.add(follower);
      return { hello() {}, close: () => void this.followers.delete(follower) };
    },
    act: (_, token, turn) => this.answer(() => this.act(token, turn)),
    join: (_, guest) => {
      this.guests.push(guest);
      return this.answer(() => ({ seat: 1 as const, token: TOKENS[1] }));
    },
    seat: (_, token) => this.answer(() => TOKENS.indexOf(token)),
    addEntropy: (_, _token, entropy) => {
      this.entropies.push(entropy);
      return this.answer(() => this.view);
    },
    offerRematch: () =>
      this.answer(() => this.emit({ type: "rematch_offered" }, { rematch_offers: [0] })),
    withdrawRematch: () =>
      this.answer(() => this.emit({ type: "rematch_withdrawn" }, { rematch_offers: [] })),
  } satisfies Partial<Transport> as unknown as Transport;

  private act(token: string | undefined, { version, action }: Schemas["Turn"]): View {
    if (version !== this.view.version) throw new ApiError("the table has moved on", "stale", 409);
    if (action.type !== "place") return this.resign(token === TOKENS[0] ? 0 : 1);
    return this.emit({ type: "placed", column: action.column }, { turn: this.view.turn ? 0 : 1 });
  }

  private async answer<Answer>(work: () => Answer): Promise<Answer> {
    const lost = new ApiError("out of reach", "unreachable");
    if (this.network === "down") throw lost;
    if (this.refusal) throw this.refusal;
    const answer = work();
    if (this.network === "deaf") throw lost;
    return answer;
  }
}
