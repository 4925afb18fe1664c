import { columnChances } from "../../coach/Chances";
import type { Advice, Position } from "../../coach/positions";
import { Boards, COLUMN_NAMES, type Highlight } from "../../pieces/Boards";
import { Die } from "../../pieces/Die";
import { type Colour, paint } from "../../shell/colours";
import { number, rich, t } from "../../shell/language";

interface Props {
  position: Position;
  near: number;
  names: readonly string[];
  colours: Colour[];
  /** The roll that is to be placed, and its chances. */
  advice?: Advice;
  /** The column that was played, and whether that was a mistake. */
  chosen?: number;
  poor?: boolean;
  /** Makes it a puzzle: the columns can be pressed, and their chances are hidden. */
  onPress?: (column: number) => void;
}

/** A position of a review, on the felt, with each player's total beside their board. */
export function KnucklebonesTable({ position, advice, chosen, poor, onPress, ...seats }: Props) {
  const { turn } = position;
  const shown = onPress ? undefined : advice;
  const highlights: Highlight[] = shown ? [{ seat: turn, column: shown.best, kind: "best" }] : [];
  if (chosen !== undefined && chosen !== shown?.best) {
    highlights.push({ seat: turn, column: chosen, kind: poor ? "mistake" : "chosen" });
  }
  const previews = advice?.columns.flatMap((option) =>
    option && (onPress || option.column === chosen) ? option.preview : [],
  );
  return (
    <div class="review-table felt">
      <div class="with-notes">
        <Boards
          {...seats}
          boards={position.columns}
          turn={advice && turn}
          previews={previews}
          notes={shown && columnChances(shown, poor ? chosen : undefined)}
          highlights={highlights}
          onPress={onPress}
        />
      </div>
      {[0, 1].map((player) => (
        <div
          key={player}
          class="review-side"
          data-near={player === seats.near}
          style={paint(seats.colours[player])}
        >
          <p>
            <bdi>{seats.names[player]}</bdi> <b>{number(position.scores[player])}</b>
          </p>
          {advice && player === turn && (
            <p class="review-roll">
              {
                // Translators: stands under the name of the player who rolled.
                rich("rolled {die}", { die: <Die value={advice.die} /> })
              }
              {shown && chosen !== undefined && (
                <span>
                  {
                    // Translators: stands under a player's name. The column is A, B or C.
                    t("chose {column}", { column: COLUMN_NAMES[chosen] })
                  }
                </span>
              )}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}
