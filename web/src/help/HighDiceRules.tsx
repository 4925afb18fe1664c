import { host } from "../api/host";
import { FACE_NAMES, FACE_POWERS } from "../highdice/faceWords";
import { FaceDie } from "../pieces/Die";
import { ALL_FACES } from "../pieces/faces";
import { rich, t, tn } from "../shell/language";
import { useLoaded } from "../shell/loading";
import { HOUSE_RULES } from "./HouseRules";
import { b } from "./tags";

export function HighDiceRules() {
  const points = useLoaded(() => host.games()).value?.points;
  return (
    <>
      <p>
        {t(
          "Sixteen dice stand as a tower. Knock them off the area with your puck. The points that you win stand in a line, in the order won.",
        )}
      </p>
      <ol>
        <li>{rich("<b>Toss</b> a puck to decide who starts.", { b })}</li>
        <li>
          {rich(
            "<b>Break.</b> Take turns to flick at the tower until it is down. Nothing scores yet, and dice that fall off are rolled back on.",
            { b },
          )}
        </li>
        <li>
          {rich("<b>Flick</b> your puck to knock dice off. If none falls, the turn passes.", { b })}
        </li>
        <li>
          {rich(
            "<b>Keep or gamble</b> each fallen die: keep the face that it shows, or roll it once and take what comes.",
            { b },
          )}
        </li>
        <li>
          {rich("<b>Flick again</b> if you kept them all. After a gamble the turn passes.", { b })}
        </li>
        <li>
          {rich(
            "<b>Finish.</b> The game ends when no die is left on the area and all are settled. The higher total wins.",
            { b },
          )}
        </li>
      </ol>
      <ul class="face-list felt">
        {ALL_FACES.map((face) => (
          <li key={face}>
            <FaceDie face={face} decorative />
            <span>
              <b class="term">{FACE_NAMES[face]}</b>{" "}
              {FACE_POWERS[face] ??
                (points && tn("{count} point.", "{count} points.", points[face]))}
            </span>
          </li>
        ))}
      </ul>
      <h3>{t("Rulings")}</h3>
      <ul>
        <li>
          {t("The toss is a coin toss: the puck spins in the air, and each player owns one side.")}
        </li>
        <li>
          {t(
            "The tower is down when no die rests above the second layer. Whoever knocks it down takes the first scoring flick.",
          )}
        </li>
        <li>
          {t(
            "A puck is flicked from where it lies. One that is off the area, or not flat on it, comes back at a free point of its owner’s edge, which the owner picks. Losing a puck or hitting the other costs nothing.",
          )}
        </li>
        <li>
          {t(
            "A die is out once it has come to rest off the area. A leaning die shows the face most nearly up.",
          )}
        </li>
        <li>
          {t(
            "A kept face acts just as a rolled one. So a kept skull with an empty line, or a kept second plus or heart, goes back on, and you flick again.",
          )}
        </li>
        <li>
          {t(
            "Several dice from one flick are settled one at a time, in the order you like. One gamble among them passes the turn, after all are settled.",
          )}
        </li>
        <li>{t("A skull takes a doubled entry whole. It leaves a held plus alone.")}</li>
        <li>
          {t(
            "A heart acts by itself. With an empty line, the skull goes back and the heart stays.",
          )}
        </li>
        <li>
          {t(
            "Spent and removed dice leave the game. A held plus or heart is worth nothing at the end.",
          )}
        </li>
        <li>
          {t(
            "Rolling a die back is no gamble, and scores for nobody. Whatever falls off meanwhile is rolled back too.",
          )}
        </li>
        <li>
          {t("A die that goes back is in play again, even the last one, so the game goes on.")}
        </li>
        <li>{t("Equal totals are a draw.")}</li>
      </ul>
      <h3>{t("House rules, off unless chosen")}</h3>
      <ul>
        {Object.entries(HOUSE_RULES).map(([rule, { name, meaning }]) => (
          <li key={rule}>
            <b class="term">{name}</b> {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}
