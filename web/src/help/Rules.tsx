import "./help.css";
import type { GameName } from "../api/types";
import { t } from "../shell/language";
import { Dialog } from "../ui/Dialog";
import { HighDiceRules } from "./HighDiceRules";
import { KnucklebonesRules } from "./KnucklebonesRules";

const TITLES: Record<GameName, string> = {
  knucklebones: t("How to play Knucklebones"),
  highdice: t("How to play High Dice"),
};

export function Rules({ game, onClose }: { game: GameName; onClose: () => void }) {
  return (
    <Dialog title={TITLES[game]} onClose={onClose} wide>
      <div class="rules stack">
        {game === "knucklebones" ? <KnucklebonesRules /> : <HighDiceRules />}
      </div>
    </Dialog>
  );
}
