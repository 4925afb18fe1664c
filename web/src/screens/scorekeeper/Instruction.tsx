/** What just happened, and what to do with the pieces because of it. */

import type { ComponentChildren } from "preact";
import type { EventOf, View } from "../../api/types";
import { deedMessage, did } from "../../highdice/faceWords";
import { COLUMN_NAMES } from "../../pieces/Boards";
import { mark, rich, richN, t } from "../../shell/language";
import { isYou } from "../../table/wording";
import type { Step } from "./hooks";
import { Name, Says } from "./parts";

type Telling = [happened: ComponentChildren, todo?: ComponentChildren];

const FIRST_WORDS = {
  knucklebones: t("Set the boards face to face, with column A facing A."),
  highdice: t("The tower is down, and every die is on the area."),
};

/** These lists are for one, two and three destroyed dice. */
const TAKE_OUT = [
  // Translators: {die} is the number on a die, and {column} is A, B or C.
  mark("{name}, take the {die} out of {column}."),
  mark("{name}, take both {die}s out of {column}."),
  mark("{name}, take all three {die}s out of {column}."),
];
const TAKE_OUT_AND_CLOSE = [
  mark("{name}, take the {die} out of {column} and close the gap."),
  mark("{name}, take both {die}s out of {column} and close the gap."),
];
const GET_BACK = [
  { named: mark("{name} gets the {die} back."), you: mark("You get the {die} back.") },
  { named: mark("{name} gets both {die}s back."), you: mark("You get both {die}s back.") },
  {
    named: mark("{name} gets all three {die}s back."),
    you: mark("You get all three {die}s back."),
  },
];

const AFTER_EFFECT: Record<EventOf<"settled">["effect"], string> = {
  scored: t("Put the die at the end of the line."),
  doubled: t("Put the die in the line, and the Plus out of the game."),
  held: t("Hold the die: set it beside the line."),
  blocked: t("Put the Skull and the Heart out of the game."),
  removed: t("Put the Skull and the line’s last die out of the game."),
  returned: t("Roll the die back on to the area."),
};

export function Instruction({ step, view }: { step?: Step; view: View }) {
  const opening = view.knucklebones?.moves === 0 || view.highdice?.moves === 0;
  const [happened, todo] = step ? tell(step, view) : [opening && FIRST_WORDS[view.game]];
  const [name, other] = view.seats.map((seat) => seat.name);
  const [score, otherScore] = view.scores;
  const next = view.seats[view.turn].name;
  return (
    <div class="keeper-news" role="status" data-todo={todo ? "" : undefined}>
      <p>{happened}</p>
      {todo && <p class="keeper-todo">{todo}</p>}
      <p class="unseen">
        {t("{name} {score}, {other} {otherScore}.", { name, score, other, otherScore })}{" "}
        {!view.over &&
          (isYou(next) ? t("It is your turn.") : t("It is {name}’s turn.", { name: next }))}
      </p>
    </div>
  );
}

function tell({ event, after, undone }: Step, view: View): Telling {
  const [name, other] = [event.seat, 1 - event.seat].map((seat) => view.seats[seat].name);
  const says = (named: string, you: string) => <Says name={name} named={named} you={you} />;
  switch (event.type) {
    case "placed":
      return undone ? unplaced(event, name, other) : placed(event, after, name, other);
    case "knocked":
      if (!undone) return [knocked(event, name)];
      return [
        says(
          mark("Undone: {name}’s flick. Enter it again."),
          mark("Undone: your flick. Enter it again."),
        ),
      ];
    case "settled":
      if (!undone) return settled(event, name);
      return [
        says(mark("Undone: {name}’s die waits again."), mark("Undone: your die waits again.")),
        t("Set the dice as they are shown here."),
      ];
    case "forfeited":
      return undone
        ? [says(mark("Undone: {name} plays on."), mark("Undone: You play on."))]
        : [says(mark("{name} resigned."), mark("You resigned."))];
  }
}

function placed(event: EventOf<"placed">, after: View, name: string, other: string): Telling {
  const { die, gained, destroyed, taken } = event;
  const column = COLUMN_NAMES[event.column];
  const put = (
    <Says
      name={name}
      named={mark("{name} put a {die} in {column}: +{points}.")}
      you={mark("You put a {die} in {column}: +{points}.")}
      values={{ die, column, points: gained }}
    />
  );
  if (!destroyed) return [put];
  const orders = after.knucklebones?.last_move?.slides.length ? TAKE_OUT_AND_CLOSE : TAKE_OUT;
  return [
    <>
      {put}{" "}
      <Says
        name={other}
        named={mark("{name} loses {points}.")}
        you={mark("You lose {points}.")}
        values={{ points: taken }}
      />
    </>,
    rich(orders[destroyed - 1], { name: <Name name={other} />, die, column }),
  ];
}

function unplaced(event: EventOf<"placed">, name: string, other: string): Telling {
  const { die, column, destroyed } = event;
  const happened = (
    <Says
      name={name}
      named={mark("Undone: {name}’s {die} in {column}.")}
      you={mark("Undone: your {die} in {column}.")}
      values={{ die, column: COLUMN_NAMES[column] }}
    />
  );
  const todo = destroyed > 0 && <Says name={other} {...GET_BACK[destroyed - 1]} values={{ die }} />;
  return [happened, todo];
}

function knocked({ fallen, puck_out }: EventOf<"knocked">, name: string): ComponentChildren {
  const [you, count, mover] = [isYou(name), fallen.length, { name: <Name name={name} /> }];
  if (!count) return you ? t("You missed.") : rich("{name} missed.", mover);
  const dice =
    count === 1
      ? rich(deedMessage("knocked", fallen[0].face, you), mover)
      : you
        ? richN("You knocked off {count} die.", "You knocked off {count} dice.", count)
        : richN(
            "{name} knocked off {count} die.",
            "{name} knocked off {count} dice.",
            count,
            mover,
          );
  return (
    <>
      {dice} {puck_out && t("The puck fell too.")}
    </>
  );
}

function settled({ face, rolled, effect, points }: EventOf<"settled">, name: string): Telling {
  const outcome = { face: rolled ?? face, effect, points };
  const message = deedMessage(rolled ? "rolled" : "kept", outcome.face, isYou(name));
  return [
    <>
      {rich(message, { name: <Name name={name} /> })} {points !== 0 && did(outcome)}
    </>,
    AFTER_EFFECT[effect],
  ];
}
