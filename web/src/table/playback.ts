/** Paces what is shown: each update's animation plays, and then its view is drawn. */

import type { Update, View } from "../api/types";
import { animationSpeed } from "../shell/settings";

/** With more than this many waiting, the player has been away: catch up at once. */
const LONGEST_BACKLOG = 24;
/** Events that leave the position as it is. */
const ASIDES = [
  "joined",
  "seeded",
  "helped",
  "clock_extended",
  "rematch_offered",
  "rematch_withdrawn",
  "rematched",
  "renamed",
  "said",
];
/** Events after which what came before is not worth showing. */
const INTERRUPTIONS = ["forfeited", "called_off", "undone"];
/** How long a toss waits for the player. The host allows this long before it starts a clock. */
const TOSS_PATIENCE_MS = 3000;
/** Throwing the die is part of a player's turn, so it is shown unless their time is this short. */
const LAST_SECONDS = 5;
const CLOCK_CHECK_MS = 200;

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
    /** The seconds until the deadline of a seat that is played from here, or Infinity. */
    private readonly timeLeft: () => number,
  ) {}

  /** Whether the player has seen whose turn it is: all is shown but for a die to be thrown. */
  get caughtUp(): boolean {
    return this.queue.every((update) => isAside(update) || update.event.type === "rolled");
  }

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
    if (INTERRUPTIONS.includes(update.event.type)) {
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

  /** Whether somebody has already answered the current update, from another device. */
  private get overtaken(): boolean {
    const [first, ...later] = this.queue;
    return first.event.type === "rolled" && !later.every(isAside);
  }

  /** Whether showing more would take from the player's time. */
  private get late(): boolean {
    const { clock } = this.view;
    return (
      clock !== null &&
      this.timeLeft() < (this.caughtUp ? Math.min(LAST_SECONDS, clock / 2) : clock)
    );
  }

  private async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    while (this.animator && this.queue.length) {
      const update = this.queue[0];
      this.skipping = new AbortController();
      const interrupted = this.queue.some(({ event }) => INTERRUPTIONS.includes(event.type));
      if (!interrupted && !this.overtaken && this.animator.holds?.(update)) await this.hold(update);
      const hurried = document.hidden || this.queue.length > LONGEST_BACKLOG || this.late;
      if (hurried || animationSpeed() === Infinity) this.skip();
      this.playing = update;
      this.changed();
      const watch = setInterval(() => this.late && this.skip(), CLOCK_CHECK_MS);
      try {
        await this.animator?.play(update, this.view, this.skipping.signal);
      } catch (error) {
        console.error(error);
      }
      clearInterval(watch);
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
    const timed = update.view.clock && update.event.type === "started";
    const timer = timed ? setTimeout(this.wake, this.late ? 0 : TOSS_PATIENCE_MS) : undefined;
    await released;
    clearTimeout(timer);
    this.held = null;
  }
}

export function isAside({ event }: Update): boolean {
  return ASIDES.includes(event.type);
}
