import "./plate.css";
import type { Schemas } from "../api/types";
import { FaceDie } from "../pieces/Die";
import { FACES } from "../pieces/faces";
import { Seated } from "../rivals/Seated";
import { paint } from "../shell/colours";
import { t, tc, tn } from "../shell/language";
import type { Table } from "../table/hooks";
import { PlayerLink, PlayerRating } from "../table/Player";
import { Count } from "../ui/Count";
import { EMBLEMS } from "./board/art";

interface Props {
  table: Table;
  seat: number;
  hand: Schemas["HandView"];
  onTurn: boolean;
}

const HOLDING = {
  plus: { held: t("Holds a plus"), none: t("No plus") },
  heart: { held: t("Holds a heart"), none: t("No heart") },
};

export function Puck({ seat }: { seat: number }) {
  return (
    <svg class="hd-puck" viewBox="-8 -8 116 116" aria-hidden="true">
      <path d={EMBLEMS[seat]} fill-rule="evenodd" />
    </svg>
  );
}

/** A player's name, line of points in the order won, held plus and heart, and total. */
export function Plate({ table, seat, hand, onTurn }: Props) {
  const total = table.view.scores[seat];
  return (
    <section
      class={`hd-plate ${seat === table.near ? "near" : "far"}`}
      style={paint(table.colours[seat])}
      data-seat={seat}
      aria-label={tn("{name}, {count} point", "{name}, {count} points", total, {
        name: table.names[seat],
      })}
      aria-current={onTurn}
    >
      <Seated table={table} seat={seat} />
      <Puck seat={seat} />
      <h2>
        <PlayerLink table={table} seat={seat} />
        <PlayerRating table={table} seat={seat} />
      </h2>
      <ol class="hd-line" aria-label={t("Line of points")}>
        {hand.line.map(({ face, points, doubled }, place) => (
          <li key={place} class={doubled ? "hd-entry doubled" : "hd-entry"}>
            <FaceDie face={face} />
            <b>{points}</b>
            {doubled && <span class="unseen"> {tc("points, by a plus", "doubled")}</span>}
          </li>
        ))}
        <li class="hd-next" aria-hidden="true" />
      </ol>
      <div class="hd-held">
        {(["plus", "heart"] as const).map((face) => (
          <span key={face} data-held={face} title={HOLDING[face][hand[face] ? "held" : "none"]}>
            {hand[face] ? (
              <>
                <span class="unseen">{HOLDING[face].held}</span>
                <FaceDie face={face} decorative />
              </>
            ) : (
              <svg viewBox="-20 -20 140 140" aria-hidden="true">
                <path d={FACES[face].path} />
              </svg>
            )}
          </span>
        ))}
      </div>
      <p class="hd-total">
        <Count value={total} />
      </p>
    </section>
  );
}
