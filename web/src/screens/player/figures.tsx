/** How ratings are written and explained, on a player's page and on the leaderboard. */

import { ClubSection } from "../../club/ClubPage";
import { b } from "../../help/tags";
import { number, percent, rich, t } from "../../shell/language";

/** Over a few games the luck can outweigh the score, but no share lies outside 0 to 100%. */
export const luckFreeText = (score: number) => percent(Math.min(Math.max(score, 0), 1));

export const signed = (change: number) => number(change, { signDisplay: "exceptZero" });

export function Explanation() {
  return (
    <ClubSection title={t("What the figures mean")}>
      <p>
        {rich(
          "The <b>rating</b> (Glicko-2) rises with every win and falls with every loss, more so when the result is a surprise, and has a question mark while there are too few recent games to be sure of it.",
          { b },
        )}
      </p>
      <p>
        {rich(
          "The <b>score without luck</b> is the share of points won in rated Knucklebones, less what the rolls gave or took, so it shows far sooner who chooses better: above 50% is better than the opponents.",
          { b },
        )}
      </p>
      <p class="hint">{t("The server cannot stop a player from consulting an engine.")}</p>
    </ClubSection>
  );
}
