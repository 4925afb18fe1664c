/** The printable sets: `/kit` or `/kit/GAME`. */

import "./kit.css";
import { get } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useLoaded } from "../../shell/loading";
import type { ScreenProps } from "../../shell/router";
import { Mishap, Page } from "../../ui/Page";
import { Workbench } from "./Workbench";

export default function Kit({ path: [game] }: ScreenProps) {
  const { value: kit, error } = useLoaded(() => get<Schemas["Kit"]>("/api/kit"));
  if (error) return <Mishap title="The sets cannot be shown" reason={error} retry />;
  return (
    <Page title="Print your own set" layout={kit?.install ? "column" : "wide"}>
      {kit?.install && (
        <section class="panel stack">
          <h2>This server needs the kit extra</h2>
          <p>
            With it, this page makes boards, a box, dice and pucks for a 3D printer, and paper
            boards and rules cards. To install it, run this in your copy of Dice Arena:
          </p>
          <p>
            <code>{kit.install}</code>
          </p>
          <p>
            Then reload this page. Starting with <code>scripts/run</code> includes it.
          </p>
        </section>
      )}
      {kit && !kit.install && (
        <Workbench game={game === "highdice" ? game : "knucklebones"} sizes={kit.sizes} />
      )}
    </Page>
  );
}
