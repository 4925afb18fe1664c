/** The set in 3D: in play, taken apart, or one part at a time. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { hasWebGL } from "../../scene/webgl";
import { useLoaded } from "../../shell/loading";
import { Choice } from "../../ui/Choice";
import type { Turntable } from "./turntable";

type Preview = Schemas["SetPreview"];

interface Props {
  title: string;
  preview?: Preview;
  /** Whether `preview` is for other sizes than those now chosen. */
  stale: boolean;
}

export function Showcase({ title, preview, stale }: Props) {
  const [chosen, choose] = useState("In play");
  const views = new Map(
    preview && [
      ["In play", preview.in_play],
      ["Assembly", preview.apart],
      ...preview.parts.map((part) => [part.title, part.alone] as const),
    ],
  );
  const shown = views.has(chosen) ? chosen : "In play";
  const drawable = hasWebGL();
  return (
    <section class="kit-show stack" aria-label="The set" aria-busy={stale}>
      <div class="kit-window" data-flat={!drawable || undefined}>
        {drawable && (
          <Scene label={`${title}: ${shown}`} meshes={preview?.meshes} shown={views.get(shown)} />
        )}
        <p class="hint">
          {!drawable && "This browser cannot draw in 3D. The assembly sheet has pictures."}
          {drawable && (preview ? "Drag, or use the arrow keys, to turn it" : "Shaping the parts…")}
        </p>
      </div>
      {preview && drawable && (
        <Choice
          label="Show"
          options={Array.from(views.keys(), (name) => [name, name] as const)}
          value={shown}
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
      <caption class="unseen">Parts to print</caption>
      <tbody>
        {parts.map(({ title, count, size, note }) => (
          <tr key={title}>
            <th scope="row">
              {count} × {title}
            </th>
            <td>{size.map((length) => Math.round(length * 10) / 10).join(" × ")} mm</td>
            <td class="hint">{note}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
