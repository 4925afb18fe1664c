/** The two Knucklebones boards, facing each other. Set `--board-die` around them to size them. */

import "./boards.css";
import type { ComponentChildren } from "preact";
import type { ColumnView, Preview } from "../api/types";
import { type Colour, paint } from "../shell/colours";
import { t, tc } from "../shell/language";
import { seatColours } from "../shell/settings";
import { Count } from "../ui/Count";
import { Die } from "./Die";

export const COLUMN_NAMES = ["A", "B", "C"];

export interface Highlight {
  seat: number;
  column: number;
  /** `last` marks the column's newest die; the others ring the whole column. */
  kind: "last" | "best" | "chosen" | "mistake";
}

interface Props {
  /** By seat, as in the view. */
  boards: readonly (readonly ColumnView[])[];
  /** The seat drawn at the bottom. */
  near?: number;
  colours?: readonly Colour[];
  names?: readonly string[];
  /** What a screen reader calls each board, where the players have no `names`. */
  labels?: readonly string[];
  /** The seat that `previews`, `notes` and `onPress` belong to. Its board is lit. */
  turn?: number;
  previews?: readonly Preview[];
  /** Something to show on each of the mover's columns. */
  notes?: readonly ComponentChildren[];
  highlights?: readonly Highlight[];
  /** Makes the mover's columns buttons, or with `pressBoth` all six. A key names no `row`. */
  onPress?: (column: number, seat: number, row?: number) => void;
  pressBoth?: boolean;
  /** Seats whose columns stay buttons out of turn, so that they keep the focus. */
  seated?: readonly number[];
  /** The columns that answer a press: those with room, unless told. */
  open?: readonly number[];
}

export function Boards(props: Props) {
  const { boards, near = 0, colours = seatColours(near), turn } = props;
  return (
    <div class="boards">
      {[1 - near, near].map((seat) => (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset would suggest a form
        <div
          key={seat}
          role="group"
          aria-label={boardLabel(props, seat)}
          class={`board ${seat === near ? "near" : "far"}`}
          style={{
            ...paint(colours[seat]),
            "--rival": colours[1 - seat].body,
            "--rival-ink": colours[1 - seat].ink,
          }}
          data-seat={seat}
          data-lit={seat === turn || undefined}
        >
          {boards[seat].map((_, column) => (
            <Column key={column} {...props} seat={seat} column={column} />
          ))}
        </div>
      ))}
    </div>
  );
}

function boardLabel({ labels, names, near = 0 }: Props, seat: number): string {
  if (labels) return labels[seat];
  if (names) return t("Board of {name}", { name: names[seat] });
  return seat === near ? t("Near board") : t("Far board");
}

function Column({ seat, column, ...props }: Props & { seat: number; column: number }) {
  const { dice, score, combos, room } = props.boards[seat][column];
  const mover = seat === props.turn;
  const preview = props.previews?.find((each) => each.column === column);
  const marks = props.highlights?.filter((mark) => mark.seat === seat && mark.column === column);
  const kinds = marks?.map((mark) => mark.kind) ?? [];
  const note = mover && props.notes?.[column];
  const content = (
    <>
      <span class="unseen">{describe(column, dice, score, mover ? preview : undefined)}</span>
      <span class="column-score" data-name={COLUMN_NAMES[column]} aria-hidden="true">
        <Count value={score} />
      </span>
      {Array.from({ length: dice.length + room }, (_, row) => {
        const value = dice[row];
        return (
          <span
            key={row}
            class="well"
            aria-hidden="true"
            data-row={row}
            data-value={value}
            data-combo={combos[row] > 1 ? `×${combos[row]}` : undefined}
            data-last={(kinds.includes("last") && row === dice.length - 1) || undefined}
            data-threatened={(!mover && preview?.destroyed_rows.includes(row)) || undefined}
          >
            {value && <Die value={value} decorative />}
            {mover && preview?.row === row && <Outlook {...preview} />}
          </span>
        );
      })}
      {note && <span class="column-note">{note}</span>}
    </>
  );
  const shared = { class: "column", "data-column": column, "data-mark": kinds.join(" ") };
  const live = props.pressBoth || mover;
  const isButton = props.onPress && (props.seated?.includes(seat) ?? live);
  if (!isButton) return <div {...shared}>{content}</div>;
  const hasRoom = props.pressBoth || room > 0;
  const open = live && (props.open?.includes(column) ?? hasRoom);
  return (
    <button
      {...shared}
      type="button"
      aria-disabled={!open}
      data-repeats={props.pressBoth || undefined}
      onClick={(event) => open && props.onPress?.(column, seat, rowAt(event.target))}
    >
      {content}
    </button>
  );
}

function rowAt(target: EventTarget | null): number | undefined {
  const well = target instanceof Element && target.closest<HTMLElement>(".well");
  return well ? Number(well.dataset.row) : undefined;
}

function Outlook({ gained, taken, ends }: Preview) {
  return (
    <span class="outlook">
      <b>+{gained}</b>
      {taken > 0 && <span class="outlook-taken">−{taken}</span>}
      {ends && <span class="outlook-ends">{tc("this move ends the game", "ends")}</span>}
    </span>
  );
}

function describe(index: number, dice: readonly number[], score: number, preview?: Preview) {
  const column = COLUMN_NAMES[index];
  const sentences = [
    dice.length
      ? // Translators: {dice} is a list of numbers, and {score} their points.
        t("Column {column}: {dice}, worth {score}.", { column, dice: dice.join(", "), score })
      : t("Column {column}: empty.", { column }),
  ];
  if (!preview) return sentences[0];
  const { gained, destroyed, taken, ends } = preview;
  // Translators: the points that a move in this column would gain.
  sentences.push(t("Gains {points}.", { points: gained }));
  if (destroyed) {
    // Translators: a move would destroy {dice} of the opponent's dice, worth {points} points.
    sentences.push(t("Destroys {dice}, worth {points}.", { dice: destroyed, points: taken }));
  }
  if (ends) sentences.push(t("Ends the game."));
  return sentences.join(" ");
}
