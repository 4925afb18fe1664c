/** Paces what is shown: each update's animation plays, and then its view stands. */

import type { Update, View } from "../api/types";
import { animationSpeed } from "../shell/settings";

/** With more than this many waiting, the player has been away: catch up at once. */
const LONGEST_BACKLOG = 24;
/** Events that leave the position as it is. */
const ASIDES = ["joined", "seeded", "helped", "rematch_offered", "rematched"];

export interface Animator {
  /**
   * Show `update` happening to the view `before`. It is called for every update. When `signal`
   * aborts, which it has already if animation is off, end at once.
   */
  play(update: Update, before: View, signal: AbortSignal): Promise<void> | void;
  /** Whether `update` waits for the player, who then calls `session.release()`: a throw, a toss. */
  holds?(update: Update): boolean;
}

export class Playback {
  last: Update | null = null;
  playing: Update | null = null;
  held: Update | null = null;
  private readonly queue: Update[] = [];
  private animator: Animator | null = null;
  private skipping = new AbortController();
  private running = false;
  private wake = () => {};

  constructor(
    public view: View,
    private readonly changed: () => void,
  ) {}

  /** Whether nothing is left to show that would change the position. */
  get settled(): boolean {
    return this.queue.every(isAside);
  }

  /** Nothing is shown while there is no animator. */
  use(animator: Animator | null): void {
    this.animator = animator;
    if (animator) return void this.run();
    this.release();
    this.skip();
  }

  add(update: Update): void {
    this.queue.push(update);
    if (update.event.type === "forfeited" || update.event.type === "undone") {
      this.release();
      this.skip();
    } else if (this.held && this.overtaken) this.release();
    this.changed();
    this.run();
  }

  skip(): void {
    this.skipping.abort();
  }

  release(): void {
    this.wake();
  }

  /** Whether somebody has already answered the update in hand, from another device. */
  private get overtaken(): boolean {
    const [first, ...later] = this.queue;
    return first.event.type === "rolled" && !later.every(isAside);
  }

  private async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    while (this.animator && this.queue.length) {
      const update = this.queue[0];
      this.skipping = new AbortController();
      const moot = this.queue.some(({ event }) => ["forfeited", "undone"].includes(event.type));
      if (!moot && !this.overtaken && this.animator.holds?.(update)) await this.hold(update);
      const hurried = document.hidden || this.queue.length > LONGEST_BACKLOG;
      if (hurried || animationSpeed() === Infinity) this.skip();
      this.playing = update;
      this.changed();
      try {
        await this.animator?.play(update, this.view, this.skipping.signal);
      } catch (error) {
        console.error(error);
      }
      this.queue.shift();
      this.playing = null;
      this.view = update.view;
      if (!isAside(update)) this.last = update;
      this.changed();
    }
    this.running = false;
  }

  private async hold(update: Update): Promise<void> {
    const released = new Promise<void>((wake) => {
      this.wake = wake;
    });
    this.held = update;
    this.changed();
    await released;
    this.held = null;
  }
}

function isAside({ event }: Update): boolean {
  return ASIDES.includes(event.type);
}
