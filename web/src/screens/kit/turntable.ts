/** Draws a set under the lamp, and lets it be turned by pointer or arrow keys. */

import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Group,
  Matrix4,
  Mesh,
  MeshPhongMaterial,
  PlaneGeometry,
  ShadowMaterial,
  Vector3,
} from "three";
import type { Schemas } from "../../api/types";
import { frame } from "../../scene/lens";
import type { Vector } from "../../scene/space";
import { discard, Stage, shadowed } from "../../scene/stage";

/** Whatever is shown is scaled to this diagonal, so that one lamp suits a clip and a whole set. */
const SIZE = 30;
const MARGIN = 22;
const KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-25, 0],
  ArrowRight: [25, 0],
  ArrowUp: [0, -15],
  ArrowDown: [0, 15],
};

export class Turntable {
  private readonly stage: Stage;
  private readonly resizing = new ResizeObserver(() => this.redraw());
  private readonly listening = new AbortController();
  private set = new Group();
  private outline: Vector[] = [];
  private yaw = -0.3;
  private pitch = 0.75;
  private pending = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.stage = new Stage(canvas, 1.3 * SIZE);
    const floor = new PlaneGeometry(3 * SIZE, 3 * SIZE).rotateX(-Math.PI / 2);
    this.stage.scene.add(shadowed(new Mesh(floor, new ShadowMaterial({ opacity: 0.4 })), false));
    this.resizing.observe(canvas);
    this.listen();
  }

  show(meshes: Schemas["SetMesh"][], instances: Schemas["SetInstance"][]): void {
    discard(this.set);
    const set = new Group();
    const shapes = new Map<number, BufferGeometry>();
    for (const { mesh, colour, matrix } of instances) {
      if (!shapes.has(mesh)) shapes.set(mesh, geometry(meshes[mesh]));
      const plastic = { color: colour, flatShading: true, specular: "#161412", shininess: 30 };
      const part = shadowed(new Mesh(shapes.get(mesh), new MeshPhongMaterial(plastic)));
      part.applyMatrix4(new Matrix4().fromArray([...matrix, 0, 0, 0, 1]).transpose());
      set.add(part);
    }
    set.rotation.x = -Math.PI / 2;
    const bounds = new Box3().setFromObject(set);
    const scale = SIZE / bounds.getSize(new Vector3()).length();
    set.scale.setScalar(scale);
    set.position.copy(bounds.getCenter(new Vector3()).setY(bounds.min.y).multiplyScalar(-scale));
    set.updateMatrixWorld();
    this.outline = set.children.flatMap((part) => corners(part as Mesh));
    // A tall stack hides its lower parts unless it is seen from the side.
    const { x, y } = bounds.getSize(new Vector3());
    this.pitch = y > 1.5 * x ? 0.42 : 0.75;
    this.set = set;
    this.stage.scene.add(set);
    this.redraw();
  }

  dispose(): void {
    cancelAnimationFrame(this.pending);
    this.resizing.disconnect();
    this.listening.abort();
    this.stage.dispose();
  }

  private listen(): void {
    const { canvas } = this;
    const options = { signal: this.listening.signal };
    let last = { x: 0, y: 0 };
    const grab = (event: PointerEvent) => {
      canvas.setPointerCapture(event.pointerId);
      last = { x: event.x, y: event.y };
    };
    const drag = (event: PointerEvent) => {
      if (!event.isPrimary || !canvas.hasPointerCapture(event.pointerId)) return;
      this.turn(event.x - last.x, event.y - last.y);
      last = { x: event.x, y: event.y };
    };
    const press = (event: KeyboardEvent) => {
      if (!(event.key in KEYS) || event.altKey) return;
      event.preventDefault();
      this.turn(...KEYS[event.key]);
    };
    canvas.addEventListener("pointerdown", grab, options);
    canvas.addEventListener("pointermove", drag, options);
    canvas.addEventListener("keydown", press, options);
  }

  private turn(right: number, down: number): void {
    this.yaw -= right / 120;
    this.pitch = Math.min(Math.max(this.pitch + down / 160, 0.12), 1.5);
    this.redraw();
  }

  private redraw(): void {
    cancelAnimationFrame(this.pending);
    this.pending = requestAnimationFrame(() => {
      if (!this.outline.length) return;
      const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight];
      const box = { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 3 * MARGIN };
      this.stage.draw(frame(this.outline, box, this.yaw, this.pitch, 2.4));
    });
  }
}

function geometry({ vertices, triangles }: Schemas["SetMesh"]): BufferGeometry {
  const bytes = (text: string) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0)).buffer;
  const indexed = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(bytes(vertices)), 3))
    .setIndex(new BufferAttribute(new Uint32Array(bytes(triangles)), 1));
  // Shadows are offset along the normals, which must not be blended across sharp edges.
  const faceted = indexed.toNonIndexed();
  faceted.computeVertexNormals();
  return faceted;
}

function corners(part: Mesh): Vector[] {
  const { min, max } = part.geometry.boundingBox ?? new Box3();
  return [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) =>
      [min.z, max.z].map((z) => part.localToWorld(new Vector3(x, y, z)).toArray()),
    ),
  );
}
