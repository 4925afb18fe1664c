/** The lid in which a Knucklebones die is thrown. Import it lazily: it loads three.js. */

import { Group, Mesh, PlaneGeometry, ShadowMaterial } from "three";
import { makeDie } from "./dice";
import { corners, frame, type Lens, project } from "./lens";
import { felt, timber } from "./materials";
import { type Impact, listen, type Pace, run } from "./motion";
import { makeRim } from "./rim";
import { paintPips, SIDE_VALUES } from "./sides";
import { about, compose, type Pose, turnToShow, UP } from "./space";
import { discard, put, Stage, shadowed } from "./stage";
import { loadThrows, pickThrow, type Surface, type ThrowSet } from "./throws";

export interface DieLook {
  value: number;
  /** CSS colours, with no `var()`. */
  colour: string;
  pips: string;
}

export interface Throwing extends Pace {
  /** The swipe, in pixels to the right and down. The default is straight up the screen. */
  swipe?: { x: number; y: number };
  onImpact?: (impact: Impact) => void;
}

const PITCH = 1.12;
const WALL = 0.6;
/** The walls are drawn lower than the box's own, so that they hide no die. */
const WALL_SHOWN = 0.65;

/** The background is clear, so the page's own table shows around the lid. */
export class Arena {
  private readonly stage: Stage;
  private readonly sizes = new ResizeObserver(() => this.draw());
  private readonly dice = new Map<string, Mesh>();
  private die: Mesh | undefined;
  private showing = 0;

  /** For another surface, dispose of this arena and open one on a new canvas. */
  static async open(canvas: HTMLCanvasElement, surface: Surface): Promise<Arena> {
    return new Arena(canvas, surface, await loadThrows(surface));
  }

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    surface: Surface,
    private readonly set: ThrowSet,
  ) {
    this.stage = new Stage(canvas, set.width * 1.3);
    this.stage.scene.add(makeGround(surface, set));
    this.sizes.observe(canvas);
  }

  /** Throws a die that comes to rest showing `look.value`. */
  async throw(look: DieLook, { swipe, onImpact, ...pace }: Throwing = {}): Promise<void> {
    const thrown = pickThrow(this.set, swipe ? Math.atan2(swipe.x, -swipe.y) : 0);
    const before = turnToShow(SIDE_VALUES.indexOf(look.value), thrown.path(thrown.seconds).turn);
    const hear = listen(thrown, onImpact);
    const showing = ++this.showing;
    const show = (time: number) => {
      if (showing !== this.showing) return;
      const { at, turn } = thrown.path(time);
      hear(time);
      this.lay(look, { at, turn: compose(before, turn) });
    };
    await run(thrown.seconds, show, pace);
  }

  /** Shows a die at rest with no throw, as after a reload; or with null, the empty lid. */
  show(look: DieLook | null): void {
    this.showing++;
    if (look) {
      const askew = about(UP, 0.25);
      const turn = compose(turnToShow(SIDE_VALUES.indexOf(look.value), askew), askew);
      this.lay(look, { at: [0, this.set.size / 2, 0], turn });
    } else {
      this.die?.removeFromParent();
      this.die = undefined;
      this.draw();
    }
  }

  /** The square that the die covers, in the coordinates of `getBoundingClientRect`. */
  dieRect(): DOMRect | null {
    if (!this.die) return null;
    const { x, y, scale } = project(this.lens(), this.die.position.toArray());
    const { left, top } = this.canvas.getBoundingClientRect();
    const size = scale * this.set.size;
    return new DOMRect(left + x - size / 2, top + y - size / 2, size, size);
  }

  dispose(): void {
    this.showing++;
    this.sizes.disconnect();
    this.dice.forEach(discard);
    this.stage.dispose();
  }

  private lay({ colour, pips }: DieLook, pose: Pose): void {
    const die = this.dice.get(colour + pips) ?? makeDie(this.set.size, paintPips(colour, pips));
    this.dice.set(colour + pips, die);
    if (die !== this.die) {
      this.die?.removeFromParent();
      this.stage.scene.add(die);
      this.die = die;
    }
    put(die, pose);
    this.draw();
  }

  private lens(): Lens {
    const [x, z] = [this.set.width / 2 + WALL + 0.3, this.set.depth / 2 + WALL + 0.3];
    const box = { x: 0, y: 0, width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    return frame([...corners(x, 0, z), ...corners(x, 1.5, z)], box, 0, PITCH);
  }

  private draw(): void {
    this.stage.draw(this.lens());
  }
}

function makeGround(surface: Surface, { width, depth, wall }: ThrowSet): Group {
  const level = (x: number, z: number) => new PlaneGeometry(x, z).rotateX(-Math.PI / 2);
  const table = new Mesh(level(2 * width, 2 * depth), new ShadowMaterial({ opacity: 0.4 }));
  table.position.y = -0.02;
  const ground = new Group().add(shadowed(table, false));
  if (surface === "table") return ground;
  const lining = surface === "foam" ? felt("#2f5546", 2, 1.5) : timber("#c79a62", 0.8, 0.6);
  return ground.add(
    shadowed(new Mesh(level(width + WALL, depth + WALL), lining), false),
    makeRim(width / 2, depth / 2, wall * WALL_SHOWN, WALL, timber("#a9743f", 1 / 18)),
  );
}
