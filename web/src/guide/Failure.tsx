/** A position in which a piece of advice fails, and why. */

import { t, tn } from "../shell/language";
import { Diagram } from "./Diagram";

export interface Example {
  position: string;
  die: number;
  /** By column, and null where the column is full. */
  chances: readonly (number | null)[];
  gained: readonly (number | null)[];
  taken: readonly (number | null)[];
  advised: number;
  best: number;
}

/** By position, die, advised column and best column. A test checks that each example has one. */
const CAPTIONS: Record<string, (example: Example) => string> = {
  "66/1/.:543/545/12 6 2 0": ({ gained, best }) =>
    tn(
      "Here the rules fail. They point to column C, but column A makes three 6s, which adds {count} point.",
      "Here the rules fail. They point to column C, but column A makes three 6s, which adds {count} points.",
      Number(gained[best]),
    ),
  "././54:././6 1 2 0": () =>
    t(
      "A careless player might pick column C. That takes the last place where the 5 could be paired.",
    ),
  "36/./.:44/./. 3 0 1": ({ gained, advised }) =>
    tn(
      "Here the tip fails. It points to column A, where a pair of 3s adds {count} point. But that fills the column, leaving no place to attack the two 4s opposite.",
      "Here the tip fails. It points to column A, where a pair of 3s adds {count} points. But that fills the column, leaving no place to attack the two 4s opposite.",
      Number(gained[advised]),
    ),
  "././.:6/./. 6 1 0": ({ taken, best }) =>
    tn(
      "Here the tip fails. It points to column B, but column A destroys a 6, worth {count} point.",
      "Here the tip fails. It points to column B, but column A destroys a 6, worth {count} points.",
      Number(taken[best]),
    ),
  "45/./.:33/./. 2 0 1": () =>
    t(
      "Here the tip fails. It points to column A. That fills the column, leaving no place to attack the two 3s opposite.",
    ),
  "././65:213/124/21 4 0 1": () =>
    t(
      "Here the tip fails. It points to column A, but only destroying the 4 in column B leaves you a chance to win.",
    ),
  "5/./333:361/542/11 1 0 1": () =>
    t(
      "Here the tip fails. It points to column A, which destroys only a 1 and reopens the opponent’s full column.",
    ),
};

export function Failure({ example }: { example: Example }) {
  const { position, die, chances, advised, best } = example;
  const like = (column: number) => [0, 1, 2].filter((other) => chances[other] === chances[column]);
  return (
    <Diagram
      position={position}
      die={die}
      chances={chances}
      good={like(best)}
      bad={like(advised)}
      caption={CAPTIONS[`${position} ${die} ${advised} ${best}`]?.(example)}
    />
  );
}
