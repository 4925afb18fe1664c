/** The table in 3D. This is the only part of the screen that loads three.js. */

import {
  BoxGeometry,
  CircleGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  PlaneGeometry,
  Vector2,
} from "three";
import { makeDie } from "../../scene/dice";
import { wood } from "../../scene/grain";
import type { Lens } from "../../scene/lens";
import { inked, texture, timber } from "../../scene/materials";
import { makeRim } from "../../scene/rim";
import { put, Stage, shadowed } from "../../scene/stage";
import {
  type Art,
  isDie,
  type Layout,
  type Painter,
  puckSides,
  RIM_THICK,
  ROOM_WOOD,
  TABLE_WOOD,
  TRIM_WOOD,
} from "./picture";

export class SolidPainter implements Painter {
  readonly flat = false;
  private readonly stage: Stage;
  private readonly die: Mesh;
  private readonly pieces = new Map<number, Object3D>();

  constructor(
    canvas: HTMLCanvasElement,
    private readonly art: Art,
  ) {
    this.stage = new Stage(canvas, art.geometry.wall * 1.75);
    this.die = makeDie(art.geometry.die, art.dieSides);
    this.stage.scene.add(...makeTable(art));
  }

  draw(layout: Layout, lens: Lens): void {
    for (const [id, piece] of this.pieces) piece.visible = layout.has(id);
    for (const [id, placed] of layout) {
      const piece = this.pieces.get(id) ?? this.add(id);
      put(piece, placed);
      piece.scale.setScalar(Math.max(0.001, placed.size ?? 1));
    }
    this.stage.draw(lens);
  }

  dispose(): void {
    this.stage.dispose();
  }

  private add(id: number): Object3D {
    const piece = isDie(id) ? this.die.clone() : makePuck(this.art, id);
    this.pieces.set(id, piece);
    this.stage.scene.add(piece);
    return piece;
  }
}

const level = (side: number) => new PlaneGeometry(side, side).rotateX(-Math.PI / 2);

function makeTable({ geometry: { area, height, wall, die }, mat }: Art): Mesh[] {
  const top = new Mesh(level(area), new MeshLambertMaterial({ map: texture(mat) }));
  const sides = timber(TRIM_WOOD, 1, 0.12);
  // A box's third and fourth sides are its top and bottom, which are never seen.
  const block = new BoxGeometry(area, height, area).translate(0, -height / 2, 0);
  block.groups.splice(2, 2);
  const plinth = new Mesh(block, Array(6).fill(sides));
  // The rim is lower than a die, so that it hides none that lies against it.
  const rim = makeRim(wall, wall, 0.7 * die, RIM_THICK, timber(TRIM_WOOD, 1 / 60, 1 / 14));
  const boards = new MeshLambertMaterial({ map: texture(wood(), 1, 2), color: TABLE_WOOD });
  const tray = new Mesh(level(2 * wall + RIM_THICK), boards);
  const dark = new MeshBasicMaterial({ map: texture(wood(), 6, 10), color: ROOM_WOOD });
  const room = new Mesh(level(wall * 18), dark);
  rim.position.y = tray.position.y = -height;
  room.position.y = -height - 0.3;
  // Drawn last, these cost nothing where they are hidden.
  [tray.renderOrder, room.renderOrder] = [1, 2];
  return [shadowed(top, false), shadowed(plinth), rim, shadowed(tray, false), room];
}

function makePuck({ geometry, colours, pucks }: Art, id: number): Group {
  const [radius, half] = [geometry.puck_radius, geometry.puck_height / 2];
  const ease = half * 0.45;
  const shoulder = [0, 1, 2, 3].map((step) => {
    const angle = (step * Math.PI) / 6;
    return new Vector2(radius + ease * (Math.cos(angle) - 1), half + ease * (Math.sin(angle) - 1));
  });
  const side = new LatheGeometry([new Vector2(radius, 0), ...shoulder], 36);
  const face = new CircleGeometry(radius - ease, 36).rotateX(-Math.PI / 2).translate(0, half, 0);
  const halves = puckSides(id).map((seat, below) =>
    new Group()
      .add(shadowed(new Mesh(side, timber(colours[seat], 0.3, 0.1))))
      .add(shadowed(new Mesh(face, inked(texture(pucks[seat])))))
      .rotateX(below * Math.PI),
  );
  return new Group().add(...halves);
}
