import type { GameName } from "../api/types";
import { seatColours } from "../shell/settings";
import { Die, FaceDie } from "./Die";

/** The die that stands for a game in a list. */
export function GameDie({ game }: { game: GameName }) {
  return game === "highdice" ? (
    <FaceDie face="diamond" decorative />
  ) : (
    <Die value={5} colour={seatColours()[0]} decorative />
  );
}
