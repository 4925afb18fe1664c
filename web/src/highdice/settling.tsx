/** A settled die leaves the table, flies to its player's plate, and does there what it does. */

import { render } from "preact";
import type { EventOf } from "../api/types";
import { FaceDie } from "../pieces/Die";
import { animate, pause } from "../shell/pace";
import { playCue, playKnock, playShatter } from "../shell/sound";
import type { Board } from "./board/board";

const SIZE = 64;

const over = ({ x, y, width, height }: DOMRect, size = width) => ({
  translate: `${x + (width - SIZE) / 2}px ${y + (height - SIZE) / 2}px`,
  scale: size / SIZE,
});

export async function settle(board: Board, event: EventOf<"settled">, signal: AbortSignal) {
  if (event.effect === "returned") return pause(350, signal);
  const face = event.rolled ?? event.face;
  const from = board.rectOf(event.die);
  board.put(event.die, null);
  const plate = document.querySelector(`.hd-plate[data-seat="${event.seat}"]`);
  const target = {
    scored: ".hd-next",
    doubled: ".hd-next",
    held: `[data-held="${face}"]`,
    blocked: '[data-held="heart"] .die',
    removed: ".hd-entry:nth-last-child(2) .die",
  }[event.effect];
  const goal = plate?.querySelector(target);
  if (from && goal && !signal.aborted) {
    const flier = Object.assign(document.createElement("div"), { className: "hd-flier" });
    render(<FaceDie face={face} size={`${SIZE}px`} decorative />, flier);
    document.body.append(flier);
    const to = goal.getBoundingClientRect();
    const end = new DOMRect(to.x, to.y, to.height, to.height);
    const raised = over(new DOMRect(from.x, from.y - 24, from.width, from.height), SIZE);
    const flight = [
      { ...over(from), easing: "ease-out" },
      { ...raised, offset: 0.28 },
      { ...raised, offset: 0.45, easing: "ease-in-out" },
      over(end),
    ];
    await animate(flier, flight, { duration: 780, fill: "forwards" }, signal);
    if (face === "skull") await strike(flier, goal, event.effect === "removed", signal);
    else playKnock("die", 0.5);
    if (event.effect === "doubled") await spendPlus(plate, end, signal);
    flier.remove();
  }
  if (event.points)
    playCue(event.points < 0 ? "loss" : event.effect === "doubled" ? "combo" : "score");
}

/** The skull bites. An entry falls out of the line with it, or the heart flares and both go. */
async function strike(skull: Element, victim: Element, takes: boolean, signal: AbortSignal) {
  const bite = [
    { transform: "none" },
    { transform: "scale(1.7) rotate(-14deg)" },
    { transform: "none" },
  ];
  await animate(skull, bite, { duration: 280 }, signal);
  if (takes) playShatter();
  else playCue("turn");
  const fall = { transform: "translate(40%, 190%) rotate(80deg)", opacity: 0 };
  const rebound = { transform: "translate(-260%, 120%) rotate(-200deg)", opacity: 0 };
  const flare = { transform: "scale(2.4)", opacity: 0 };
  const timing = { duration: 480, easing: "ease-in" };
  await Promise.all([
    animate(skull, [{}, takes ? fall : rebound], timing, signal),
    animate(takes ? victim.parentElement : victim, [{}, takes ? fall : flare], timing, signal),
  ]);
}

function spendPlus(plate: Element | null, entry: DOMRect, signal: AbortSignal) {
  const plus = plate?.querySelector('[data-held="plus"] .die');
  const from = plus?.getBoundingClientRect() ?? entry;
  const there = { translate: `${entry.x - from.x}px ${entry.y - from.y}px`, opacity: 0.3 };
  return animate(plus, [{}, there], { duration: 320, easing: "ease-in" }, signal);
}
