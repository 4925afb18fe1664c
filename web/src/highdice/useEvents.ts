/** Shows each event on the board, and keeps what the screen says and replays of them. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { host } from "../api/host";
import type { EventOf, Update, View } from "../api/types";
import { run } from "../scene/motion";
import { loadThrows } from "../scene/throws";
import { pause } from "../shell/pace";
import { animationSpeed } from "../shell/settings";
import { playKnock } from "../shell/sound";
import { Store } from "../shell/store";
import { type Table, useAnimator } from "../table/hooks";
import { announce } from "../ui/Notices";
import { edgePose, type Shot } from "./aim";
import { type Board, smooth } from "./board/board";
import { gamble, readyToss } from "./board/draws";
import { carry, flick, rollBack, setOut, takeAway } from "./board/moves";
import { layoutOf, puckOf, TOSS_PUCK } from "./board/picture";
import { overview } from "./board/subjects";
import { settle } from "./settling";
import { showing } from "./showing";
import { newsOf, spoken } from "./words";

/** More events than can come between two flicks. */
const RECENT = 24;
/** How long a far opponent, and perhaps a clock, waits for this player's toss. */
const TOSS_PATIENCE_MS = 5000;
const STILL_MS = 1300;
const SHOWN = ["started", "laid", "flicked", "settled", "rolled_back", "undone"];

const linesOf = (updates: Update[]) => updates.flatMap((update) => newsOf(update) ?? []);

export function useEvents(table: Table, board: Board | null) {
  const { session, seats, held, view } = table;
  const [news, setNews] = useState<string[]>([]);
  const [lastShot, setLastShot] = useState<EventOf<"flicked">>();
  /** The aim of a player who is not at this screen, for the moment before the shot. */
  const theirAim = useMemo(() => new Store<Shot | null>(null), []);
  const loaded = useAwaited(board);
  const toss = useRef<{ board: Board; ready: ReturnType<typeof prepareToss> }>(undefined);

  function tossFor(board: Board, seat: number) {
    if (toss.current?.board !== board) toss.current = { board, ready: prepareToss(board, seat) };
    return toss.current.ready;
  }

  async function show(update: Update, before: View, signal: AbortSignal) {
    const { event, view } = update;
    const pace = showing(signal);
    const tell = () => setNews((old) => [...old, ...linesOf([update])]);
    if (!SHOWN.includes(event.type)) return;
    const board = await loaded();
    switch (event.type) {
      case "started":
        if (!event.by_lot) return tell();
        await (await tossFor(board, event.seat))?.(pace);
        tell();
        await pause(1000, signal);
        return takeAway(board, [TOSS_PUCK], pace);
      case "laid":
        if (before.highdice?.area) await pause(500, signal);
        board.look(overview(board.geometry), pace, 1.1);
        return setOut(board, event.pieces, pace);
      case "flicked":
        setLastShot(event);
        if (!seats.includes(event.seat)) await takeAim(board, event, theirAim, signal);
        if (!signal.aborted) playKnock("puck", 0.2 + 0.5 * event.aim.power);
        await flick(board, event, pace, before.highdice?.area?.breaking);
        return tell();
      case "settled":
        if (!seats.includes(event.seat)) await pause(900, signal);
        if (event.rolled && !signal.aborted) await roll(board, event, signal);
        tell();
        if (event.rolled) await pause(450, signal);
        return settle(board, event, signal);
      case "rolled_back":
        board.look(overview(board.geometry), pace, 0.7);
        return rollBack(board, event, pace);
      case "undone":
        board.lay(layoutOf(view.highdice?.area?.pieces ?? []));
        return tell();
    }
  }

  useAnimator(session, {
    holds: ({ event }) => event.type === "started" && event.by_lot && seats.length > 0,
    async play(update, before, signal) {
      if (needsStill(table, update)) await new Promise((done) => setTimeout(done, STILL_MS));
      await show(update, before, signal);
      const said = spoken(update);
      if (said) announce(said);
    },
  });

  useEffect(() => {
    if (!board || held?.event.type !== "started") return;
    tossFor(board, held.event.seat);
    const timer = view.policy.online
      ? setTimeout(() => session.release(), TOSS_PATIENCE_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [board, held]);

  // After a reload, the last news and the last shot come from the table's past.
  useEffect(() => {
    loadThrows("table").catch(() => {});
    const { version, highdice } = table.view;
    if (!highdice?.area) return;
    const recall = (updates: Update[]) => {
      const past = updates.filter((update) => update.version <= version);
      const shot = past.map(({ event }) => event).findLast((event) => event.type === "flicked");
      setLastShot((newer) => newer ?? shot);
      setNews((newer) => [...linesOf(past), ...newer]);
    };
    host.events(session.id, Math.max(0, version - RECENT)).then(recall, () => {});
  }, []);

  return { news, lastShot, theirAim };
}

/** With reduced motion, another player's moves come as stills, each with time to be read. */
function needsStill({ seats, session }: Table, { event, version }: Update): boolean {
  const theirs =
    (event.type === "flicked" || event.type === "settled") && !seats.includes(event.seat);
  const still =
    matchMedia("(prefers-reduced-motion: reduce)").matches && animationSpeed() === Infinity;
  return theirs && still && !document.hidden && session.latest.version - version < RECENT;
}

/** A function that gives the newest `value`, as soon as there is one. */
function useAwaited<Value>(value: Value | null): () => Promise<Value> {
  const store = useMemo(() => new Store<Value | null>(null), []);
  useLayoutEffect(() => store.set(value), [value]);
  return async () =>
    store.value ?? new Promise((done) => store.listen((come) => come && done(come)));
}

/** With no throw to show, the game goes on without one: the news gives the result. */
async function prepareToss(board: Board, seat: number) {
  const set = await loadThrows("toss").catch(() => null);
  return set && readyToss(board, set, seat);
}

async function roll(board: Board, { die, rolled }: EventOf<"settled">, signal: AbortSignal) {
  const [set, { side_faces }] = await Promise.all([
    loadThrows("table").catch(() => null),
    host.games(),
  ]);
  if (set && rolled) await gamble(board, set, die, side_faces.indexOf(rolled), showing(signal));
}

async function takeAim(
  board: Board,
  { seat, aim }: EventOf<"flicked">,
  shown: Store<Shot | null>,
  signal: AbortSignal,
) {
  const [pace, draw] = [showing(signal), 0.5];
  const place =
    aim.edge == null ? [] : [[puckOf(seat), edgePose(board.geometry, seat, aim.edge)] as const];
  await Promise.all([
    board.look(overview(board.geometry), pace),
    place.length && carry(board, new Map(place), pace),
  ]);
  await run(draw, (time) => shown.set({ ...aim, power: aim.power * smooth(time / draw) }), pace);
  await pause(300, signal);
  shown.set(null);
}
