import "./choices.css";
import type { Schemas } from "../api/types";
import { FaceDie } from "../pieces/Die";
import { t, tc, tn } from "../shell/language";
import type { Table } from "../table/hooks";
import { FACE_NAMES, inBrief, wouldDo } from "./faceWords";

type Fallen = Schemas["FallenView"];

interface Props {
  table: Table;
  game: Schemas["HighDiceView"];
  die: Fallen;
}

/** The waiting dice, of which the player picks the one to settle. Those alike share a button. */
export function Waiting({
  game,
  die,
  onPick,
}: Omit<Props, "table"> & { onPick: (id: number) => void }) {
  const faces = [...new Set(game.fallen.map(({ face }) => face))];
  return (
    <fieldset class="hd-waiting" aria-label={t("The die to settle first")}>
      {faces.map((face) => {
        const alike = game.fallen.filter((each) => each.face === face);
        return (
          <button
            key={face}
            type="button"
            aria-label={tn("{face}, {count} waiting", "{face}, {count} waiting", alike.length, {
              face: FACE_NAMES[face],
            })}
            aria-pressed={face === die.face}
            onClick={() => onPick(alike[0].id)}
          >
            <FaceDie face={face} decorative />
            {alike.length > 1 && <b>×{alike.length}</b>}
          </button>
        );
      })}
    </fieldset>
  );
}

/** Keep and gamble for one die, each with what it would do. Others see the choice being made. */
export function Choices({ table, game, die, advised }: Props & { advised?: "keep" | "gamble" }) {
  const { session, canAct, sending, playing, notes } = table;
  const settled = playing?.event.type === "settled" ? playing.event : null;
  const made = sending?.type ?? (settled && (settled.rolled ? "gamble" : "keep"));
  const more = game.fallen.length > 1;
  const button = (type: "keep" | "gamble") => ({
    type: "button" as const,
    class: `hd-choice ${type}`,
    "aria-disabled": !canAct,
    "aria-keyshortcuts": type[0],
    "data-made": made ? made === type : undefined,
    "data-advised": advised === type ? tc("the better choice", "Best") : undefined,
    onClick: () => session.act({ type, die: die.id }),
  });
  const note = notes.choices?.[die.id];
  const next = (outcomes: readonly Fallen["keep"][]) => {
    if (outcomes.every(({ ends_game }) => ends_game)) return t("ends the game");
    if (!outcomes.some(({ keeps_turn }) => keeps_turn)) return t("turn passes");
    return more ? t("turn stays") : t("flick again");
  };
  return (
    <div class="hd-choices" data-means={`${game.moves} ${die.id}`}>
      <button {...button("keep")}>
        <span class="hd-choice-head">
          <b>{tc("choice for a die", "Keep")}</b> <i>{next([die.keep])}</i>
        </span>
        <span class="hd-kept">
          <FaceDie face={die.face} /> {wouldDo(die.keep)}
        </span>
        {note?.keep && <span class="hd-note">{note.keep}</span>}
      </button>
      <button {...button("gamble")}>
        <span class="hd-choice-head">
          <b>{tc("choice for a die", "Gamble")}</b> <i>{next(game.gamble)}</i>
        </span>
        <span class="hd-outcomes">
          {game.gamble.map((outcome) => (
            <span key={outcome.face} data-sign={Math.sign(outcome.points)} title={wouldDo(outcome)}>
              <FaceDie face={outcome.face} />
              <span aria-hidden="true">{inBrief(outcome)}</span>
              <span class="unseen">{wouldDo(outcome)}.</span>
            </span>
          ))}
        </span>
        {note?.gamble && <span class="hd-note">{note.gamble}</span>}
      </button>
    </div>
  );
}
