/** The static app's sets: made beforehand in the default sizes, by `dicearena site`. */

import { GAME_TITLES, type GameName, type Schemas } from "../../api/types";
import { code } from "../../help/tags";
import { number, rich, t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { fileUrl } from "../../shell/site";
import { Button } from "../../ui/Button";
import { Mishap, Page } from "../../ui/Page";
import { About, SetChoice } from "./About";
import { Showcase } from "./Showcase";

interface ReadySet {
  preview: Schemas["SetPreview"];
  /** In millimetres. */
  die: number;
  bed: number;
  /** The size of the download. */
  bytes: number;
}

async function loadSet(game: GameName): Promise<ReadySet> {
  const response = await fetch(fileUrl(`kits/${game}.json`));
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

export function Ready({ game }: { game: GameName }) {
  const { value: set, error } = useLoaded(() => loadSet(game), game);
  if (error) {
    const reason = t("The sets are not kept on this device. Check the connection, and try again.");
    return <Mishap title={t("The sets cannot be shown")} reason={reason} retry />;
  }
  return (
    <Page title={t("Print your own set")} layout="wide">
      <div class="kit">
        <SetChoice game={game} />
        <Showcase key={game} title={GAME_TITLES[game]} preview={set?.preview} stale={!set} />
        {set && (
          <section class="kit-order panel stack" aria-label={t("Sizes")}>
            <Button
              kind="primary"
              icon="download"
              href={fileUrl(`kits/${game}.zip`)}
              download={`${game}-${set.die}mm.zip`}
            >
              {t("Download the set")}
            </Button>
            <p>
              {t("For {die} mm dice and a printer bed of {bed} mm. A zip file of {size} MB.", {
                die: number(set.die),
                bed: number(set.bed),
                size: number(set.bytes / 1e6, { maximumFractionDigits: 1 }),
              })}
            </p>
            <About game={game} preview={set.preview} />
            <p class="hint">
              {rich("On a computer, <code>{command}</code> makes other sizes.", {
                code,
                command: "dicearena kit",
              })}
            </p>
          </section>
        )}
      </div>
    </Page>
  );
}
