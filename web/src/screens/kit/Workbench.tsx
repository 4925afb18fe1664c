import { useEffect, useState } from "preact/hooks";
import { get, persist, reasonOf, request } from "../../api/client";
import { GAME_TITLES, GAMES, type GameName, type Schemas } from "../../api/types";
import { navigate } from "../../shell/router";
import { load, save } from "../../shell/storage";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { announce } from "../../ui/Notices";
import { useTask } from "../../ui/useTask";
import { Showcase } from "./Showcase";

type Preview = Schemas["SetPreview"];

const TYPING_PAUSE_MS = 400;
const FIELDS: Record<string, { label: string; step: number; only?: GameName }> = {
  die: { label: "Die", step: 0.5 },
  clearance: { label: "Clearance", step: 0.05 },
  bed: { label: "Printer bed", step: 5 },
  foam: { label: "Foam", step: 0.5, only: "knucklebones" },
};
const CONTENTS: Record<GameName, string> = {
  knucklebones: "foam templates, paper boards",
  highdice: "stickers for blank dice",
};

export function Workbench({ game, sizes }: { game: GameName; sizes: Schemas["SetSize"][] }) {
  const [typed, setTyped] = useState(() => load<Record<string, string>>("kit") ?? {});
  const fields = sizes.filter(({ name }) => (FIELDS[name].only ?? game) === game);
  const chosen = fields.map((size) => [size.name, typed[size.name] || String(size.default)]);
  const query = new URLSearchParams(chosen);
  const { preview, error, busy } = usePreview(`/api/kit/${game}/preview?${query}`);

  const type = (name: string, value: string) => {
    setTyped({ ...typed, [name]: value });
    save("kit", { ...typed, [name]: value });
  };
  return (
    <div class="kit">
      <Choice
        label="Set"
        options={GAMES}
        value={game}
        onChange={(next) => navigate(`/kit/${next}`, { replace: true })}
      />
      <Showcase key={game} title={GAME_TITLES[game]} preview={preview} stale={busy || !!error} />
      <section class="kit-order panel stack" aria-label="Sizes">
        <div class="kit-sizes">
          {fields.map(({ name, low, high, default: usual }) => (
            <label class="field" key={name}>
              <span>{FIELDS[name].label}</span>
              <input
                type="number"
                inputMode="decimal"
                min={low}
                max={high}
                step={FIELDS[name].step}
                placeholder={String(usual)}
                value={typed[name] ?? usual}
                onInput={(event) => type(name, event.currentTarget.value)}
              />
              <small class="hint">
                {low} to {high} mm
              </small>
            </label>
          ))}
        </div>
        <p class="error" role="alert">
          {error}
        </p>
        <Download
          path={`/api/kit/${game}/zip?${query}`}
          name={`${game}-${query.get("die")}mm.zip`}
          disabled={!!error}
        />
        <p>
          Every part as STL and 3MF, with no need for supports; {CONTENTS[game]}, a rules card and
          an assembly sheet, for A4 and Letter.
        </p>
        {preview && <h3>To buy</h3>}
        {preview?.buy.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p class="hint">The sets were checked in software and have not been printed.</p>
        <p>
          Playing with real dice? The <a href={`/scorekeeper?game=${game}`}>scorekeeper</a> does the
          sums.
        </p>
      </section>
    </div>
  );
}

/** The last set that could be made stays on show while the next is being made, or is refused. */
function usePreview(path: string): { preview?: Preview; error?: string; busy: boolean } {
  const [last, setLast] = useState<{ path: string; preview?: Preview; error?: string }>();
  const sameSet = last?.path.split("?")[0] === path.split("?")[0];
  const shown = sameSet ? last?.preview : undefined;
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const ask = () =>
      persist(() => get<Preview>(path, { signal })).then(
        (preview) => signal.aborted || setLast({ path, preview }),
        (error) => signal.aborted || setLast({ path, preview: shown, error: reasonOf(error) }),
      );
    const timer = setTimeout(ask, sameSet ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [path]);
  const busy = last?.path !== path;
  return { preview: shown, error: busy ? undefined : last.error, busy };
}

function Download({ path, name, disabled }: { path: string; name: string; disabled: boolean }) {
  const { busy, error, run } = useTask();
  const download = () =>
    run(async () => {
      const answer = await persist(() => request(path, {}, { seconds: 120 }));
      const href = URL.createObjectURL(await answer.blob());
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      announce(`${name} is ready.`);
    });
  return (
    <>
      <Button kind="primary" icon="download" disabled={disabled} onClick={download}>
        {busy ? "Making the files…" : "Download the set"}
      </Button>
      <p class="error" role="alert">
        {!disabled && error}
      </p>
    </>
  );
}
