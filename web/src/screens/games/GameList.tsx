import { useState } from "preact/hooks";
import { isOnDevice } from "../../device/kept";
import { date, number, rich, t, tc, tn } from "../../shell/language";
import { useRemembered } from "../../shell/place";
import { site } from "../../shell/site";
import { tableAddress } from "../../table/create";
import { leadsOn } from "../../table/saved";
import { CLUB_KINDS, shownName } from "../../table/wording";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Played } from "./history";
import { Standing } from "./Standing";
import { followsProfile, forfeitText, isSignedOutOf } from "./waiting";

const PAGE = 25;
const WORDS = {
  won: tc("result of one game", "Won"),
  lost: tc("result of one game", "Lost"),
  drawn: tc("result of one game", "Draw"),
};

export function dayOf(seconds: number): string {
  return date(new Date(seconds * 1000), { dateStyle: "medium" });
}

/** The newest games, a page at a time. A finished one opens its review, and any other goes on. */
export function GameList({ games, onForget }: { games: Played[]; onForget: (id: string) => void }) {
  const [shown, setShown] = useRemembered("games shown", PAGE);
  const [doomed, setDoomed] = useState<Played>();
  const close = () => setDoomed(undefined);
  return (
    <section class="games-list panel stack">
      <h2>{tn("{count} game", "{count} games", games.length)}</h2>
      <ul>
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <Entry game={game} />
            {!followsProfile(game) && (
              <Button
                kind="quiet"
                icon="trash"
                label={t("Forget this game")}
                onClick={() => setDoomed(game)}
              />
            )}
          </li>
        ))}
      </ul>
      {shown < games.length && (
        <Button onClick={() => setShown(shown + 4 * PAGE)}>{t("Show more")}</Button>
      )}
      {games.some(followsProfile) && (
        <p class="hint">
          {t("Your online games belong to your profile, and follow you to every device.")}
        </p>
      )}
      <p class="hint">
        {site.static
          ? t("Your games are kept in this browser, and nobody else sees them.")
          : games.some(({ id }) => isOnDevice(id))
            ? t(
                "This list, your seats and the games played on this device are kept in this browser. The other games are on the server.",
              )
            : t(
                "This list and your seats are kept in this browser. The games themselves are on the server.",
              )}{" "}
        {t(
          "Safari deletes what it keeps after seven days without a visit, and a Home Screen app keeps its own. Press Backup to save it all, or to take it to another device.",
        )}
      </p>
      {doomed && (
        <Dialog
          title={t("Forget this game?")}
          onClose={close}
          actions={
            <>
              <Button onClick={close}>{t("Keep it")}</Button>
              <Button kind="primary" onClick={() => close() ?? onForget(doomed.id)}>
                {t("Forget it")}
              </Button>
            </>
          }
        >
          <p>
            {isOnDevice(doomed.id)
              ? t("It is deleted from this device.")
              : doomed.over && !leadsOn(doomed)
                ? t("It leaves this list.")
                : t("It leaves this list, and you give up your seat at it.")}
          </p>
        </Dialog>
      )}
    </section>
  );
}

function Entry({ game }: { game: Played }) {
  const { id, seat, names, scores, result, mistakes } = game;
  const opponent = <bdi>{shownName(names[1 - seat])}</bdi>;
  const left = isSignedOutOf(game);
  const goesOn = !game.gone && !left && (!game.over || leadsOn(game));
  const unplayed = game.calledOff
    ? t("Called off")
    : game.gone
      ? tc("a game that is no longer stored", "Gone")
      : left
        ? t("Watch")
        : t("Play on");
  return (
    <a href={result && !goesOn ? `/review/${id}` : tableAddress(game)}>
      <b class="games-result" data-result={result}>
        {result ? WORDS[result] : unplayed}
      </b>
      <span class="games-who">
        <b>
          {number(scores[seat])}–{number(scores[1 - seat])}
        </b>{" "}
        {game.seats.length > 1
          ? rich("{name} against {opponent}", {
              name: <bdi>{shownName(names[seat])}</bdi>,
              opponent,
            })
          : rich("against {opponent}", { opponent })}
      </span>
      <small>
        {goesOn && <Standing game={game} />}
        {game.forfeit && <>{forfeitText(game)} · </>}
        {game.gone && !game.over && (
          <>{isOnDevice(id) ? t("No longer on this device") : t("No longer on the server")} · </>
        )}
        {dayOf(game.at)}
        {mistakes && (
          <>
            {" "}
            ·{" "}
            {mistakes.count
              ? tn("{count} mistake", "{count} mistakes", mistakes.count)
              : t("no mistakes")}
          </>
        )}
        {game.club && <span class="badge">{CLUB_KINDS[game.club]}</span>}
        {game.mode === "entered" && <span class="badge">{t("real dice")}</span>}
        {game.mode === "practice" && <span class="badge">{t("practice")}</span>}
        {game.helped && <span class="badge">{t("helped")}</span>}
      </small>
    </a>
  );
}
