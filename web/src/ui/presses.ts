/**
 * One press, one act, on every screen. For a moment after a press, a control that appears or
 * changes its meaning at that place is held: it is `aria-disabled`, and takes no press there.
 * Every other control, and the keyboard, work at once.
 *
 * A control's meaning is its name, and the `data-means` on or around it, for when one name stands
 * for one move after another. One that is meant to be pressed in a row has `data-repeats`,
 * and one that is never held has `data-at-once`.
 */

const CONTROLS = "button, a[href], summary, input[type=radio], input[type=checkbox]";
/** How soon, and how near, the second half of a double click or tap follows the first. */
const ECHO_MS = 500;
const ECHO_PX = 24;

interface Press {
  x: number;
  y: number;
  /** When it was let go. */
  ended: number;
  /** The controls that could be pressed as it began. */
  offered: Map<Element, { name: string; means?: string }>;
}

let press: Press | undefined;
/** Whether the pointer now down followed closely on a press, and whether it met a held control. */
let close = false;
let refused = false;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Each held control, and the `aria-disabled` that its component wants. */
const held = new Map<Element, string | null>();
const changes = new MutationObserver(hold);

const faceOf = (control: Element) => control.closest("label") ?? control;
const nameOf = (control: Element) =>
  control.getAttribute("aria-label") ?? faceOf(control).textContent ?? "";
const meansOf = (control: Element) => control.closest<HTMLElement>("[data-means]")?.dataset.means;

export function controlAt({ target }: Event): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest(CONTROLS) ?? target.closest("label")?.querySelector(CONTROLS) ?? null;
}

/** Whether the pointer now down came so soon after the last, and so near, that the two may be one. */
export function isEcho(): boolean {
  return close;
}

function isNear({ clientX, clientY }: MouseEvent, { x, y }: Press): boolean {
  return Math.hypot(clientX - x, clientY - y) <= 2 * ECHO_PX;
}

function offered(): Press["offered"] {
  const reach = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...reach.querySelectorAll(CONTROLS)].filter(
    (control) =>
      !control.matches(':disabled, [aria-disabled="true"]') &&
      // A control that has yet to fade in takes no pointer events.
      getComputedStyle(faceOf(control)).pointerEvents !== "none",
  );
  return new Map(controls.map((each) => [each, { name: nameOf(each), means: meansOf(each) }]));
}

function hasSurprised(control: Element, { x, y, offered }: Press): boolean {
  if (control.matches("[data-at-once]")) return false;
  const before = offered.get(control);
  if (before && control.matches("[data-repeats]")) return false;
  if (before?.name === nameOf(control) && before.means === meansOf(control)) return false;
  const { left, right, top, bottom } = faceOf(control).getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) <= ECHO_PX;
}

/** A component may enable or disable its control while it is held. */
function noteWishes(records: MutationRecord[]): void {
  for (const { target, attributeName } of records) {
    if (attributeName === "aria-disabled" && target instanceof Element && held.has(target)) {
      held.set(target, target.getAttribute("aria-disabled"));
    }
  }
}

function hold(records: MutationRecord[]): void {
  noteWishes(records);
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (press && !held.has(control) && hasSurprised(control, press)) {
      held.set(control, control.getAttribute("aria-disabled"));
    }
  }
  for (const control of held.keys()) control.setAttribute("aria-disabled", "true");
  changes.takeRecords();
}

function release(): void {
  noteWishes(changes.takeRecords());
  changes.disconnect();
  clearTimeout(timer);
  for (const [control, wish] of held) {
    if (wish === null) control.removeAttribute("aria-disabled");
    else control.setAttribute("aria-disabled", wish);
  }
  held.clear();
  press = undefined;
}

function down(event: PointerEvent): void {
  if (event.button) return;
  const control = controlAt(event);
  const since = event.timeStamp - (press?.ended ?? Infinity);
  close = !!press && since >= 0 && since < ECHO_MS && isNear(event, press);
  refused = close && !!control && held.has(control);
  if (refused) return;
  release();
  press = { x: event.clientX, y: event.clientY, ended: Infinity, offered: offered() };
}

function up(event: PointerEvent): void {
  if (press?.ended !== Infinity) return;
  if (isNear(event, press)) {
    press.ended = event.timeStamp;
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["aria-disabled", "aria-label", "data-means", "disabled", "open"],
    });
    hold([]);
    timer = setTimeout(release, ECHO_MS);
  } else release();
}

function click(event: MouseEvent): void {
  const control = controlAt(event);
  if (!control || !event.detail || !event.isTrusted) return;
  // What came up under the finger while it was down, as when a tap skips an animation.
  const before = press?.offered.get(control);
  const unseen = held.has(control) && (!before || before.means !== meansOf(control));
  if (!refused && !unseen) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses(): void {
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", release, true);
  addEventListener("keydown", release, true);
  addEventListener("click", click, true);
}
