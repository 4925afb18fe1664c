import "./diagram.css";
import type { ComponentChildren } from "preact";
import { Chance } from "../coach/Chances";
import { analysisAddress, readDice, unscored, useAnalysis } from "../coach/positions";
import { Boards, type Highlight } from "../pieces/Boards";
import { Die } from "../pieces/Die";
import { rich, t } from "../shell/language";
import { seatColours } from "../shell/settings";
import { Icon } from "../ui/Icon";

interface Props {
  /** As `mover:opponent`. The mover is drawn at the bottom. */
  position: string;
  die?: number;
  /** The columns that get a tick, and those that get a cross. */
  good?: readonly number[];
  bad?: readonly number[];
  /** The mover's chance to win after each column. */
  chances?: readonly (number | null)[];
  caption?: ComponentChildren;
}

/** A small Knucklebones position that opens on the analysis board. */
export function Diagram({ position, die, good = [], bad = [], chances = [], caption }: Props) {
  const scored = useAnalysis(position).value?.position;
  const marks = [0, 1, 2].map((column) =>
    good.includes(column) ? "best" : bad.includes(column) ? "poor" : undefined,
  );
  const notes = marks.map(
    (mark, column) =>
      (mark || typeof chances[column] === "number") && (
        <Chance key={column} chance={chances[column]} mark={mark} />
      ),
  );
  const highlights = marks.flatMap((mark, column): Highlight[] =>
    mark ? [{ seat: 0, column, kind: mark === "best" ? "best" : "mistake" }] : [],
  );
  return (
    <figure class="diagram felt">
      <div class="with-notes" data-unscored={!scored || undefined}>
        <Boards
          boards={scored?.columns ?? unscored(readDice(position))}
          turn={0}
          labels={[t("Board of the player to move"), t("Board of the opponent")]}
          notes={notes}
          highlights={highlights}
        />
      </div>
      <figcaption>
        {die && (
          <p class="diagram-roll">
            {rich("You rolled {die}", { die: <Die value={die} colour={seatColours()[0]} /> })}
          </p>
        )}
        {caption && <p class="diagram-caption">{caption}</p>}
        <a href={analysisAddress(position, die)} aria-label={t("Try it on the analysis board")}>
          <Icon name="search" />
          {t("Try it")}
        </a>
      </figcaption>
    </figure>
  );
}
