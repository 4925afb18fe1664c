/** The actions that a player has confirmed. Each one happens, or the player is told that it did not. */

import { ApiError, reasonOf, retry } from "../api/errors";
import type { Action, TableEvent, Update } from "../api/types";
import { t } from "../shell/language";
import { load, remove, save } from "../shell/storage";
import { notify } from "../ui/Notices";
import { mishapsOf } from "./mishaps";
import { isAside } from "./playback";
import type { Session } from "./session";

/** How long a request that was sent just before a reload gets to arrive. */
const STRAGGLER_MS = 1500;

interface Sent {
  version: number;
  action: Action;
}

export class Outbox {
  /** The action that is on its way. */
  sending: Action | null = null;
  private retrying = false;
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
    if (left?.action) setTimeout(() => this.reportIfLost(left).catch(() => {}), STRAGGLER_MS);
  }

  /** One action at a time, but a resignation waits its turn. Says whether it was taken. */
  async send(action: Action, seat?: number): Promise<boolean> {
    if (action.type === "resign") return this.resign(action, seat);
    if (!this.sending) return this.start(action, seat);
    if (this.retrying) this.remind();
    return false;
  }

  private async resign(action: Action, seat?: number): Promise<boolean> {
    if (this.resigning) return false;
    const { session } = this;
    const loser = seat ?? session.latest.turn;
    this.resigning = true;
    if (this.sending) {
      save(this.key, { version: session.latest.version, action });
      if (this.retrying) notify(mishapsOf(action).delayed);
      await this.flight;
    }
    // A resignation is valid in any position, so it is sent again if a move gets in first.
    let tried = 0;
    while (!session.latest.over && !session.closed && tried < session.latest.version) {
      tried = session.latest.version;
      await this.start(action, loser);
    }
    this.resigning = false;
    const { over, forfeit } = session.latest;
    if (!over && !tried) notify(t("You left before your resignation went through."));
    const taken = forfeit?.reason === "resign" && forfeit.loser === loser;
    if (over) remove(this.key);
    if (over && !taken) notify(mishapsOf(action).late);
    return taken;
  }

  private start(action: Action, seat?: number): Promise<boolean> {
    const sent = { version: this.session.latest.version, action };
    this.sending = action;
    save(this.key, sent);
    this.changed();
    const flight = this.deliver(sent, seat).finally(() => {
      this.sending = null;
      this.retrying = false;
      this.changed();
    });
    this.flight = flight;
    return flight;
  }

  private async deliver(sent: Sent, seat?: number): Promise<boolean> {
    const { session } = this;
    const { action, version } = sent;
    const token = session.token(seat);
    const since: Update[] = [];
    const stop = session.onUpdate((update) => since.push(update));
    const settle = () => (this.resigning && action.type !== "resign") || remove(this.key);
    try {
      const send = () => session.host.act(session.id, token, sent);
      const view = await retry(send, (failures) => {
        this.retrying = true;
        if (failures === 3 && !session.closed) this.remind();
        return !session.closed;
      });
      settle();
      await session.catchUp(view.version);
      return true;
    } catch (error) {
      const refusal = error instanceof ApiError ? error : new ApiError(reasonOf(error), "failed");
      if (refusal.temporary) {
        notify(mishapsOf(action).unsure);
        return false;
      }
      // A stale version: an earlier copy of this request arrived, or the game has moved on.
      if (refusal.status === 409) await session.catchUp(version + 1);
      if (refusal.status === 409 && session.closed) return false;
      settle();
      if (refusal.status !== 409) notify(refusal.message);
      else if (!since.length) notify(t("This page is out of sync. Reload it."));
      else if (action.type !== "resign" && !(this.retrying && wasTaken(action, since))) {
        notify(mishapsOf(action).late);
      }
      return false;
    } finally {
      stop();
    }
  }

  private remind(): void {
    if (this.sending) notify(mishapsOf(this.sending).delayed);
  }

  /** Say so if what an earlier page was still sending never arrived. */
  private async reportIfLost({ version, action }: Sent): Promise<void> {
    const since = await this.session.host.events(this.session.id, version);
    if (this.session.closed || this.sending || !load(this.key)) return;
    remove(this.key);
    if (!wasTaken(action, since)) notify(mishapsOf(action).lost);
  }
}

/** Whether the updates that followed an action show it to have been taken. */
function wasTaken(action: Action, since: Update[]): boolean {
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
