import type { GameName } from "../../api/types";
import { number, t, tc, tn } from "../../shell/language";
import { useBots } from "../start/bots";
import type { Played } from "./history";

const RESULTS = ["won", "drawn", "lost"] as const;
/** The rows after the bots. Their keys cannot be a bot's level. */
const FRIENDS = [
  [":dice", t("Friends, with real dice")],
  [":club", t("Lobby and tournaments")],
  [":online", t("Friends online")],
  [":here", t("Friends here")],
] as const;

/** Wins, draws and losses against each bot that was played, and against friends. */
export function Results({ game, games }: { game: GameName; games: Played[] }) {
  const bots = useBots(game);
  const names = new Map([...bots.map(({ level, name }) => [level, name] as const), ...FRIENDS]);
  const tallies = new Map(bots.map(({ level }) => [level, [0, 0, 0]]));
  let helped = 0;
  for (const each of games) {
    if (!each.result || each.mode === "practice") continue;
    const rival = rivalOf(each);
    // Until the host names the bots, or if it no longer has this one, the name at the table serves.
    if (!names.has(rival)) names.set(rival, each.names[1 - each.seat]);
    const tally = tallies.get(rival) ?? [0, 0, 0];
    tally[RESULTS.indexOf(each.result)]++;
    tallies.set(rival, tally);
    helped += Number(each.helped && each.result === "won");
  }
  const played = [...tallies].filter(([, tally]) => tally.some(Boolean));
  if (!played.length) return null;
  return (
    <section class="games-results panel stack">
      <h2>{t("Results")}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("Against")}</th>
            <th scope="col">{tc("number of games", "Won")}</th>
            <th scope="col">{tc("number of games", "Drawn")}</th>
            <th scope="col">{tc("number of games", "Lost")}</th>
          </tr>
        </thead>
        <tbody>
          {played.map(([rival, tally]) => (
            <tr key={rival}>
              <th scope="row">
                {names.get(rival)}
                <span class="games-share">
                  {RESULTS.map((result, at) => (
                    <span key={result} data-result={result} style={{ flexGrow: tally[at] }} />
                  ))}
                </span>
              </th>
              {RESULTS.map((result, at) => (
                <td key={result}>{number(tally[at])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {helped > 0 && (
        <p class="hint">
          {tn("{count} win came with help.", "{count} wins came with help.", helped)}
        </p>
      )}
    </section>
  );
}

/** The key of a game's row: the level of its bot, or one of `FRIENDS`. */
function rivalOf({ bots, online, seat, mode, club }: Played): string {
  if (club) return ":club";
  return bots[1 - seat] ?? (mode === "entered" ? ":dice" : online ? ":online" : ":here");
}
