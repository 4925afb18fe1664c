/** The pieces and the camera as they are shown just now. It draws only after a change. */

import { type Box, blend, frame, type Lens, project } from "../../scene/lens";
import { type Pace, run } from "../../scene/motion";
import type { Vector } from "../../scene/space";
import type { Geometry, Layout, Painter, Placed } from "./picture";

/** What the camera should show, and from how high: 0 is as low as it goes, 1 as for aiming. */
export interface Subject {
  points: readonly Vector[];
  rise?: number;
}

const OVERHEAD = Math.PI / 2;
const LOWEST = 0.6;
const GLIDE_SECONDS = 0.55;

export const smooth = (part: number) => part * part * (3 - 2 * part);

export class Board {
  layout: Layout = new Map();
  lens: Lens;
  yaw: number;
  above = false;

  private readonly watchers = new Set<() => void>();
  private readonly sizes = new ResizeObserver(() => this.look(this.subject, { speed: Infinity }));
  private glide = 0;
  private stale = false;
  private request = 0;
  private disposed = false;

  /** The canvas may be larger than the `opening`, the element in which subjects are framed. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly opening: HTMLElement,
    readonly geometry: Geometry,
    private readonly painter: Painter,
    private subject: Subject,
    near: number,
  ) {
    this.yaw = near * Math.PI;
    this.lens = this.framed();
    this.sizes.observe(canvas);
    this.sizes.observe(opening);
  }

  get flat(): boolean {
    return this.painter.flat;
  }

  /** Calls `watcher` whenever a frame is drawn, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  lay(layout: Layout): void {
    this.layout = layout;
    this.touch();
  }

  /** Moves one piece, or with null takes it away. */
  put(piece: number, placed: Placed | null): void {
    if (placed) this.layout.set(piece, placed);
    else this.layout.delete(piece);
    this.touch();
  }

  /** Moves the camera to frame a subject. A later call takes over from an earlier one. */
  look(subject = this.subject, pace: Pace = {}, seconds = GLIDE_SECONDS): Promise<void> {
    this.subject = subject;
    const [from, to, glide] = [this.lens, this.framed(), ++this.glide];
    if (JSON.stringify(from) === JSON.stringify(to) && pace.speed !== Infinity) {
      return Promise.resolve();
    }
    const show = (time: number) => {
      if (glide !== this.glide) return;
      this.lens = time < seconds ? blend(from, to, smooth(time / seconds)) : to;
      this.touch();
    };
    return run(seconds, show, pace);
  }

  /** The square that a piece covers, in the coordinates of `getBoundingClientRect`. */
  rectOf(piece: number): DOMRect | null {
    const placed = this.layout.get(piece);
    if (!placed) return null;
    const { x, y, scale } = project(this.lens, placed.at);
    const { left, top } = this.canvas.getBoundingClientRect();
    const size = scale * this.geometry.die;
    return new DOMRect(left + x - size / 2, top + y - size / 2, size, size);
  }

  dispose(): void {
    this.disposed = true;
    cancelAnimationFrame(this.request);
    this.sizes.disconnect();
    this.painter.dispose();
  }

  private framed(): Lens {
    const [outer, inner] = [this.canvas, this.opening].map((each) => each.getBoundingClientRect());
    const { width, height } = inner;
    const box: Box = { x: inner.x - outer.x, y: inner.y - outer.y, width, height };
    const { points, rise = 1 } = this.subject;
    if (this.above || this.flat) return frame(points, box, this.yaw, OVERHEAD, 4);
    // A tall opening is filled best from high up, and a wide one from lower down.
    const [usual, zoom] = height > 0.9 * width ? [1.14, 2.4] : [0.9, 1.7];
    return frame(points, box, this.yaw, LOWEST + rise * (usual - LOWEST), zoom);
  }

  private touch(): void {
    this.stale = true;
    if (!this.disposed) this.request ||= requestAnimationFrame(this.draw);
  }

  /** It asks for the next frame too, so that a running animation is drawn on every one. */
  private readonly draw = () => {
    this.request = this.stale ? requestAnimationFrame(this.draw) : 0;
    if (!this.stale) return;
    this.stale = false;
    this.painter.draw(this.layout, this.lens);
    for (const watcher of this.watchers) watcher();
  };
}
