/** High Dice takes the faces that fell, and then for each: keep, or the face it was rolled to. */

import type { ComponentChildren } from "preact";
import type { Face, Schemas } from "../../api/types";
import { b } from "../../help/tags";
import { CHOICES, FACE_NAMES } from "../../highdice/faceWords";
import { FaceDie } from "../../pieces/Die";
import { ALL_FACES } from "../../pieces/faces";
import { rich, richN, t, tc, tn } from "../../shell/language";
import type { Table } from "../../table/hooks";
import { withSign } from "../../table/wording";
import { Button } from "../../ui/Button";
import { useKeys } from "../../ui/useKeys";
import { useDraft } from "./hooks";
import { Layout, type LayoutProps } from "./Layout";
import { DieKey, Name, Plate } from "./parts";

type Board = Schemas["HighDiceView"];

interface Draft {
  /** Before a flick is entered, the faces that fell. After, the one chosen to be settled. */
  faces: Face[];
  puckOut?: boolean;
}

export function HighDiceKeeper({ table, step }: LayoutProps) {
  const { view } = table;
  const [draft, setDraft] = useDraft<Draft>(view, { faces: [] });
  const board = view.highdice as Board;
  const entry = (board.fallen.length ? settling : flicking)(table, board, draft, setDraft);
  const open = table.canAct && entry.open;
  useKeys({
    ...Object.fromEntries(ALL_FACES.map((face, at) => [at + 1, () => open && entry.tap(face)])),
    ...(table.canAct && entry.keys),
  });

  const position = (
    <div class="keeper-hands">
      {[1, 0].map((seat) => (
        <Plate key={seat} table={table} seat={seat} task={entry.task}>
          <Hand {...board.hands[seat]} />
        </Plate>
      ))}
      <p class="keeper-area">
        {richN("<b>{count}</b> die on the area", "<b>{count}</b> dice on the area", board.on_area, {
          b,
        })}
      </p>
    </div>
  );
  return (
    <Layout table={table} step={step} position={position}>
      <p class="keeper-ask">{entry.ask}</p>
      <div class="keeper-keys" data-full={!entry.open || undefined} data-means={view.version}>
        {ALL_FACES.map((face, at) => (
          <DieKey
            key={face}
            shortcut={String(at + 1)}
            open={open}
            onPress={() => entry.tap(face)}
            {...entry.key(face)}
          >
            <FaceDie face={face} decorative />
            <small aria-hidden="true">{entry.caption(face)}</small>
          </DieKey>
        ))}
      </div>
      <div class="keeper-extras">{entry.extras}</div>
      <button
        type="button"
        class="button primary"
        aria-disabled={!table.canAct}
        data-means={view.version}
        onClick={() => table.canAct && entry.confirm()}
      >
        {entry.action}
      </button>
    </Layout>
  );
}

/** Both halves of a turn fill the same controls, so that nothing moves under a finger. */
interface Entry {
  task: string;
  ask: ComponentChildren;
  open: boolean;
  tap: (face: Face) => void;
  key: (face: Face) => { label: string; count?: number; repeats?: boolean };
  caption: (face: Face) => string;
  extras: ComponentChildren;
  action: ComponentChildren;
  confirm: () => void;
  keys: Record<string, () => void>;
}

type Phase = (table: Table, board: Board, draft: Draft, change: (draft: Draft) => void) => Entry;

const flicking: Phase = ({ session, view }, board, { faces, puckOut = false }, change) => {
  const count = (face: Face) => faces.filter((each) => each === face).length;
  const confirm = () => session.act({ type: "enter_flick", faces, puck_out: puckOut });
  const clear = () => change({ faces: [] });
  return {
    task: tc("under the name of the player whose turn it is", "to flick"),
    ask: rich("{name}, tap each face that fell", {
      name: <Name name={view.seats[view.turn].name} />,
    }),
    open: faces.length < board.on_area,
    tap: (face) => change({ faces: [...faces, face], puckOut }),
    key: (face) => ({
      label: count(face)
        ? // Translators: {face} is the bare name of a face; "Fallen: {face}" would do as well.
          t("{face} fell: {count} so far", { face: FACE_NAMES[face], count: count(face) })
        : t("{face} fell", { face: FACE_NAMES[face] }),
      count: count(face),
      repeats: count(face) > 0,
    }),
    caption: (face) => FACE_NAMES[face],
    extras: faces.length > 0 && (
      <>
        <Button icon="close" onClick={clear}>
          {t("Clear")}
        </Button>
        {view.house_rules.includes("strict puck") && (
          <Button
            icon={puckOut ? "check" : undefined}
            pressed={puckOut}
            onClick={() => change({ faces, puckOut: !puckOut })}
          >
            {t("The puck fell too")}
          </Button>
        )}
      </>
    ),
    action: faces.length
      ? tn("Done: {count} fell", "Done: {count} fell", faces.length)
      : t("Miss: nothing fell"),
    confirm,
    keys: { escape: clear, [faces.length ? "d" : "m"]: confirm },
  };
};

const settling: Phase = ({ session, canAct }, { fallen, gamble }, draft, change) => {
  const die = fallen.find(({ face }) => face === draft.faces[0]) ?? fallen[0];
  const faces = [...new Set(fallen.map(({ face }) => face))];
  const rolling = (face: Face) => outcome(gamble.find((each) => each.face === face) ?? die.keep);
  const confirm = () => session.act({ type: "keep", die: die.id });
  return {
    task: tc("under the name of the player whose turn it is", "to choose"),
    ask: t("Keep it, or gamble and tap the new face"),
    open: true,
    tap: (rolled) => session.act({ type: "enter_gamble", die: die.id, rolled }),
    key: (face) => ({
      // Translators: {face} is the bare name of a face. {outcome} is "+3", "held" or the like.
      label: t("Gambled and rolled {face}: {outcome}", {
        face: FACE_NAMES[face],
        outcome: rolling(face),
      }),
    }),
    caption: rolling,
    extras: fallen.length > 1 && (
      <>
        {faces.length < 5 && <span class="hint">{t("Waiting:")}</span>}
        {faces.map((face) => (
          <DieKey
            key={face}
            label={t("Decide next: {face}", { face: FACE_NAMES[face] })}
            open={canAct}
            pressed={face === die.face}
            count={fallen.filter((each) => each.face === face).length}
            onPress={() => change({ faces: [face] })}
          >
            <FaceDie face={face} decorative />
          </DieKey>
        ))}
      </>
    ),
    action: (
      <>
        <FaceDie face={die.face} size="1.5em" decorative />
        {t("{choice}: {outcome}", { choice: CHOICES.keep[die.face], outcome: outcome(die.keep) })}
      </>
    ),
    confirm,
    keys: { k: confirm },
  };
};

function outcome({ effect, points }: Schemas["Outcome"]): string {
  if (points) return withSign(points);
  if (effect === "held") return tc("what becomes of a die", "held");
  if (effect === "blocked") return tc("what becomes of a die", "blocked");
  return tc("what becomes of a die", "goes back");
}

function Hand({ line, plus, heart }: Schemas["HandView"]) {
  const held = ALL_FACES.filter((face) => (face === "plus" && plus) || (face === "heart" && heart));
  return (
    <div class="keeper-hand" data-long={line.length > 8 || undefined}>
      <ol aria-label={tc("a player’s row of scored dice", "Line")}>
        {line.map(({ face, points, doubled }, at) => (
          <li key={at} data-doubled={doubled || undefined}>
            <FaceDie face={face} />
            {points}
          </li>
        ))}
      </ol>
      {held.length > 0 && (
        <p>
          {
            // Translators: stands under a player's name. {dice} is a picture of one or two dice.
            rich("holds{dice}", { dice: held.map((face) => <FaceDie key={face} face={face} />) })
          }
        </p>
      )}
    </div>
  );
}
