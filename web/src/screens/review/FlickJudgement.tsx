/** One flick: how often its aim scores, the best shot found, and the way to try it again. */

import "./judgement.css";
import { useState } from "preact/hooks";
import { reasonOf } from "../../api/errors";
import { host } from "../../api/host";
import type { Schemas, View } from "../../api/types";
import { TwoAims } from "../../highdice/TwoAims";
import { percent, t, tn } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { navigate } from "../../shell/router";
import { seatColours } from "../../shell/settings";
import { createRetry } from "../../table/create";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { PlayedFlick } from "./flicks";

type Odds = Schemas["FlickOdds"];

interface Props {
  view: View;
  /** The seat at the bottom. */
  near: number;
  flicks: PlayedFlick[];
  flick: PlayedFlick;
  onPick: (flick: PlayedFlick) => void;
  onClose: () => void;
}

const known = new Map<string, Odds>();
let working: Promise<unknown> = Promise.resolve();

/** One at a time, so that flicks that are only stepped past cost the host nothing. */
function useOdds(id: string, version: number) {
  const key = `${id} ${version}`;
  const [shown] = useState<{ key?: string }>({});
  shown.key = key;
  const judge = async () => {
    if (shown.key === key && !known.has(key)) known.set(key, await host.judgeFlick(id, version));
  };
  const { error } = useLoaded(() => {
    working = working.then(judge, judge);
    return working;
  }, key);
  return { odds: known.get(key), error };
}

export function FlickJudgement({ view, near, flicks, flick, onPick, onClose }: Props) {
  const { version, event, area, move } = flick;
  const { odds, error } = useOdds(view.id, version);
  const [leaving, setLeaving] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const index = flicks.indexOf(flick);
  const name = view.seats[event.seat].name;

  async function tryAgain() {
    setLeaving(true);
    try {
      navigate(`/table/${await createRetry(view.id, version)}`);
    } catch (error) {
      setRefusal(reasonOf(error));
      setLeaving(false);
    }
  }

  const step = (to: number, icon: "back" | "next", label: string) => (
    <Button icon={icon} label={label} disabled={!flicks[to]} onClick={() => onPick(flicks[to])} />
  );
  const fault = refusal ?? error;
  return (
    <Dialog
      wide
      title={
        move === null
          ? t("At the tower: {name}", { name })
          : t("Move {move}: {name}", { move: move + 1, name })
      }
      onClose={onClose}
      actions={
        <>
          {step(index - 1, "back", t("Previous flick"))}
          <Button kind="primary" icon="again" disabled={leaving} onClick={tryAgain}>
            {t("Try this flick")}
          </Button>
          {step(index + 1, "next", t("Next flick"))}
        </>
      }
    >
      <div class="judgement">
        <TwoAims
          area={area}
          seat={event.seat}
          played={event.aim}
          best={odds?.best.aim}
          colours={seatColours(near)}
          near={near}
        />
        <div class="judgement-says" role="status">
          <table>
            <thead>
              <tr>
                <td />
                <th scope="col">{t("Power")}</th>
                <th scope="col">{area.breaking ? t("Topples it") : t("Scores")}</th>
              </tr>
            </thead>
            <tbody>
              <Row kind="played" aim={event.aim} odds={odds} />
              <Row kind="best" aim={odds?.best.aim} odds={odds} />
            </tbody>
          </table>
          <p class={fault ? "refusal" : undefined}>
            {fault ?? (odds ? verdictOf(odds, flick) : t("Trying this aim, and others…"))}
          </p>
          {odds && (
            <p class="hint">
              {tn(
                "An estimate, from {count} trial of each aim under the tremor.",
                "An estimate, from {count} trials of each aim under the tremor.",
                odds.trials,
              )}
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Row({ kind, aim, odds }: { kind: "played" | "best"; aim?: Schemas["Aim"]; odds?: Odds }) {
  return (
    <tr data-aim={kind}>
      <th scope="row">{kind === "played" ? t("As played") : t("Best found")}</th>
      <td>{aim ? percent(Math.round(aim.power * 100) / 100) : "…"}</td>
      <td>
        <b>
          {odds ? t("{hits} of {trials}", { hits: odds[kind].hits, trials: odds.trials }) : "…"}
        </b>
      </td>
    </tr>
  );
}

function verdictOf({ played, best, trials, clearly_better }: Odds, { event, area }: PlayedFlick) {
  const worked = area.breaking ? event.felled : event.fallen.length > 0;
  const share = played.hits / trials;
  if (clearly_better) {
    return worked && share < 0.5
      ? t("It came off, with luck. There was a surer shot.")
      : t("There was a surer shot.");
  }
  if (Math.max(played.hits, best.hits) < trials / 2) {
    return t("A hard position: no sure shot was found.");
  }
  if (best.hits > played.hits) return t("The two are too close to tell apart.");
  return !worked && share > 0.5
    ? t("A good aim, and an unlucky tremor.")
    : t("A good aim: no surer shot was found.");
}
