import {
  HemisphereLight,
  type Material,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Scene,
  SpotLight,
  type Texture,
  WebGLRenderer,
} from "three";
import { eye, type Lens } from "./lens";
import { isMoving } from "./motion";
import type { Pose } from "./space";

const MAX_PIXELS = 2_600_000;
/** Where frames take longer than this, moving ones are drawn coarser, down to `COARSEST`. */
const SLOW_FRAME_MS = 50;
const COARSEST = 0.5;

/** A canvas under a lamp. It draws when asked to, and never at rest. */
export class Stage {
  readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera();
  private readonly lamp = new SpotLight("#fff1dc", 3.1, 0, 0.62, 1, 0);
  private readonly renderer: WebGLRenderer;
  private lens: Lens | undefined;
  private sized = "";
  private detail = 1;
  private slowFrames = 0;
  private sharpening = 0;
  private readonly redraw = () => this.lens && this.draw(this.lens, false);

  /** The lamp's pool of light fades out at about `reach` centimetres from the origin. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    reach: number,
  ) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: devicePixelRatio < 2 });
    this.renderer.shadowMap.enabled = true;
    this.renderer.debug.checkShaderErrors = import.meta.env.DEV;
    const { lamp } = this;
    lamp.position.set(-0.55 * reach, 1.5 * reach, 0.4 * reach);
    lamp.castShadow = true;
    lamp.shadow.mapSize.set(1024, 1024);
    lamp.shadow.camera.near = 0.7 * reach;
    lamp.shadow.camera.far = 2.6 * reach;
    Object.assign(lamp.shadow, { radius: 2.5, bias: -0.0006, normalBias: reach / 900 });
    this.scene.add(lamp, new HemisphereLight("#ffeeda", "#8a6a4c", 0.8));
    // three.js rebuilds what a lost context held, but would not draw again by itself.
    canvas.addEventListener("webglcontextrestored", this.redraw);
  }

  /** Draws one frame now, at the size that the canvas has on the page. */
  draw(lens: Lens, moving = isMoving()): void {
    this.lens = lens;
    cancelAnimationFrame(this.sharpening);
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    const sharp = Math.min(devicePixelRatio, 2.5, Math.sqrt(MAX_PIXELS / width / height));
    const ratio = moving ? sharp * this.detail : sharp;
    if (this.sized !== `${width} ${height} ${ratio}`) {
      this.sized = `${width} ${height} ${ratio}`;
      this.renderer.setDrawingBufferSize(width, height, ratio);
    }
    const { camera } = this;
    const [near, far] = [lens.distance / 8, lens.distance * 8];
    const { x, y } = lens.centre;
    const [left, right, top, bottom] = [-x, width - x, y, y - height].map(
      (pixels) => (pixels * near) / lens.focal,
    );
    camera.projectionMatrix.makePerspective(left, right, top, bottom, near, far);
    camera.position.set(...eye(lens));
    camera.rotation.set(-lens.pitch, lens.yaw, 0, "YXZ");
    this.renderer.render(this.scene, camera);
    if (moving) this.time();
    if (ratio < sharp) this.sharpen();
  }

  /** Times the frame just drawn. It takes several slow ones in a row to change the detail. */
  private time(): void {
    const began = performance.now();
    requestAnimationFrame(() => {
      this.slowFrames = performance.now() - began > SLOW_FRAME_MS ? this.slowFrames + 1 : 0;
      if (this.slowFrames < 3) return;
      this.slowFrames = 0;
      this.detail = Math.max(COARSEST, this.detail * 0.7);
    });
  }

  /** Draws a coarse frame again in full, unless another one follows it soon. */
  private sharpen(frames = 8): void {
    this.sharpening = requestAnimationFrame(() =>
      frames ? this.sharpen(frames - 1) : this.redraw(),
    );
  }

  dispose(): void {
    cancelAnimationFrame(this.sharpening);
    this.canvas.removeEventListener("webglcontextrestored", this.redraw);
    discard(this.scene);
    this.lamp.dispose();
    this.renderer.dispose();
    // Browsers allow only a few contexts, so one whose canvas has left the page is given up now.
    setTimeout(() => {
      if (this.canvas.isConnected) return;
      this.renderer.getContext().getExtension("WEBGL_lose_context")?.loseContext();
    });
  }
}

/** Takes an object off its stage, and frees what the graphics card holds for it. */
export function discard(object: Object3D): void {
  object.removeFromParent();
  object.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.geometry.dispose();
    for (const material of [part.material].flat() as (Material & { map?: Texture })[]) {
      material.map?.dispose();
      material.dispose();
    }
  });
}

export function put(object: Object3D, { at, turn }: Pose): void {
  object.position.set(...at);
  object.quaternion.set(...turn);
}

export function shadowed<T extends Object3D>(object: T, casts = true): T {
  object.castShadow = casts;
  object.receiveShadow = true;
  return object;
}
