/** The ways in which a chance to win is drawn. */

import "./chances.css";
import { useRef } from "preact/hooks";
import { unseen } from "../help/tags";
import { type Colour, paint } from "../shell/colours";
import { mark, rich, t } from "../shell/language";
import { Icon } from "../ui/Icon";
import type { Advice } from "./positions";
import { percent } from "./wording";

type Messages = Partial<Record<"plain" | "best" | "poor", string>>;

const WITH_FIGURE: Messages = {
  // Translators: only a screen reader says what stands in <unseen>.
  plain: mark("{chance}<unseen> chance to win</unseen>"),
  best: mark("{chance}<unseen> chance to win, the best choice</unseen>"),
  poor: mark("{chance}<unseen> chance to win, a poor choice</unseen>"),
};
const DRAWN: Messages = {
  // Translators: a game that neither player wins.
  plain: mark("Draw"),
  best: mark("Draw<unseen>, the best choice</unseen>"),
  poor: mark("Draw<unseen>, a poor choice</unseen>"),
};
const MARK_ONLY: Messages = {
  best: mark("<unseen>The best choice</unseen>"),
  poor: mark("<unseen>A poor choice</unseen>"),
};

interface ChanceProps {
  chance?: number | null;
  mark?: "best" | "poor";
  /** The game is drawn for certain, which as a figure would read 50%. */
  drawn?: boolean;
}

/** The chance after one choice, with a tick on the best one or a cross on a poor one. */
export function Chance({ chance, mark: kind, drawn }: ChanceProps) {
  const figure = !drawn && typeof chance === "number" && percent(chance);
  const messages = drawn ? DRAWN : figure ? WITH_FIGURE : MARK_ONLY;
  const message = messages[kind ?? "plain"];
  return (
    <span class="chance" data-kind={kind}>
      {kind && <Icon name={kind === "best" ? "check" : "close"} />}
      {message && rich(message, { chance: figure, unseen })}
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
      <span class="hint">{drawn ? t("Draw") : t("chance to win")}</span>
      {side(1, chance === undefined ? undefined : 1 - chance)}
      <span class="chance-track" style={paint(colours[1])}>
        <span style={{ ...paint(colours[0]), width: `${100 * shown.current}%` }} />
      </span>
    </div>
  );
}
