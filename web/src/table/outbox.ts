/** The actions that a player has confirmed. Each one happens, or the player is told that it did not. */

import { ApiError, get, persist, post, reasonOf } from "../api/client";
import type { Action, TableEvent, Update, View } from "../api/types";
import { load, remove, save } from "../shell/storage";
import { notify } from "../ui/Notices";
import { isAside } from "./playback";
import type { Session } from "./session";

/** How long a request that was sent just before a reload gets to arrive. */
const STRAGGLER_MS = 1500;
const NOUNS: Partial<Record<Action["type"], string>> = {
  resign: "Your resignation",
  undo: "Your take-back",
  call_off: "Your request to call the game off",
};

interface Sent {
  version: number;
  action: Action;
}

export class Outbox {
  /** The action that is on its way. */
  sending: Action | null = null;
  private struggling = false;
  private resigning = false;
  private flight: Promise<unknown> = Promise.resolve();
  /** Where that action is noted, so that a page that is closed meanwhile can tell of it later. */
  private readonly key: string;

  constructor(
    private readonly session: Session,
    private readonly changed: () => void,
  ) {
    this.key = `unsent.${session.id}`;
    const left = load<Sent>(this.key);
    if (left?.action) setTimeout(() => this.accountFor(left).catch(() => {}), STRAGGLER_MS);
  }

  /** One action at a time, but a resignation waits its turn. Says whether it was taken. */
  async send(action: Action, seat?: number): Promise<boolean> {
    if (action.type === "resign") return this.resign(action, seat);
    if (!this.sending) return this.start(action, seat);
    if (this.struggling) this.remind();
    return false;
  }

  private async resign(action: Action, seat?: number): Promise<boolean> {
    if (this.resigning) return false;
    const { session } = this;
    const loser = seat ?? session.latest.turn;
    this.resigning = true;
    if (this.sending) {
      save(this.key, { version: session.latest.version, action });
      if (this.struggling) notify("Your resignation has not gone through yet. Trying again…");
      await this.flight;
    }
    // It holds whatever the position, so a move that comes first only puts it off.
    let tried = 0;
    while (!session.latest.over && !session.closed && tried < session.latest.version) {
      tried = session.latest.version;
      await this.start(action, loser);
    }
    this.resigning = false;
    const { over, forfeit } = session.latest;
    if (!over && !tried) notify("You left before your resignation went through.");
    const taken = forfeit?.reason === "resign" && forfeit.loser === loser;
    if (over) remove(this.key);
    if (over && !taken) notify("The game ended before your resignation arrived.");
    return taken;
  }

  private start(action: Action, seat?: number): Promise<boolean> {
    const sent = { version: this.session.latest.version, action };
    this.sending = action;
    save(this.key, sent);
    this.changed();
    const flight = this.deliver(sent, seat).finally(() => {
      this.sending = null;
      this.struggling = false;
      this.changed();
    });
    this.flight = flight;
    return flight;
  }

  private async deliver(sent: Sent, seat?: number): Promise<boolean> {
    const { session } = this;
    const { action, version } = sent;
    const seconds = action.type === "flick" ? 30 : 8;
    const options = { token: session.token(seat), seconds, repeatable: true };
    const since: Update[] = [];
    const stop = session.onUpdate((update) => since.push(update));
    const settle = () => (this.resigning && action.type !== "resign") || remove(this.key);
    try {
      const send = () => post<View>(`${session.path}/actions`, sent, options);
      const view = await persist(send, (failures) => {
        this.struggling = true;
        if (failures === 3 && !session.closed) this.remind();
        return !session.closed;
      });
      settle();
      await session.catchUp(view.version);
      return true;
    } catch (error) {
      const refusal = error instanceof ApiError ? error : new ApiError(reasonOf(error), "failed");
      if (refusal.temporary) {
        notify(`${nounOf(action)} may not have gone through. Open the game to see.`);
        return false;
      }
      // A stale version: an earlier copy of this request arrived, or the game has moved on.
      if (refusal.status === 409) await session.catchUp(version + 1);
      if (refusal.status === 409 && session.closed) return false;
      settle();
      if (refusal.status !== 409) notify(refusal.message);
      else if (!since.length) notify("This page is out of step. Reload it.");
      else if (action.type !== "resign" && !(this.struggling && cameOf(action, since))) {
        notify(`${nounOf(action)} came too late, and did not count.`);
      }
      return false;
    } finally {
      stop();
    }
  }

  private remind(): void {
    if (this.sending) notify(`${nounOf(this.sending)} has not gone through yet. Trying again…`);
  }

  /** Say so if what an earlier page was still sending never arrived. */
  private async accountFor({ version, action }: Sent): Promise<void> {
    const since = await get<Update[]>(`${this.session.path}/events?after=${version}`);
    if (this.session.closed || this.sending || !load(this.key)) return;
    remove(this.key);
    if (!cameOf(action, since)) notify(`${nounOf(action)} did not reach the server.`);
  }
}

function nounOf({ type }: Action): string {
  return NOUNS[type] ?? "Your move";
}

/** Whether the updates that followed an action show it to have been taken. */
function cameOf(action: Action, since: Update[]): boolean {
  const events = since.filter((update) => !isAside(update)).map(({ event }) => event);
  if (action.type === "resign") {
    return events.some((event) => event.type === "forfeited" && event.reason === "resign");
  }
  const first: TableEvent | undefined = events[0];
  if (action.type === "undo") return first?.type === "undone";
  if (action.type === "call_off") return first?.type === "called_off";
  if (first?.type === "placed") return "column" in action && action.column === first.column;
  return !!first && !["forfeited", "called_off", "undone"].includes(first.type);
}
