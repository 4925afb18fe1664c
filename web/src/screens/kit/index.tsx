/** The printable sets: `/kit` or `/kit/GAME`. */

import "./kit.css";
import { host } from "../../api/host";
import type { Server } from "../../api/transport";
import type { GameName } from "../../api/types";
import { code } from "../../help/tags";
import { rich, t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import type { ScreenProps } from "../../shell/router";
import { site } from "../../shell/site";
import { Mishap, Page } from "../../ui/Page";
import { Ready } from "./Ready";
import { Workbench } from "./Workbench";

export default function Kit({ path: [name] }: ScreenProps) {
  const game = name === "highdice" ? name : "knucklebones";
  if (site.kits) return <Ready game={game} />;
  if (!site.static && host.server) return <Sets server={host.server} game={game} />;
  return (
    <Mishap
      title={t("The sets cannot be shown")}
      reason={t("This copy of the app was made without the printable sets.")}
    />
  );
}

function Sets({ server, game }: { server: Server; game: GameName }) {
  const { value: kit, error } = useLoaded(() => server.kit());
  if (error) return <Mishap title={t("The sets cannot be shown")} reason={error} retry />;
  return (
    <Page title={t("Print your own set")} layout={kit?.install ? "column" : "wide"}>
      {kit?.install && (
        <section class="panel stack">
          <h2>{t("This server needs the kit extra")}</h2>
          <p>
            {t(
              "With it, this page makes boards, a box, dice and pucks for a 3D printer, and paper boards and rules cards. To install it, run this in your copy of Dice Arena:",
            )}
          </p>
          <p>
            <code>{kit.install}</code>
          </p>
          <p>
            {rich("Then reload this page. Starting with <code>{command}</code> includes it.", {
              code,
              command: "scripts/run",
            })}
          </p>
        </section>
      )}
      {kit && !kit.install && <Workbench server={server} game={game} sizes={kit.sizes} />}
    </Page>
  );
}
