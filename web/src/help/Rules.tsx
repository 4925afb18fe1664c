import "./help.css";
import { GAME_TITLES, type GameName } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { HighDiceRules } from "./HighDiceRules";
import { KnucklebonesRules } from "./KnucklebonesRules";

export function Rules({ game, onClose }: { game: GameName; onClose: () => void }) {
  return (
    <Dialog title={`How to play ${GAME_TITLES[game]}`} onClose={onClose} wide>
      <div class="rules stack">
        {game === "knucklebones" ? <KnucklebonesRules /> : <HighDiceRules />}
      </div>
    </Dialog>
  );
}
