/** The ways in which a chance to win is drawn. */

import "./chances.css";
import { useRef } from "preact/hooks";
import { type Colour, paint } from "../shell/colours";
import { Icon } from "../ui/Icon";
import type { Advice } from "./positions";
import { percent } from "./wording";

interface ChanceProps {
  chance?: number | null;
  mark?: "best" | "poor";
  /** The game is drawn for certain, which as a figure would read 50%. */
  drawn?: boolean;
}

/** The chance after one choice, with a tick on the best one or a cross on a poor one. */
export function Chance({ chance, mark, drawn }: ChanceProps) {
  const figure = !drawn && typeof chance === "number" && percent(chance);
  return (
    <span class="chance" data-kind={mark}>
      {mark && <Icon name={mark === "best" ? "check" : "close"} />}
      {drawn ? "Draw" : figure}
      <span class="unseen">
        {figure && " chance to win"}
        {mark && (mark === "best" ? ", the best choice" : ", a poor choice")}
      </span>
    </span>
  );
}

/** A note for each column. The `poor` one gets a cross. */
export function columnChances(advice: Advice, poor?: number) {
  return advice.columns.map(
    (option, column) =>
      option && (
        <Chance
          key={option.column}
          chance={option.chance}
          drawn={option.after.over && option.after.winner === null}
          mark={column === advice.best ? "best" : column === poor ? "poor" : undefined}
        />
      ),
  );
}

interface BarProps {
  /** That of the first of `names`. */
  chance?: number;
  drawn?: boolean;
  names: readonly string[];
  colours: readonly Colour[];
}

/** Both players' chances, as two ends of one bar. */
export function ChanceBar({ chance, drawn, names, colours }: BarProps) {
  const shown = useRef(0.5);
  shown.current = chance ?? shown.current;
  const side = (index: number, share?: number) => (
    <span class="chance-side" style={paint(colours[index])}>
      <bdi>{names[index]}</bdi> {!drawn && <b>{share === undefined ? "–" : percent(share)}</b>}
    </span>
  );
  return (
    <div class="chance-bar">
      {side(0, chance)}
      <span class="hint">{drawn ? "Draw" : "chance to win"}</span>
      {side(1, chance === undefined ? undefined : 1 - chance)}
      <span class="chance-track" style={paint(colours[1])}>
        <span style={{ ...paint(colours[0]), width: `${100 * shown.current}%` }} />
      </span>
    </div>
  );
}
