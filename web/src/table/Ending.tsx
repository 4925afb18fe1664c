/** The words of the result panel: who won, why, and how the series stands. */

import { mark, t, tn } from "../shell/language";
import { Icon } from "../ui/Icon";
import type { TableProps } from "./hooks";
import { About } from "./Name";

/** For each ending that one player brought about: the message with their name, and with "you". */
const CAUSES = {
  board_full: { named: mark("{name} filled the board."), you: mark("You filled the board.") },
  resign: { named: mark("{name} resigned."), you: mark("You resigned.") },
  timeout: { named: mark("{name} ran out of time."), you: mark("You ran out of time.") },
  no_move: {
    named: mark("{name} made no first move in time, so this game does not count."),
    you: mark("You made no first move in time, so this game does not count."),
  },
  no_show: {
    named: mark("{name} made no first move in time, and so loses."),
    you: mark("You made no first move in time, and so you lose."),
  },
  away: {
    named: mark("{name} stayed away, so this game does not count."),
    you: mark("You stayed away, so this game does not count."),
  },
};

const WON = {
  // Translators: {high} and {low} are the final scores.
  named: mark("{name} won, {high} to {low}."),
  you: mark("You won, {high} to {low}."),
};

const STANDINGS = {
  // Translators: {high} and {low} count the games that each player has won.
  rematches: { named: mark("{name} leads {high}–{low}."), you: mark("You lead {high}–{low}.") },
  leading: {
    named: mark("{name} leads the best of {games}, {high}–{low}."),
    you: mark("You lead the best of {games}, {high}–{low}."),
  },
  decided: {
    named: mark("{name} takes the best of {games}, {high}–{low}."),
    you: mark("You take the best of {games}, {high}–{low}."),
  },
};

export function Headline({ table }: TableProps) {
  const { winner, called_off } = table.view;
  const alone = table.seats.length === 1;
  if (called_off) return <>{t("Called off")}</>;
  // Translators: a game that ended with equal scores.
  if (winner === null) return <>{t("A draw")}</>;
  if (alone && winner !== table.near) return <>{t("Defeat")}</>;
  return (
    <>
      <Icon name="crown" />{" "}
      {alone ? (
        t("Victory")
      ) : (
        <About table={table} seat={winner} named={mark("{name} wins")} you={mark("You win")} />
      )}
    </>
  );
}

export function Reason({ table }: TableProps) {
  const { ending, forfeit, called_off } = table.view;
  if (!ending || ending.reason === "no_flicks_left") return null;
  return (
    <>
      {ending.reason === "no_dice_left"
        ? t("No die is left.")
        : ending.seat != null && (
            <About table={table} seat={ending.seat} {...CAUSES[ending.reason]} />
          )}
      {!forfeit && !called_off && (
        <>
          {" "}
          <FinalScore table={table} />
        </>
      )}
    </>
  );
}

function FinalScore({ table }: TableProps) {
  const { winner, scores } = table.view;
  if (winner === null) {
    return <>{tn("Both have {count} point.", "Both have {count} points.", scores[0])}</>;
  }
  const args = { high: scores[winner], low: scores[1 - winner] };
  return <About table={table} seat={winner} {...WON} args={args} />;
}

export function SeriesLine({ table }: TableProps) {
  const { best_of, wins, winner } = table.view.series;
  if (best_of === 1 && wins[0] + wins[1] < 2) return null;
  if (table.view.ending?.reason === "no_show") {
    return <p class="result-series">{t("That decides the whole match.")}</p>;
  }
  const ahead = Number(wins[1] > wins[0]);
  const args = { games: best_of, high: wins[ahead], low: wins[1 - ahead] };
  const standing = best_of === 1 ? "rematches" : winner === null ? "leading" : "decided";
  return (
    <p class="result-series">
      {wins[0] === wins[1] ? (
        t("Tied in games, {high}–{low}.", args)
      ) : (
        <About table={table} seat={ahead} {...STANDINGS[standing]} args={args} />
      )}
    </p>
  );
}
