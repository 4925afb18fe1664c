/** What `dicearena.physics.browser_world` sends to make a world. Every value comes from Python. */

export type Vector = [x: number, y: number, z: number];

/** `dicearena.physics.settings.Solver`. */
export interface Solver {
  step: number;
  iterations: number;
  coulomb_friction: boolean;
  contact_recycling: boolean;
  stiffness: number;
  block_stiffness: number;
  damping_ratio: number;
  prediction_distance: number;
  max_corrective_speed: number;
  max_speed: number;
  rest_speed: number;
  rest_spin: number;
  sleep_after: number;
}

export interface Block {
  centre: Vector;
  half: Vector;
  friction: number;
  bounce: number;
}

export interface Body {
  id: number;
  kind: "die" | "puck";
  width: number;
  height: number;
  mass: number;
  friction: number;
  bounce: number;
  pose: [...Vector, i: number, j: number, k: number, w: number];
  velocity: Vector;
  spin: Vector;
}

export interface Plan {
  gravity: number;
  solver: Solver;
  /** Steps of the solver in a frame. */
  steps: number;
  seen_speed: number;
  /** The least force that is reported as a knock, or null for none. */
  knock_force: number | null;
  blocks: Block[];
  bodies: Body[];
}
