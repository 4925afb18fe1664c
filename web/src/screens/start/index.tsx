import { GAME_TITLES, type GameName } from "../../api/types";
import { navigate } from "../../shell/router";
import { createTable } from "../../table/create";
import { Button } from "../../ui/Button";

export default function Start() {
  const play = async (game: GameName) =>
    navigate(`/table/${await createTable({ game, seats: ["human", "bot:easy"] })}`);
  return (
    <main class="mishap panel stack">
      <h1>Dice Arena</h1>
      {(["knucklebones", "highdice"] as const).map((game) => (
        <Button key={game} kind="primary" onClick={() => play(game)}>
          Play {GAME_TITLES[game]}
        </Button>
      ))}
    </main>
  );
}
