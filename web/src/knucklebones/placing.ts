/** Animates a move: the die flies to its well, the dice it destroys shatter, the rest close up. */

import type { Preview } from "../api/types";
import { animate } from "../shell/pace";
import { playCue, playKnock, playShatter } from "../shell/sound";

/** Wedges that meet near the middle of a die, as the points of its outline in per cent. */
// biome-ignore format: one ring
const CRACKS = [[0, 0], [58, 0], [100, 0], [100, 62], [100, 100], [34, 100], [0, 100], [0, 44]];

export interface Lifted {
  /** A copy of the die, and where the die lay on the screen. */
  die: HTMLElement;
  from: DOMRect;
}

/** Draws on top of the boards as they were, and leaves no trace. */
export async function showPlacing(
  root: HTMLElement,
  mover: number,
  move: Preview,
  lifted: Lifted | undefined,
  signal: AbortSignal,
): Promise<void> {
  const wells = (seat: number) => [
    ...root.querySelectorAll<HTMLElement>(
      `[data-seat="${seat}"] [data-column="${move.column}"] .well`,
    ),
  ];
  const [own, facing] = [wells(mover), wells(1 - mover)];
  if (lifted) await fly(lifted, own[move.row], signal);
  playKnock("table");
  if (move.combo > 1) playCue(move.combo > 2 ? "triple" : "combo");
  if (move.destroyed) {
    const reach = facing[0].getBoundingClientRect().y > own[0].getBoundingClientRect().y ? 1 : -1;
    const lunge = [{}, { translate: `0 ${-reach * 0.1}em` }, { translate: `0 ${reach * 0.28}em` }];
    await animate(lifted?.die, lunge, { duration: 200, easing: "ease-in" }, signal);
    playShatter();
    await Promise.all(move.destroyed_rows.map((row) => shatter(facing[row], signal)));
    await Promise.all(move.slides.map(([from, to]) => slide(facing[from], facing[to], signal)));
  }
  lifted?.die.remove();
  for (const well of facing) {
    for (const animation of well.getAnimations({ subtree: true })) animation.cancel();
    well.classList.remove("emptied");
  }
}

function fly({ die, from }: Lifted, well: HTMLElement, signal: AbortSignal): Promise<void> {
  die.classList.add("flying");
  well.append(die);
  const to = die.getBoundingClientRect();
  const [x, y] = [
    from.x - to.x + (from.width - to.width) / 2,
    from.y - to.y + (from.height - to.height) / 2,
  ];
  const frames = [
    { translate: `${x}px ${y}px`, scale: from.width / to.width, rotate: "-25deg" },
    { translate: `${x * 0.12}px ${y * 0.12 - 10}px`, scale: 1.35, rotate: "-4deg", offset: 0.7 },
    { translate: "0 0", scale: 1, rotate: "0deg" },
  ];
  return animate(die, frames, { duration: 400, easing: "ease-in-out" }, signal);
}

async function shatter(well: HTMLElement, signal: AbortSignal): Promise<void> {
  const die = well.querySelector(".die") as HTMLElement;
  const shards = CRACKS.map((from, index) => {
    const to = CRACKS[(index + 1) % CRACKS.length];
    const shard = die.cloneNode(true) as HTMLElement;
    shard.classList.add("shard");
    shard.style.clipPath = `polygon(46% 54%, ${from[0]}% ${from[1]}%, ${to[0]}% ${to[1]}%)`;
    const force = (0.7 + Math.random()) / 100;
    const [x, y] = [0, 1].map((axis) => (from[axis] + to[axis] - 100) * force);
    const frames = [
      { filter: "brightness(2.2)" },
      { filter: "none", opacity: 1, offset: 0.6 },
      {
        translate: `${x}em ${y + 0.3}em`,
        rotate: `${(Math.random() - 0.5) * 200}deg`,
        scale: 0.6,
        opacity: 0,
      },
    ];
    return { shard, frames };
  });
  well.classList.add("emptied");
  well.append(...shards.map(({ shard }) => shard));
  const timing = {
    duration: 520,
    easing: "cubic-bezier(0.1, 0.6, 0.5, 1)",
    fill: "forwards",
  } as const;
  await Promise.all(shards.map(({ shard, frames }) => animate(shard, frames, timing, signal)));
  for (const { shard } of shards) shard.remove();
}

async function slide(from: HTMLElement, to: HTMLElement, signal: AbortSignal): Promise<void> {
  const frames = [{ zIndex: 2 }, { translate: `0 ${to.offsetTop - from.offsetTop}px`, zIndex: 2 }];
  const timing = { duration: 220, easing: "ease-in", fill: "forwards" } as const;
  await animate(from.querySelector(".die"), frames, timing, signal);
  playKnock("die", 0.4);
}
