/** Read the pool of puzzles. `dicearena/puzzles/pool.py` writes the file, and gives its format. */

const KNUCKLEBONES_THEMES = ["destroy-or-build", "blocking", "ending"] as const;
export const THEMES = [...KNUCKLEBONES_THEMES, "keep-or-gamble"] as const;
export type Theme = (typeof THEMES)[number];

interface Common {
  /** Names the puzzle by its position, so it outlasts a new pool. */
  id: string;
  /** From 1, the easiest, to 5. */
  difficulty: number;
  themes: Theme[];
}

export interface KnucklebonesPuzzle extends Common {
  game: "knucklebones";
  /** As `mover:opponent`, which `host.analyse` takes. */
  position: string;
  die: number;
  best: number;
  /** The mover's chance to win after each column, null where it is full. */
  chances: (number | null)[];
}

/** One fallen die to keep or gamble. */
interface ChoicePuzzle extends Common {
  game: "highdice";
  /** A game up to the choice, for `host.reviewRecord`. Its last move keeps the die, right or not. */
  record: string;
  best: "keep" | "gamble";
  keep: number;
  gamble: number;
}

export type Puzzle = KnucklebonesPuzzle | ChoicePuzzle;

export interface Pool {
  first_day: string;
  days: string[][];
  by_theme: string[];
  choices: string[];
}

const DAY_MS = 86_400_000;

/** The puzzles of a date such as `2027-01-31`, easiest first. The pool wraps both ways. */
export function puzzlesOn(pool: Pool, date: string): KnucklebonesPuzzle[] {
  const count = pool.days.length;
  const since = (midnight(date) - midnight(pool.first_day)) / DAY_MS;
  return pool.days[((since % count) + count) % count].map(readPuzzle);
}

/** A theme's puzzles, easiest first. None of them is any day's. */
export function puzzlesAbout(pool: Pool, theme: Theme): Puzzle[] {
  return [...pool.by_theme.map(readPuzzle), ...pool.choices.map(readChoice)]
    .filter(({ themes }) => themes.includes(theme))
    .sort((one, other) => one.difficulty - other.difficulty);
}

/** In UTC, where every day is as long as the next. */
function midnight(date: string): number {
  const time = Date.parse(`${date}T00:00:00Z`);
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== date) {
    throw new RangeError(`${date} is not a date`);
  }
  return time;
}

function readPuzzle(line: string): KnucklebonesPuzzle {
  const [position, die, columns, difficulty, letters = ""] = line.split(" ");
  const chances = readChances(columns);
  return {
    game: "knucklebones",
    id: `${position} ${die}`,
    position,
    die: Number(die),
    best: chances.indexOf(Math.max(...chances.map((chance) => chance ?? 0))),
    chances,
    difficulty: Number(difficulty),
    themes: KNUCKLEBONES_THEMES.filter((theme) => letters.includes(theme[0])),
  };
}

function readChoice(line: string): ChoicePuzzle {
  const [id, odds, difficulty, moves] = line.split("|");
  const [keep, gamble] = readChances(odds) as number[];
  return {
    game: "highdice",
    id,
    record: `game: highdice\n\n${moves.replaceAll(",", "\n")}\n`,
    best: gamble > keep ? "gamble" : "keep",
    keep,
    gamble,
    difficulty: Number(difficulty),
    themes: ["keep-or-gamble"],
  };
}

function readChances(text: string): (number | null)[] {
  return text.split(",").map((chance) => (chance ? Number(chance) / 1000 : null));
}
