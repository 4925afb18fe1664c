/** One puzzle of a theme after another, each at the player's level. */

import { useState } from "preact/hooks";
import { puzzlesOf, type Theme } from "../../puzzles/pool";
import { t, tn } from "../../shell/language";
import { answerPuzzle, choosePuzzle, levelOf, loadLevels, standingIn } from "../../training/levels";
import { askColumn, askLastMove } from "../../training/question";
import { Exercise, Frame } from "./Exercise";
import { ABOUT, Level } from "./themes";

export function ThemePuzzles({ theme }: { theme: Theme }) {
  const [number, setNumber] = useState(0);
  const [standing, setStanding] = useState(() => standingIn(loadLevels(), theme));
  const [run, setRun] = useState(0);
  const onDone = (right: boolean, { id }: { id: string }) => {
    const after = answerPuzzle(theme, id, right);
    setStanding(after);
    setRun(right ? run + 1 : 0);
    const level = levelOf(after);
    if (level > levelOf(standing)) return t("On to level {level}.", { level });
    return right && run > 1 && tn("{count} right in a row.", "{count} right in a row.", run + 1);
  };
  return (
    <Frame title={ABOUT[theme].title} progress={<Level standing={standing} />}>
      <Exercise
        key={number}
        pose={() => pose(theme)}
        intro={ABOUT[theme].line}
        onDone={onDone}
        next={t("Next puzzle")}
        onNext={() => setNumber(number + 1)}
      />
    </Frame>
  );
}

async function pose(theme: Theme) {
  const puzzle = choosePuzzle(await puzzlesOf(theme), loadLevels(), theme);
  if (!puzzle) throw new Error(t("This theme has no puzzles."));
  const question =
    puzzle.game === "knucklebones"
      ? await askColumn(puzzle.position, puzzle.die)
      : await askLastMove(puzzle.record);
  return { id: puzzle.id, question };
}
