/** `/leaderboard`: the best ratings in one game. People and programs are listed apart. */

import "./leaderboard.css";
import { readLeaderboard, readPlayer } from "../../api/club/ratings";
import { GAMES, type GameName, type Schemas } from "../../api/types";
import { ClubPage } from "../../club/ClubPage";
import { loadMe } from "../../club/me";
import { PlayerName } from "../../club/PlayerName";
import { ratingText } from "../../club/rating";
import { number, t, tn } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { navigate, type ScreenProps } from "../../shell/router";
import { site } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Explanation, luckFreeText } from "../player/figures";

type Leader = Schemas["Leader"];

interface Board {
  leaders: Leader[];
  /** The visitor, if they have a rating that belongs on this board. It may be too low for it. */
  own?: Leader;
}

const KINDS = [
  [false, t("People")],
  [true, t("Programs")],
] as const;

export default function LeaderboardScreen({ query }: ScreenProps) {
  const game = GAMES.find(([name]) => name === query.get("game"))?.[0] ?? "knucklebones";
  const programs = query.has("programs");
  const show = (game: GameName, programs: boolean) =>
    navigate(`/leaderboard?game=${game}${programs ? "&programs" : ""}`, { replace: true });
  const { value: board, error } = useLoaded(() => load(game, programs), `${game} ${programs}`);
  return (
    <ClubPage title={t("Leaderboard")}>
      <section class="leaderboard panel stack">
        <div class="leaderboard-choices">
          <Choice
            label={t("Game")}
            options={GAMES}
            value={game}
            onChange={(to) => show(to, programs)}
          />
          <Choice
            label={t("Players")}
            options={KINDS}
            value={programs}
            onChange={(to) => show(game, to)}
          />
        </div>
        {!board ? (
          <p class={error ? "refusal" : "club-empty"} role="status">
            {error ?? t("Loading…")}
          </p>
        ) : board.leaders.length ? (
          <Leaders {...board} withLuck={game === "knucklebones"} />
        ) : programs ? (
          <p class="club-empty">{t("No program has played a rated game yet.")}</p>
        ) : (
          <>
            <p class="club-empty">
              {t("Nobody is here yet. One rated game puts you on the board.")}
            </p>
            <Button kind="primary" icon="people" href="/lobby">
              {t("Find a game")}
            </Button>
          </>
        )}
      </section>
      <Explanation />
    </ClubPage>
  );
}

async function load(game: GameName, programs: boolean): Promise<Board> {
  if (site.static) return { leaders: [] };
  const [{ leaders }, me] = await Promise.all([readLeaderboard(game, programs), loadMe()]);
  const listed = leaders.find(({ player }) => player.id === me?.id);
  if (listed || !me || me.program !== programs) return { leaders, own: listed };
  const rating = (await readPlayer(me.id).catch(() => null))?.ratings[game];
  return { leaders, own: rating?.games ? { player: me, rating } : undefined };
}

function Leaders({ leaders, own, withLuck }: Board & { withLuck: boolean }) {
  const firstProvisional = leaders.findIndex(({ rating }) => rating.provisional);
  const row = (leader: Leader, rank?: number) => (
    <Row key={leader.player.id} {...leader} rank={rank} mine={leader === own} withLuck={withLuck} />
  );
  const divider = (text: string) => (
    <tr key={text} class="leaderboard-divider">
      <td colSpan={withLuck ? 4 : 3}>{text}</td>
    </tr>
  );
  return (
    <>
      <table class="club-table">
        <thead>
          <tr>
            <th>
              <span class="unseen">{t("Place")}</span>
            </th>
            <th>{t("Player")}</th>
            {withLuck && <th class="number">{t("Without luck")}</th>}
            <th class="number">{t("Rating")}</th>
          </tr>
        </thead>
        <tbody>
          {leaders.flatMap((leader, index) => [
            index > 0 && index === firstProvisional && divider(t("Provisional ratings")),
            row(leader, index + 1),
          ])}
          {own && !leaders.includes(own) && [divider(t("Further down")), row(own)]}
        </tbody>
      </table>
      {firstProvisional === 0 && (
        <p class="hint">
          {t("Every rating is still provisional, so the order will change a lot.")}
        </p>
      )}
    </>
  );
}

function Row(props: Leader & { rank?: number; mine: boolean; withLuck: boolean }) {
  const { player, rating, rank } = props;
  return (
    <tr class={props.mine ? "mine" : undefined} aria-current={props.mine || undefined}>
      <td>
        <span class="club-rank" data-rank={rank}>
          {rank && number(rank)}
        </span>
      </td>
      <th scope="row" class="club-grow">
        <PlayerName player={player} />
        <small>{tn("{count} game", "{count} games", rating.games)}</small>
      </th>
      {props.withLuck && (
        <td class="number">
          {rating.luck_free ? luckFreeText(rating.luck_free.without_luck) : "–"}
        </td>
      )}
      <td class="number leaderboard-rating">{ratingText(rating)}</td>
    </tr>
  );
}
