/** `/review/ID` reviews the game of a table, and `/review` asks for a record. */

import "./review.css";
import { useEffect, useState } from "preact/hooks";
import { host } from "../../api/host";
import { GAME_TITLES } from "../../api/types";
import { withNamesApart } from "../../coach/wording";
import { number, rich, t, tc, tn } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { address, carried, navigate, type ScreenProps } from "../../shell/router";
import { seatColours } from "../../shell/settings";
import { tableAddress } from "../../table/create";
import { savedGame } from "../../table/saved";
import { shownName, YOU } from "../../table/wording";
import { Button } from "../../ui/Button";
import { announce } from "../../ui/Notices";
import { Page } from "../../ui/Page";
import { useKeys } from "../../ui/useKeys";
import { FlickJudgement } from "./FlickJudgement";
import { flicksOf, type PlayedFlick } from "./flicks";
import { Graph } from "./Graph";
import { type Game, loadGame, ownMistakes, PASTED } from "./game";
import { Ledger } from "./Ledger";
import { Moments, MoveList } from "./Moves";
import { Puzzles } from "./Puzzles";
import { RecordTools } from "./RecordTools";
import { RecordForm, useDroppedRecords } from "./records";
import { Break } from "./Shot";
import { Viewer } from "./Viewer";

export default function ReviewScreen({ path: [id], query }: ScreenProps) {
  useDroppedRecords();
  if (!id) return <RecordForm />;
  const [move, flick] = ["move", "flick"].map((name) => Number(query.get(name)));
  return <Loader key={id === PASTED ? `${carried()}` : id} id={id} move={move} flick={flick} />;
}

/** Where the page opens: at a `move`, counted from 1, or judging the `flick` at a version. */
interface Place {
  move: number;
  flick: number;
}

function Loader({ id, ...place }: { id: string } & Place) {
  const { value: game, error } = useLoaded(() => loadGame(id));
  if (game) return <ReviewPage game={game} {...place} />;
  return (
    <Page title={tc("page title: the review of a game", "Review")}>
      <div class="review-wait panel stack" role="status">
        <p class={error ? "refusal" : undefined}>
          {error ?? t("Going through the game, move by move…")}
        </p>
        {error && savedGame(id) && <Button href={`/table/${id}`}>{t("Back to the table")}</Button>}
        {error && <Button href="/review">{t("Review a record")}</Button>}
      </div>
    </Page>
  );
}

/** With no place given, the page opens on the last position. */
function ReviewPage({ game, move, flick }: { game: Game } & Place) {
  const { review, near, table } = game;
  const end = review.moves.length;
  const [at, setAt] = useState(review.moves[move - 1] ? move - 1 : end);
  const [puzzling, setPuzzling] = useState(false);
  const flicks = useLoaded(async () =>
    table?.view.highdice?.area ? flicksOf(await host.events(table.view.id)) : [],
  );
  const [judging, setJudging] = useState(flick);
  const judged = flicks.value?.find(({ version }) => version === judging);
  const colours = seatColours(near);
  const mistakes = ownMistakes(game);

  const queryOf = (step: number) => (step < end ? `?move=${step + 1}` : "");
  useEffect(() => {
    if (!judged) return;
    setAt(judged.move ?? 0);
    remember(`?flick=${judged.version}`);
  }, [judged]);
  const stopJudging = () => {
    setJudging(0);
    remember(queryOf(at));
  };

  const go = (to: number) => {
    const step = Math.max(0, Math.min(to, end));
    if (step === at) return;
    setAt(step);
    remember(queryOf(step));
    const { player, sentence } = review.moves[step] ?? {};
    announce(
      sentence
        ? t("Move {move}, {name}. {comment}", {
            move: step + 1,
            name: shownName(review.players[player]),
            comment: sentence,
          })
        : t("The end."),
    );
  };
  const visit = (to: number) => {
    go(to);
    reveal();
  };
  const nextMoment = review.moments.find(({ move }) => move > at) ?? review.moments[0];
  const toMoment = nextMoment && (() => go(nextMoment.move));
  useKeys({
    arrowleft: () => go(at - 1),
    arrowright: () => go(at + 1),
    home: () => go(0),
    end: () => go(end),
    n: toMoment,
  });

  const shared = { game, colours, at };
  const shots = { flicks, onJudge: ({ version }: PlayedFlick) => setJudging(version) };
  return (
    <Page
      title={t("{game} review", { game: GAME_TITLES[review.game] })}
      layout="wide"
      class="review"
      tools={<RecordTools game={game} />}
    >
      <section class="review-verdict panel">
        <Result game={game} />
        <p>{withNamesApart(review.verdict, review.players)}</p>
        <WayBack game={game} />
      </section>
      <Graph {...shared} onPick={go} onLetGo={reveal} />
      <Viewer {...shared} {...shots} onStep={go} onMoment={toMoment} />
      <Ledger game={game} colours={colours} />
      <section class="review-moments panel stack">
        <h2>{t("Moments that decided it")}</h2>
        <Moments {...shared} onPick={visit} />
        {mistakes.length > 0 && (
          <Button kind="primary" icon="again" onClick={() => setPuzzling(true)}>
            {tn(
              "Try that again: {count} puzzle",
              "Try that again: {count} puzzles",
              mistakes.length,
            )}
          </Button>
        )}
      </section>
      <section class="review-moves panel stack">
        <h2>{t("Every move")}</h2>
        <Break game={game} {...shots} />
        <MoveList {...shared} onPick={visit} />
        <p class="hint">{review.note}</p>
      </section>
      {table && flicks.value && judged && (
        <FlickJudgement
          view={table.view}
          near={near ^ table.first}
          flicks={flicks.value}
          flick={judged}
          onPick={shots.onJudge}
          onClose={stopJudging}
        />
      )}
      {puzzling && (
        <Puzzles
          game={game}
          colours={colours}
          moves={mistakes}
          onClose={() => setPuzzling(false)}
        />
      )}
    </Page>
  );
}

function resultText({ review, table }: Game) {
  const { players, scores, winner, over, forfeit } = review;
  const [first, second] = [scores[winner ?? 0], scores[1 - (winner ?? 0)]].map((score) =>
    number(score),
  );
  if (winner === null) {
    if (table?.view.called_off) return t("Called off, {first} to {second}", { first, second });
    return over
      ? t("A draw, {first} to {second}", { first, second })
      : t("Not finished, {first} to {second}", { first, second });
  }
  if (players[winner] === YOU) {
    if (!forfeit) return t("You won, {first} to {second}", { first, second });
    return forfeit.reason === "resign" ? t("You won by resignation") : t("You won on time");
  }
  const name = <bdi>{players[winner]}</bdi>;
  if (!forfeit) return rich("{name} won, {first} to {second}", { name, first, second });
  return forfeit.reason === "resign"
    ? rich("{name} won by resignation", { name })
    : rich("{name} won on time", { name });
}

function Result({ game }: { game: Game }) {
  const { table } = game;
  return (
    <h2>
      {resultText(game)}
      {table?.view.helped && <span class="badge">{t("helped")}</span>}
      {table?.view.mode === "entered" && <span class="badge">{t("real dice")}</span>}
    </h2>
  );
}

function WayBack({ game: { table, seriesAt } }: { game: Game }) {
  if (!table) return null;
  const { id, mode } = table.view;
  const toGame = mode === "entered" ? t("Back to the scorekeeper") : t("Back to the table");
  return (
    <Button icon="back" class="review-back" href={tableAddress({ id: seriesAt ?? id, mode })}>
      {seriesAt ? t("Back to the series") : toGame}
    </Button>
  );
}

/** Where the page is one column: bring the selected move into view, and the graph if it fits. */
function reveal(): void {
  for (const part of [".graph", ".review-viewer"]) {
    const element = document.querySelector(part);
    if (element && getComputedStyle(element).gridColumnStart === "auto") {
      element.scrollIntoView({ block: "nearest" });
    }
  }
}

let remembering: number | undefined;

/** Put the move in the address, but not at each step of a scrub: browsers limit how often it may change. */
function remember(query: string): void {
  const { pathname } = address.value;
  clearTimeout(remembering);
  remembering = window.setTimeout(() => {
    if (address.value.pathname === pathname) navigate(pathname + query, { replace: true });
  }, 150);
}
