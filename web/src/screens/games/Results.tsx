import { describeGames } from "../../api/client";
import type { GameName } from "../../api/types";
import { useLoaded } from "../../shell/loading";
import { capitalised, counted } from "../../table/wording";
import type { Played } from "./history";

const RESULTS = ["won", "drawn", "lost"] as const;

/** Wins, draws and losses against each bot, and against friends. */
export function Results({ game, games }: { game: GameName; games: Played[] }) {
  const levels = useLoaded(describeGames).value?.bots[game].map(({ level }) => level) ?? [];
  const tallies = new Map(levels.map((level) => [`${level} bot`, [0, 0, 0]]));
  let helped = 0;
  for (const each of games) {
    if (!each.result || each.mode === "practice") continue;
    const rival = rivalOf(each);
    const tally = tallies.get(rival) ?? [0, 0, 0];
    tally[RESULTS.indexOf(each.result)]++;
    tallies.set(rival, tally);
    helped += Number(each.helped && each.result === "won");
  }
  return (
    <section class="games-results panel stack">
      <h2>Results</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Against</th>
            <th scope="col">Won</th>
            <th scope="col">Drawn</th>
            <th scope="col">Lost</th>
          </tr>
        </thead>
        <tbody>
          {[...tallies].map(([rival, tally]) => (
            <tr key={rival}>
              <th scope="row">
                {capitalised(rival)}
                <span class="games-share">
                  {RESULTS.map((result, at) => (
                    <span key={result} data-result={result} style={{ flexGrow: tally[at] }} />
                  ))}
                </span>
              </th>
              {RESULTS.map((result, at) => (
                <td key={result}>{tally.some(Boolean) ? tally[at] : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {helped > 0 && <p class="hint">{counted(helped, "win")} came with help.</p>}
    </section>
  );
}

function rivalOf({ kinds, seat, mode }: Played): string {
  const kind = kinds[1 - seat];
  if (kind.startsWith("bot:")) return `${kind.slice("bot:".length)} bot`;
  if (mode === "entered") return "friends, with real dice";
  return kinds.includes("invite") ? "friends online" : "friends here";
}
