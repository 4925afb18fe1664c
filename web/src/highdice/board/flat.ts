/** The table from straight above on a plain canvas, for browsers with no WebGL. */

import { type Brush, wood } from "../../scene/grain";
import { axes, eye, type Lens, project } from "../../scene/lens";
import { CELL, COLUMNS } from "../../scene/sides";
import { add, dot, rotate, sidesFacing, UP, type Vector } from "../../scene/space";
import {
  type Art,
  isDie,
  type Layout,
  type Painter,
  type Placed,
  puckSides,
  RIM_THICK,
  ROOM_WOOD,
  TABLE_WOOD,
} from "./picture";

const PUCK_SLICES = 6;

export class FlatPainter implements Painter {
  readonly flat = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly art: Art,
  ) {}

  draw(layout: Layout, lens: Lens): void {
    const { canvas } = this;
    const brush = canvas.getContext("2d");
    if (!brush) return;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    brush.resetTransform();
    brush.imageSmoothingQuality = "medium";
    this.table(brush, lens);
    const pieces = [...layout].sort(([, a], [, b]) => a.at[1] - b.at[1]);
    for (const [id, piece] of pieces) {
      this.shadow(brush, lens, id, piece);
      if (isDie(id)) this.die(brush, lens, piece);
      else this.puck(brush, lens, id, piece);
    }
  }

  dispose(): void {}

  private table(brush: Brush, lens: Lens): void {
    const { area, height, wall } = this.art.geometry;
    brush.fillStyle = ROOM_WOOD;
    brush.fillRect(0, 0, this.canvas.width, this.canvas.height);
    onto(brush, lens, [0, -height, 0], [1, 0, 0], [0, 0, 1]);
    const tray = [-wall, -wall, 2 * wall, 2 * wall] as const;
    brush.strokeStyle = "#7d5430";
    brush.lineWidth = 2 * RIM_THICK;
    brush.lineJoin = "round";
    brush.strokeRect(...tray);
    brush.fillStyle = TABLE_WOOD;
    brush.fillRect(...tray);
    brush.globalCompositeOperation = "multiply";
    brush.drawImage(wood(), ...tray);
    brush.globalCompositeOperation = "source-over";
    brush.fillStyle = "#0005";
    brush.fillRect(0.6 - area / 2, 0.6 - area / 2, area, area);
    onto(brush, lens, [0, 0, 0], [1, 0, 0], [0, 0, 1]);
    brush.drawImage(this.art.mat, -area / 2, -area / 2, area, area);
  }

  private shadow(brush: Brush, lens: Lens, id: number, { at, size = 1 }: Placed): void {
    const { die, puck_radius } = this.art.geometry;
    const radius = size * (isDie(id) ? die * 0.62 : puck_radius);
    const cast = 0.2 + 0.15 * Math.max(0, at[1]);
    onto(brush, lens, add(at, [cast, 0, cast]), [radius, 0, 0], [0, 0, radius]);
    disc(brush, "#0004");
  }

  private die(brush: Brush, lens: Lens, placed: Placed): void {
    const half = ((placed.size ?? 1) * this.art.geometry.die) / 2;
    for (const { index, middle, normal, right, top } of sidesFacing(eye(lens), placed, half)) {
      onto(brush, lens, middle, right, add([0, 0, 0], top, -1), half);
      const cell = [(index % COLUMNS) * CELL, Math.floor(index / COLUMNS) * CELL] as const;
      brush.drawImage(this.art.dieSides, ...cell, CELL, CELL, -1, -1, 2, 2);
      brush.fillStyle = `rgb(40 20 0 / ${0.5 * (1 + dot(normal, axes(lens).ahead))})`;
      brush.fillRect(-1, -1, 2, 2);
      brush.strokeStyle = "#5a3d1c";
      brush.lineWidth = 0.07;
      brush.strokeRect(-1, -1, 2, 2);
    }
  }

  /** A stack of discs from the lower side to the upper one. */
  private puck(brush: Brush, lens: Lens, id: number, { at, turn, size = 1 }: Placed): void {
    const { geometry, colours, pucks } = this.art;
    const [x, axis, z] = ([[1, 0, 0], UP, [0, 0, 1]] as const).map((each) => rotate(each, turn));
    const [above, below] = axis[1] < 0 ? puckSides(id).reverse() : puckSides(id);
    for (let slice = 0; slice <= PUCK_SLICES; slice++) {
      const rise = Math.sign(axis[1]) * size * geometry.puck_height * (slice / PUCK_SLICES - 0.5);
      onto(brush, lens, add(at, axis, rise), x, z, size * geometry.puck_radius);
      disc(brush, colours[2 * slice < PUCK_SLICES ? below : above]);
    }
    brush.save();
    brush.clip();
    brush.drawImage(pucks[above], -1, -1, 2, 2);
    brush.restore();
  }
}

/** Makes the brush's origin fall on `at`, with its units so `long` along `right` and `down`. */
function onto(brush: Brush, lens: Lens, at: Vector, right: Vector, down: Vector, long = 1): void {
  const origin = project(lens, at);
  const [x, y] = [right, down].map((axis) => project(lens, add(at, axis, long)));
  brush.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  brush.transform(
    x.x - origin.x,
    x.y - origin.y,
    y.x - origin.x,
    y.y - origin.y,
    origin.x,
    origin.y,
  );
}

function disc(brush: Brush, colour: string): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.arc(0, 0, 1, 0, 2 * Math.PI);
  brush.fill();
}
