import "./game-switch.css";
import { GAMES, type GameName } from "../api/types";
import { tc } from "../shell/language";
import { navigate } from "../shell/router";
import { Choice } from "./Choice";

/** At the top of a screen that has a page for each game, at `/SCREEN/GAME`. */
export function GameSwitch({ screen, game }: { screen: string; game: GameName }) {
  return (
    <div class="game-switch">
      <Choice
        label={tc("Knucklebones or High Dice", "Game")}
        options={GAMES}
        value={game}
        onChange={(name) => navigate(`/${screen}/${name}`, { replace: true })}
      />
    </div>
  );
}
