/** The set in 3D: in play, taken apart, or one part at a time. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { hasWebGL } from "../../scene/webgl";
import { number, t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { Choice } from "../../ui/Choice";
import { costText } from "./About";
import type { Turntable } from "./turntable";

type Preview = Schemas["SetPreview"];

interface Props {
  title: string;
  preview?: Preview;
  /** Whether `preview` is for other sizes than those now chosen. */
  stale: boolean;
}

export function Showcase({ title, preview, stale }: Props) {
  const [chosen, choose] = useState("0");
  const views = [
    { name: t("In play"), instances: preview?.in_play },
    { name: t("Assembly"), instances: preview?.apart },
    ...(preview ? [...preview.parts, preview.fit_test] : []).map((part) => ({
      name: part.title,
      instances: part.alone,
    })),
  ];
  const shown = Number(chosen) < views.length ? Number(chosen) : 0;
  // Translators: a picture's label: the game, then the view or part that is shown.
  const label = t("{game}: {view}", { game: title, view: views[shown].name });
  const drawable = hasWebGL();
  return (
    <section class="kit-show stack" aria-label={t("The set")} aria-busy={stale}>
      <div class="kit-window" data-flat={!drawable || undefined}>
        {drawable && (
          <Scene label={label} meshes={preview?.meshes} shown={views[shown].instances} />
        )}
        <p class="hint">
          {!drawable && t("This browser cannot draw in 3D. The assembly sheet has pictures.")}
          {drawable &&
            (preview ? t("Drag, or use the arrow keys, to turn it") : t("Shaping the parts…"))}
        </p>
      </div>
      {preview && drawable && (
        <Choice
          label={t("Show")}
          options={views.map(({ name }, place) => [String(place), name] as const)}
          value={String(shown)}
          onChange={choose}
        />
      )}
      {preview && <Parts parts={preview.parts} />}
    </section>
  );
}

function Scene(props: { label: string; meshes?: Preview["meshes"]; shown?: Preview["apart"] }) {
  const { label, meshes, shown } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [turntable, setTurntable] = useState<Turntable>();
  const module = useLoaded(() => import("./turntable")).value;
  useEffect(() => {
    if (!module || !canvas.current) return;
    const opened = new module.Turntable(canvas.current);
    setTurntable(opened);
    return () => opened.dispose();
  }, [module]);
  useEffect(() => {
    if (meshes && shown) turntable?.show(meshes, shown);
  }, [turntable, shown]);
  return <canvas ref={canvas} role="img" aria-label={label} tabIndex={0} />;
}

function Parts({ parts }: { parts: Preview["parts"] }) {
  return (
    <table class="kit-parts">
      <caption class="unseen">{t("Parts to print")}</caption>
      <tbody>
        {parts.map(({ title, count, size, note, ...cost }) => (
          <tr key={title}>
            <th scope="row">
              {count} × {title}
            </th>
            <td>
              {t("{size} mm", {
                size: size
                  .map((length) => number(length, { maximumFractionDigits: 1 }))
                  .join(" × "),
              })}
            </td>
            <td class="hint">
              {costText(cost)}
              <br />
              {note}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
