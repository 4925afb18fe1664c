/** The order of the columns makes no difference in Knucklebones, so a position has six looks. */

import type { ColumnCard } from "./shapes";

/** For each place from left to right, the column that stands there. */
const ORDERS = [
  [2, 1, 0],
  [1, 2, 0],
  [0, 2, 1],
  [2, 0, 1],
  [1, 0, 2],
  [0, 1, 2],
];

const boardsOf = (position: string) => position.split(":").map((board) => board.split("/"));

/** The card as it is shown on this try. Every other look comes before that of the game. */
export function shuffled(card: ColumnCard): ColumnCard {
  // Two columns that are alike leave only three looks.
  const looks = ORDERS.map((_, turn) => look(card, turn)).filter(
    ({ position }, at, all) => all.findLastIndex((each) => each.position === position) === at,
  );
  return looks[card.tries % looks.length];
}

/** The best column moves on by one place with each turn. */
function look(card: ColumnCard, turn: number): ColumnCard {
  const place = (card.best + turn + 1) % 3;
  const orders = ORDERS.filter((order) => order[place] === card.best);
  const order = orders[Math.floor(turn / 3)];
  const position = boardsOf(card.position)
    .map((board) => order.map((column) => board[column]).join("/"))
    .join(":");
  const played = { column: order.indexOf(card.played.column) };
  return { ...card, position, best: place, played };
}

/** The same text for every order of the columns, and of the dice in a column. */
export function anyOrder(position: string): string {
  const [own, facing] = boardsOf(position).map((board) =>
    board.map((dice) => [...dice].sort().join("")),
  );
  return own
    .map((dice, column) => `${dice}:${facing[column]}`)
    .sort()
    .join("/");
}
