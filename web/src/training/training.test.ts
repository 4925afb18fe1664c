import "../testing/page";
import { afterEach, describe, expect, test, vi } from "vitest";
import { kindOf, stored } from "../backup/kinds";
import type { Reviewed } from "../reviews/readers";
import { save } from "../shell/storage";
import { cardsOf } from "./cards";
import { anyOrder, shuffled } from "./columns";
import * as deck from "./deck";
import * as levels from "./levels";
import { askGamble, isRight } from "./question";
import type { ColumnCard, Deck } from "./shapes";
import { DECK_KEY, mistakesDue } from "./status";

vi.mock("../api/host", () => ({ host: {} }));
afterEach(() => vi.unstubAllEnvs());

const at = (local: string) => Date.parse(local) / 1000;
const NOON = at("2027-03-01T12:00");
const cardOf = (id: string, more = {}): ColumnCard => ({
  ...{ id, lost: 0.1, at: 1000, due: 0, tries: 0, streak: 0 },
  ...{ game: "knucklebones", position: "41/./66:5/33/2", die: 3, best: 1, played: { column: 0 } },
  ...more,
});
const answer = (right: boolean, now: number) =>
  deck.answerCard(deck.loadDeck().cards[0], right, now);

describe("the schedule", () => {
  test("a mistake returns after 1, 3 and 7 days, and is then learned", () => {
    deck.addCards([cardOf("a")]);
    let now = NOON;
    for (const days of [1, 3, 7]) {
      expect(mistakesDue(now)).toBe(1);
      const due = answer(true, now)?.due ?? 0;
      expect([deck.daysUntil(due, now), mistakesDue(due - 1)]).toEqual([days, 0]);
      now = due;
    }
    expect(answer(true, now)).toBeUndefined();
    expect(deck.loadDeck()).toEqual({ cards: [], learned: [{ id: "a", at: now }] });
  });

  test("a wrong answer starts it again in ten minutes", () => {
    deck.addCards([cardOf("a", { streak: 3, tries: 3 })]);
    expect(answer(false, NOON)).toMatchObject({ streak: 0, due: NOON + 600 });
  });

  test.each([
    ["2027-03-01T23:58", "2027-03-02T04:00"],
    ["2027-03-02T00:30", "2027-03-02T04:00"],
    ["2027-03-27T12:00", "2027-03-28T04:00"],
    ["2027-10-30T12:00", "2027-10-31T04:00"],
  ])("tomorrow, at %s, begins at %s", (now, due) => {
    vi.stubEnv("TZ", "Europe/Berlin");
    expect(deck.answerCard(cardOf("a"), true, at(now))?.due).toBe(at(due));
    expect(deck.daysUntil(at(due), at(now))).toBe(1);
  });

  test("a learned mistake returns only if it is made again later", () => {
    deck.answerCard(cardOf("a", { streak: 3 }), true, NOON);
    deck.addCards([cardOf("a", { at: NOON - 1 })]);
    expect(mistakesDue(NOON)).toBe(0);
    deck.addCards([cardOf("a", { at: NOON + 1 })]);
    expect(deck.loadDeck()).toMatchObject({ cards: [{ id: "a", streak: 0 }], learned: [] });
  });

  test("a full deck keeps, and a round asks first, those being learned and the costliest", () => {
    deck.addCards([cardOf("begun", { tries: 1, lost: 0.02 })]);
    deck.addCards(Array.from({ length: 300 }, (_, n) => cardOf(`${n}`, { lost: 0.03 + n / 1000 })));
    const round = deck.nextRound(deck.loadDeck(), NOON).map(({ id }) => id);
    expect(deck.loadDeck().cards).toHaveLength(deck.MOST_CARDS);
    expect([round.length, ...round.slice(0, 3)]).toEqual([10, "begun", "299", "298"]);
  });

  test.each([7, { cards: 3 }, { cards: [null, { id: "b" }] }])("%j is an empty deck", (bad) => {
    save(DECK_KEY, bad);
    expect([mistakesDue(), deck.loadDeck()]).toEqual([0, { cards: [], learned: [] }]);
  });
});

describe("the columns", () => {
  test.each([0, 1, 2])("best column %i moves on every try, with the dice that face it", (best) => {
    const card = cardOf("a", { best, played: { column: (best + 1) % 3 } });
    const pairAt = ({ position }: ColumnCard, column: number) =>
      position.split(":").map((board) => board.split("/")[column]);
    const looks = [card, ...[0, 1, 2, 3, 4, 5, 6].map((tries) => shuffled({ ...card, tries }))];
    looks.slice(1).forEach((look, before) => {
      expect(look.best).not.toBe(looks[before].best);
      expect(pairAt(look, look.best)).toEqual(pairAt(card, best));
      expect(pairAt(look, look.played.column)).toEqual(pairAt(card, card.played.column));
      expect(anyOrder(look.position)).toBe(anyOrder(card.position));
    });
    expect(new Set(looks.map(({ position }) => position)).size).toBe(6);
    expect(looks.slice(1, 5).map(({ position }) => position)).not.toContain(card.position);
  });

  test.each(["11/./.:5/./.", "./11/.:./5/.", "././11:././5"])(
    "%s never looks as before",
    (position) => {
      for (const best of [0, 1, 2]) {
        const looks = [0, 1, 2, 3].map((tries) => shuffled(cardOf("a", { position, best, tries })));
        const shown = [position, ...looks.map((look) => look.position)];
        expect(shown.filter((each, at) => each === shown[at + 1])).toEqual([]);
      }
    },
  );

  test("columns that face other columns are another position", () => {
    expect(anyOrder("41/./.:5/./.")).toBe(anyOrder("././14:././5"));
    expect(anyOrder("41/./.:5/./.")).not.toBe(anyOrder("41/./.:./5/."));
  });
});

describe("gathering", () => {
  const position = {
    ...{ lines: [[1], [2, 3]], plus: [false, true], heart: [false, false], scores: [1, 5] },
    ...{ on_area: 4, fallen: ["skull"], turn: 1, passing: false, over: false },
  };
  const dice = [{ face: "skull", keep: 0.3, gamble: 0.5, keep_draws: false }];
  const advice = { game: "highdice", dice, face: "skull", best: "gamble", chance: 0.5 };
  const move = (player: number, more = {}) => ({
    ...{ player, kind: "keep", faces: ["skull"], grade: "blunder", lost: 0.2 + player },
    ...{ before: position, advice: { ...advice, sentence: "Gamble." }, ...more },
  });
  const moves = [move(0), move(1), move(1, { grade: "good" }), move(1, { kind: "flick" })];
  const gather = (seats: number[], first: number) =>
    cardsOf({ review: { moves }, first } as unknown as Reviewed, { seats, at: 5 });

  test("only the choices of this browser's player are kept, whoever went first", () => {
    const losses = (seats: number[], first: number) => gather(seats, first).map(({ lost }) => lost);
    expect([losses([0], 0), losses([0], 1), losses([1], 1)]).toEqual([[0.2], [1.2], [0.2]]);
    expect([losses([1, 0], 0), losses([], 0)]).toEqual([[1.2], []]);
  });

  test("a High Dice mistake is posed from storage alone, and a near answer is right", () => {
    deck.addCards(gather([0], 1));
    const [card] = deck.loadDeck().cards;
    if (card.game !== "highdice") throw new Error("the card changed its game");
    const withKeep = (keep: number) => askGamble({ ...card, dice: [{ ...card.dice[0], keep }] });
    expect(isRight(askGamble(card), { face: "skull", choice: "gamble" })).toBe(true);
    const rights = [0.3, 0.485, 0.495].map((keep) => isRight(withKeep(keep), card.played));
    expect(rights).toEqual([false, false, true]);
  });
});

describe("levels", () => {
  const pool = Array.from({ length: 500 }, (_, n) => ({ id: `${n}`, difficulty: 1 + (n % 5) }));
  function train(puzzles: typeof pool, count: number, solves: (difficulty: number) => boolean) {
    return Array.from({ length: count }, () => {
      const puzzle = levels.choosePuzzle(puzzles, levels.loadLevels(), "ending", () => 0);
      if (!puzzle) throw new Error("no puzzle was chosen");
      levels.answerPuzzle("ending", puzzle.id, solves(puzzle.difficulty));
      return puzzle;
    });
  }

  test.each([1, 2, 3, 4, 5])("a player who solves up to %i is soon asked about that", (most) => {
    const asked = train(pool, 60, (difficulty) => difficulty <= most);
    const late = new Set(asked.slice(10).map(({ difficulty }) => difficulty));
    expect([...late].sort()).toEqual(most < 5 ? [most, most + 1] : [5]);
    expect(new Set(asked).size).toBe(60);
    expect(levels.standingIn(levels.loadLevels(), "blocking").level).toBe(1);
  });

  test("in a small theme, half of the puzzles come between two showings of one", () => {
    const asked = train(pool.slice(0, 20), 100, () => false);
    const gaps = asked.map((puzzle, at) => asked.indexOf(puzzle, at + 1) - at);
    expect(Math.min(...gaps.filter((gap) => gap > 0))).toBe(11);
  });
});

describe("backups", () => {
  function merged(key: string, here: unknown, backup: unknown) {
    const kind = kindOf(key);
    if (!kind) throw new Error(`${key} is not backed up`);
    save(key, here);
    const once = kind.merge(stored(kind, key), backup, "neither");
    expect(JSON.stringify(kind.merge(once, backup, "neither"))).toBe(JSON.stringify(once));
    return once;
  }

  test("each mistake is as it was last left on either device", () => {
    const later = cardOf("c", { at: 3000, tries: 2 });
    const here: Deck = { cards: [cardOf("a"), cardOf("c")], learned: [{ id: "b", at: 2000 }] };
    const backup = { cards: [cardOf("b"), later, cardOf("d")], learned: [{ id: "a", at: 2000 }] };
    expect(merged(DECK_KEY, here, backup)).toEqual({
      cards: [later, cardOf("d")],
      learned: [...here.learned, ...backup.learned],
    });
  });

  test("each theme is as on the device where more of it was played", () => {
    const [little, much] = [2, 9].map((tried) => ({ level: 12 / tried, tried, solved: 1 }));
    const here = { themes: { ending: little, blocking: much }, recent: ["a", "b"] };
    const backup = { themes: { ending: much, blocking: little }, recent: ["b", "c"] };
    expect(merged(levels.LEVELS_KEY, here, backup)).toEqual({
      themes: { ending: much, blocking: much },
      recent: ["c", "a", "b"],
    });
  });
});
