/** The near player's chance to win over the game. A move is one unit wide. */

import "./graph.css";
import { faultOf, forPlayer, percent } from "../../coach/wording";
import { paint } from "../../shell/colours";
import { mark, rich, t, tc } from "../../shell/language";
import { YOU } from "../../table/wording";
import { chanceAfter, type Stepped } from "./game";
import { FaultMark, LuckMark } from "./Moves";

const SPOKEN = {
  move: {
    named: mark("Move {move}: {chance} for {name}"),
    you: mark("Move {move}: {chance} for you"),
  },
  end: { named: mark("The end: {chance} for {name}"), you: mark("The end: {chance} for you") },
};
/** A press this near to a mark means the mark. */
const SNAP_PIXELS = 12;

interface Props extends Stepped {
  onPick: (at: number) => void;
  /** The press or the drag has ended. */
  onLetGo: () => void;
}

export function Graph({ game, colours, at, onPick, onLetGo }: Props) {
  const { review, near } = game;
  const { moves, players } = review;
  const width = Math.max(moves.length, 1);
  const height = (chance: number) => 100 * (1 - forPlayer(near, chance));
  const points = moves.flatMap(({ swings }, move) =>
    swings.map(({ cause, chance }, index) => {
      return { move, cause, x: move + (index + 1) / swings.length, y: height(chance) };
    }),
  );
  const line = `M0 ${height(review.start)}${points.map(({ x, y }) => `L${x} ${y}`).join("")}`;
  const level = moves.length ? line : `${line}H1`;
  const lucky = review.moments.filter(({ kind }) => kind === "luck").map(({ move }) => move);
  const marks = points.filter(({ move, cause }) =>
    cause === "choice" ? faultOf(moves[move]) : cause === "luck" && lucky.includes(move),
  );
  const across = (x: number) => `${(100 * x) / width}%`;

  const pick = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    const apart = (mark: { x: number; y: number }) =>
      Math.hypot((mark.x / width) * box.width - x, (mark.y / 100) * box.height - y);
    const [nearest] = marks.toSorted((one, other) => apart(one) - apart(other));
    const snapped = nearest && apart(nearest) <= SNAP_PIXELS;
    onPick(snapped ? nearest.move : Math.floor((x / box.width) * width));
  };
  const name = players[near];
  // Translators: labels the half of a graph in which this player is more likely to win.
  const winning = (player: number) =>
    players[player] === YOU
      ? t("You are winning")
      : rich("{name} winning", { name: <bdi>{players[player]}</bdi> });
  const chance = percent(forPlayer(near, chanceAfter(review, Math.min(at + 1, moves.length))));
  return (
    <section class="graph panel">
      <h2>
        {t("Chance to win")} <span style={paint(colours[near])}>{chance}</span>
      </h2>
      <p class="graph-key">
        <span>
          <LuckMark /> {t("luck")}
        </span>
        <span>
          <FaultMark grade="mistake" /> {t("mistake")}
        </span>
      </p>
      <div
        class="graph-plot"
        role="slider"
        tabIndex={0}
        aria-label={tc("slider that picks a move of the game", "Move")}
        aria-valuemin={1}
        aria-valuemax={moves.length + 1}
        aria-valuenow={at + 1}
        aria-valuetext={t(
          SPOKEN[at < moves.length ? "move" : "end"][name === YOU ? "you" : "named"],
          { move: at + 1, chance, name },
        )}
        onPointerDown={pick}
        onPointerUp={onLetGo}
        onPointerMove={(event) => event.buttons === 1 && pick(event)}
      >
        <svg viewBox={`0 0 ${width} 100`} preserveAspectRatio="none" aria-hidden="true">
          {[near, 1 - near].map((player, half) => (
            <g key={player} style={paint(colours[player])}>
              <clipPath id={`graph-half-${half}`}>
                <rect y={50 * half} width={width} height={50} />
              </clipPath>
              <path
                class="graph-area"
                d={`${level}V50H0z`}
                clip-path={`url(#graph-half-${half})`}
              />
            </g>
          ))}
          <path class="graph-even" d={`M0 50H${width}`} />
          <path class="graph-line" d={level} />
        </svg>
        <span class="graph-name graph-top" style={paint(colours[near])}>
          {winning(near)}
        </span>
        <span class="graph-name graph-bottom" style={paint(colours[1 - near])}>
          {winning(1 - near)}
        </span>
        <span
          class="graph-cursor"
          style={{ left: across(Math.min(at, width)), width: across(Number(at < moves.length)) }}
        />
        {marks.map(({ move, cause, x, y }) => (
          <span
            key={`${move} ${cause}`}
            class="graph-mark"
            style={{ ...paint(colours[moves[move].player]), left: across(x), top: `${y}%` }}
          >
            {cause === "luck" ? <LuckMark /> : <FaultMark grade={moves[move].grade} />}
          </span>
        ))}
      </div>
    </section>
  );
}
