/** `/training` lists what there is to train: `/training/mistakes`, and `/training/THEME`. */

import "./training.css";
import { THEMES } from "../../puzzles/pool";
import { t } from "../../shell/language";
import type { ScreenProps } from "../../shell/router";
import { Mishap } from "../../ui/Page";
import { MistakeRounds } from "./MistakeRounds";
import { Overview } from "./Overview";
import { ThemePuzzles } from "./ThemePuzzles";

export default function TrainingScreen({ path: [part] }: ScreenProps) {
  if (!part) return <Overview />;
  if (part === "mistakes") return <MistakeRounds />;
  const theme = THEMES.find((each) => each === part);
  if (!theme) return <Mishap title={t("There is no such page")} />;
  return <ThemePuzzles key={theme} theme={theme} />;
}
