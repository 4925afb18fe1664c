/** The player's mistakes, and when each comes back. Times are in seconds since 1970. */

import * as v from "valibot";
import { load, save } from "../shell/storage";
import type { Card, Deck } from "./shapes";
import * as shapes from "./shapes";
import { DECK_KEY } from "./status";

/** The days until a card returns, after each right answer in a row. One more, and it is learned. */
export const INTERVAL_DAYS = [1, 3, 7];
export const MOST_CARDS = 200;
const MOST_LEARNED = 500;
const AGAIN_SECONDS = 600;
/** A day begins at this hour, so that "tomorrow" is never five minutes away at midnight. */
const DAWN = 4;
const ROUND = 10;

/** A damaged card costs only itself. */
export function loadDeck(): Deck {
  const stored = load<Record<string, unknown>>(DECK_KEY);
  const whole = <Value>(shape: v.GenericSchema<unknown, Value>, list: unknown) =>
    Array.isArray(list) ? list.filter((each): each is Value => v.is(shape, each)) : [];
  return {
    cards: whole(shapes.card, stored?.cards),
    learned: whole(shapes.learned, stored?.learned),
  };
}

/** Add the mistakes of a game. One that is made again starts afresh, even if it was learned. */
export function addCards(cards: Card[]): void {
  if (cards.length) saveDeck(mergeDecks(loadDeck(), { cards, learned: [] }));
}

/** Returns the card as it is now scheduled, or nothing once it is learned. */
export function answerCard(card: Card, right: boolean, now: number): Card | undefined {
  const { cards, learned } = loadDeck();
  const others = <Entry extends { id: string }>(list: Entry[]) =>
    list.filter(({ id }) => id !== card.id);
  const next = rescheduled(card, right, now);
  saveDeck({
    cards: [...others(cards), ...(next ? [next] : [])],
    learned: [...others(learned), ...(next ? [] : [{ id: card.id, at: now }])],
  });
  return next;
}

function rescheduled(card: Card, right: boolean, now: number): Card | undefined {
  const tried = { ...card, at: now, tries: card.tries + 1 };
  if (!right) return { ...tried, streak: 0, due: now + AGAIN_SECONDS };
  const days = INTERVAL_DAYS[card.streak];
  return days ? { ...tried, streak: card.streak + 1, due: dawnAfter(now, days) } : undefined;
}

function dawnAfter(now: number, days: number): number {
  const day = new Date(now * 1000);
  day.setDate(day.getDate() + days - Number(day.getHours() < DAWN));
  return day.setHours(DAWN, 0, 0, 0) / 1000;
}

/** How many dawns lie between now and a later time. */
export function daysUntil(due: number, now: number): number {
  return Math.round((dawnAfter(due, 0) - dawnAfter(now, 0)) / 86_400);
}

/** The cards to try now, few enough for one sitting. */
export function nextRound({ cards }: Deck, now: number): Card[] {
  return cards
    .filter(({ due }) => due <= now)
    .sort(byWorth)
    .slice(0, ROUND);
}

/** Of each mistake, whatever happened to it last. */
export function mergeDecks(here: Deck, other: Deck): Deck {
  const latest = new Map<string, Card | Deck["learned"][number]>();
  for (const entry of [...here.cards, ...here.learned, ...other.cards, ...other.learned]) {
    if (entry.at > (latest.get(entry.id)?.at ?? -1)) latest.set(entry.id, entry);
  }
  const all = [...latest.values()];
  const kept = new Set(all);
  const inOrder = <Entry extends (typeof all)[number]>(list: Entry[]) =>
    list.filter((entry) => kept.delete(entry));
  return {
    cards: inOrder([...here.cards, ...other.cards]),
    learned: inOrder([...here.learned, ...other.learned]),
  };
}

/** Those that are being learned come first, and then the costliest. */
function byWorth(one: Card, other: Card): number {
  return Math.sign(other.tries) - Math.sign(one.tries) || other.lost - one.lost;
}

function saveDeck({ cards, learned }: Deck): void {
  save(DECK_KEY, {
    cards: cards.toSorted(byWorth).slice(0, MOST_CARDS),
    learned: learned.toSorted((one, other) => other.at - one.at).slice(0, MOST_LEARNED),
  });
}
