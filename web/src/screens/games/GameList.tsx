import { useState } from "preact/hooks";
import { useRemembered } from "../../shell/place";
import { tableAddress } from "../../table/create";
import { leadsOn } from "../../table/saved";
import { counted } from "../../table/wording";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Played } from "./history";
import { Standing } from "./Standing";
import { forfeitText } from "./waiting";

const PAGE = 25;
const WORDS = { won: "Won", lost: "Lost", drawn: "Draw" };
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export function dayOf(seconds: number): string {
  return DAY.format(seconds * 1000);
}

/** The newest games, a page at a time. A finished one opens its review, and any other goes on. */
export function GameList({ games, onForget }: { games: Played[]; onForget: (id: string) => void }) {
  const [shown, setShown] = useRemembered("games shown", PAGE);
  const [doomed, setDoomed] = useState<Played>();
  const close = () => setDoomed(undefined);
  return (
    <section class="games-list panel stack">
      <h2>{counted(games.length, "game")}</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <Entry game={game} />
            <Button
              kind="quiet"
              icon="trash"
              label="Forget this game"
              onClick={() => setDoomed(game)}
            />
          </li>
        ))}
      </ul>
      {shown < games.length && (
        <Button onClick={() => setShown(shown + 4 * PAGE)}>Show more</Button>
      )}
      <p class="hint">
        This list and your seats are kept in this browser, and nobody else sees them. Safari deletes
        them after seven days without a visit, and a Home Screen app has its own. To keep a game,
        download its record from its review. To keep a seat, save its link from the table’s menu.
      </p>
      {doomed && (
        <Dialog
          title="Forget this game?"
          onClose={close}
          actions={
            <>
              <Button onClick={close}>Keep it</Button>
              <Button kind="primary" onClick={() => close() ?? onForget(doomed.id)}>
                Forget it
              </Button>
            </>
          }
        >
          <p>
            It leaves this list
            {doomed.over && !leadsOn(doomed) ? "." : ", and you give up your seat at it."}
          </p>
        </Dialog>
      )}
    </section>
  );
}

function Entry({ game }: { game: Played }) {
  const { id, seat, names, scores, result, mistakes } = game;
  const goesOn = !game.gone && (!game.over || leadsOn(game));
  const unplayed = game.calledOff ? "Called off" : game.gone ? "Gone" : "Play on";
  return (
    <a href={result && !goesOn ? `/review/${id}` : tableAddress(game)}>
      <b class="games-result" data-result={result}>
        {result ? WORDS[result] : unplayed}
      </b>
      <span class="games-who">
        <b>
          {scores[seat]}–{scores[1 - seat]}
        </b>{" "}
        {game.seats.length > 1 && <bdi>{names[seat]} </bdi>}
        against <bdi>{names[1 - seat]}</bdi>
      </span>
      <small>
        {goesOn && <Standing game={game} />}
        {game.forfeit && `${forfeitText(game)} · `}
        {game.gone && !game.over && "No longer on the server · "}
        {dayOf(game.at)}
        {mistakes && ` · ${mistakes.count ? counted(mistakes.count, "mistake") : "no mistakes"}`}
        {game.mode === "entered" && <span class="badge">real dice</span>}
        {game.mode === "practice" && <span class="badge">practice</span>}
        {game.helped && <span class="badge">helped</span>}
      </small>
    </a>
  );
}
