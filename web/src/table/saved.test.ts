import "../testing/page";
import { expect, test } from "vitest";
import { viewOf } from "../testing/table";
import { markGone, savedGame, savedGames, saveGame } from "./saved";

const RELEASED = {
  ...{ game: "knucklebones", mode: "normal", names: ["Ada", "Ben"], seats: [0], scores: [12, 7] },
  ...{ over: false, winner: null, helped: false, at: 1_700_000_000, version: 9, turn: 0 },
};

test.each([
  [["human", "bot:hard"], [null, "hard"], false],
  [["human", "invite"], [null, null], true],
  [["human", "human"], [null, null], false],
])("a game stored with the kinds %j opens whole", (kinds, bots, online) => {
  localStorage.setItem("dicearena.game.t1", JSON.stringify({ ...RELEASED, kinds }));
  expect(savedGames()).toEqual([{ ...RELEASED, id: "t1", bots, online }]);
  markGone("t1");
  expect(savedGame("t1")).toMatchObject({ bots, online, gone: true });
});

test("a game is stored as online by its policy, whatever its seats", () => {
  saveGame(viewOf(), [0]);
  expect(savedGame("t1")).toMatchObject({ bots: [null, null], online: true });
});

test.each(["{", "null", "7", '{"names": 3}'])("the damaged entry %s hides no other", (text) => {
  localStorage.setItem("dicearena.game.damaged", text);
  saveGame(viewOf(), [0]);
  expect(savedGames().map(({ id }) => id)).toEqual(["t1"]);
});
