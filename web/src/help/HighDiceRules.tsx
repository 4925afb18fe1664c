import { describeGames } from "../api/client";
import type { Face } from "../api/types";
import { FaceDie } from "../pieces/Die";
import { ALL_FACES, FACES } from "../pieces/faces";
import { useLoaded } from "../shell/loading";
import { counted } from "../table/wording";
import { HOUSE_RULES } from "./HouseRules";

const POWERS: Partial<Record<Face, string>> = {
  plus: "You hold it until it doubles your next points. If you hold one already, it goes back on.",
  heart: "You hold it until it cancels a skull. If you hold one already, it goes back on.",
  skull: "It takes the last entry of your line. If your line is empty, it goes back on.",
};

export function HighDiceRules() {
  const points = useLoaded(describeGames).value?.points;
  return (
    <>
      <p>
        Sixteen dice stand as a tower. Knock them off the area with your puck. The points that you
        win stand in a line, in the order won.
      </p>
      <ol>
        <li>
          <b>Toss</b> a puck to decide who starts.
        </li>
        <li>
          <b>Break.</b> Take turns to flick at the tower until it is down. Nothing scores yet, and
          dice that fall off are rolled back on.
        </li>
        <li>
          <b>Flick</b> your puck to knock dice off. If none falls, the turn passes.
        </li>
        <li>
          <b>Keep or gamble</b> each fallen die: keep the face that it shows, or roll it once and
          take what comes.
        </li>
        <li>
          <b>Flick again</b> if you kept them all. After a gamble the turn passes.
        </li>
        <li>
          <b>Finish.</b> The game ends when no die is left on the area and all are settled. The
          higher total wins.
        </li>
      </ol>
      <ul class="face-list felt">
        {ALL_FACES.map((face) => (
          <li key={face}>
            <FaceDie face={face} decorative />
            <span>
              <b>{FACES[face].label}.</b>{" "}
              {POWERS[face] ?? (points && `${counted(points[face], "point")}.`)}
            </span>
          </li>
        ))}
      </ul>
      <h3>Rulings</h3>
      <ul>
        <li>The toss is a coin toss: the puck spins in the air, and each player owns one side.</li>
        <li>
          The tower is down when no die rests above the second layer. Whoever fells it takes the
          first scoring flick.
        </li>
        <li>
          A puck is flicked from where it lies. One that is off the area, or not flat on it, comes
          back at a free point of its owner’s edge, which the owner picks. Losing a puck or hitting
          the other costs nothing.
        </li>
        <li>
          A die is out once it has come to rest off the area. A leaning die shows the face most
          nearly up.
        </li>
        <li>
          A kept face acts just as a rolled one. So a kept skull with an empty line, or a kept
          second plus or heart, goes back on, and you flick again.
        </li>
        <li>
          Several dice from one flick are settled one at a time, in the order you like. One gamble
          among them passes the turn, after all are settled.
        </li>
        <li>A skull takes a doubled entry whole. It leaves a held plus alone.</li>
        <li>
          A heart acts by itself. With an empty line, the skull goes back and the heart stays.
        </li>
        <li>
          Spent and removed dice leave the game. A held plus or heart is worth nothing at the end.
        </li>
        <li>
          Rolling a die back is no gamble, and scores for nobody. Whatever falls off meanwhile is
          rolled back too.
        </li>
        <li>A die that goes back is in play again, even the last one, so the game goes on.</li>
        <li>Equal totals are a draw.</li>
      </ul>
      <h3>House rules, off unless chosen</h3>
      <ul>
        {HOUSE_RULES.map(({ rule, label, meaning }) => (
          <li key={rule}>
            <b>{label}.</b> {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}
