/** What just happened, and what to do with the pieces because of it. */

import type { ComponentChildren } from "preact";
import type { EventOf, View } from "../../api/types";
import { COLUMN_NAMES } from "../../pieces/Boards";
import { FACES } from "../../pieces/faces";
import { isYou, withSign } from "../../table/wording";
import type { Step } from "./hooks";
import { Does, Name } from "./parts";

type Telling = [happened: ComponentChildren, todo?: ComponentChildren];

const FIRST_WORDS = {
  knucklebones: "Set the boards face to face, with column A facing A.",
  highdice: "The tower is down, and every die is on the area.",
};

export function Instruction({ step, view }: { step?: Step; view: View }) {
  const opening = view.knucklebones?.moves === 0 || view.highdice?.moves === 0;
  const [happened, todo] = step ? tell(step, view) : [opening && FIRST_WORDS[view.game]];
  const [first, second] = view.seats.map((seat) => seat.name);
  const next = view.seats[view.turn].name;
  return (
    <div class="keeper-news" role="status" data-todo={todo ? "" : undefined}>
      <p>{happened}</p>
      {todo && <p class="keeper-todo">{todo}</p>}
      <p class="unseen">
        {first} {view.scores[0]}, {second} {view.scores[1]}.
        {!view.over && ` It is ${isYou(next) ? "your" : `${next}’s`} turn.`}
      </p>
    </div>
  );
}

function tell({ event, before, undone }: Step, view: View): Telling {
  const [name, other] = [event.seat, 1 - event.seat].map((seat) => view.seats[seat].name);
  const mover = <Name name={name} />;
  const movers = isYou(name) ? "your" : <>{mover}’s</>;
  switch (event.type) {
    case "placed":
      return undone ? unplaced(event, movers, other) : placed(event, before, mover, other);
    case "knocked":
      if (undone) return [<>Undone: {movers} flick. Enter it again.</>];
      return knocked(event, mover);
    case "settled":
      if (!undone) return settled(event, mover);
      return [
        <>
          Undone: {movers} {FACES[event.face].label} waits again.
        </>,
        "Set the dice as they are shown here.",
      ];
    case "forfeited":
      return [
        undone ? (
          <>
            Undone: <Does name={name} verb="play" /> on.
          </>
        ) : (
          <>{mover} resigned.</>
        ),
      ];
  }
}

function placed(
  event: EventOf<"placed">,
  before: View,
  mover: ComponentChildren,
  other: string,
): Telling {
  const { seat, die, column, gained, destroyed, taken } = event;
  const facing = before.knucklebones?.boards[1 - seat][column].dice ?? [];
  const gap = facing.slice(facing.indexOf(die)).some((value) => value !== die);
  return [
    <>
      {mover} put a {die} in {COLUMN_NAMES[column]}: +{gained}.{" "}
      {destroyed > 0 && (
        <>
          <Does name={other} verb="lose" /> {taken}.
        </>
      )}
    </>,
    destroyed > 0 && (
      <>
        <Name name={other} />, take {victims(event)} out of {COLUMN_NAMES[column]}
        {gap && " and close the gap"}.
      </>
    ),
  ];
}

function unplaced(event: EventOf<"placed">, movers: ComponentChildren, other: string): Telling {
  return [
    <>
      Undone: {movers} {event.die} in {COLUMN_NAMES[event.column]}.
    </>,
    event.destroyed > 0 && (
      <>
        <Does name={other} verb="get" /> {victims(event)} back.
      </>
    ),
  ];
}

function victims({ die, destroyed }: EventOf<"placed">): string {
  return destroyed === 1 ? `the ${die}` : `${destroyed === 2 ? "both" : "all three"} ${die}s`;
}

function knocked({ fallen, puck_out }: EventOf<"knocked">, mover: ComponentChildren): Telling {
  if (!fallen.length) return [<>{mover} missed.</>];
  const dice = fallen.length === 1 ? `a ${FACES[fallen[0].face].label}` : `${fallen.length} dice`;
  return [
    <>
      {mover} knocked off {dice}
      {puck_out && ", and the puck"}.
    </>,
  ];
}

function settled(event: EventOf<"settled">, mover: ComponentChildren): Telling {
  const { rolled, effect, points } = event;
  const face = FACES[rolled ?? event.face].label;
  const todo = {
    scored: `Put the ${face} at the end of the line.`,
    doubled: `Put the ${face} in the line, and the Plus out of the game.`,
    held: `Hold the ${face}: set it beside the line.`,
    blocked: "Put the Skull and the Heart out of the game.",
    removed: "Put the Skull and the line’s last die out of the game.",
    returned: `Roll the ${face} back on to the area.`,
  }[effect];
  return [
    <>
      {mover} {rolled ? "rolled" : "kept"} a {face}
      {points !== 0 && `: ${withSign(points)}`}.
    </>,
    todo,
  ];
}
