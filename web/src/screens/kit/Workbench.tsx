import { useEffect, useState } from "preact/hooks";
import { reasonOf, retry } from "../../api/errors";
import type { KitSizes, Server } from "../../api/transport";
import { GAME_TITLES, type GameName, type Schemas } from "../../api/types";
import { number, t, tc } from "../../shell/language";
import { load, save } from "../../shell/storage";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Choice";
import { download } from "../../ui/download";
import { NameField } from "../../ui/NameField";
import { announce } from "../../ui/Notices";
import { useTask } from "../../ui/useTask";
import { About, SetChoice } from "./About";
import { Showcase } from "./Showcase";

type Preview = Schemas["SetPreview"];

const TYPING_PAUSE_MS = 400;
interface Field {
  label: string;
  step: number;
  /** The size whose range it has, and whose value holds while it is empty. */
  follows?: string;
  only?: GameName;
}

const FIELDS: Record<string, Field> = {
  die: { label: tc("size to print for", "Die"), step: 0.5 },
  clearance: { label: tc("gap between printed parts", "Clearance"), step: 0.05 },
  bed: { label: t("Printer bed"), step: 5 },
  bed_depth: { label: t("Bed depth"), step: 5, follows: "bed" },
  pocket_clearance: { label: t("Pocket clearance"), step: 0.05, follows: "clearance" },
  lid_clearance: { label: t("Lid clearance"), step: 0.05, follows: "clearance" },
  foam: { label: tc("thickness of the lining", "Foam"), step: 0.5, only: "knucklebones" },
};

interface Props {
  server: Server;
  game: GameName;
  sizes: Schemas["SetSize"][];
}

export function Workbench({ server, game, sizes }: Props) {
  const [typed, setTyped] = useState(() => load<Record<string, string>>("kit") ?? {});
  const fields = Object.entries(FIELDS).flatMap(([name, field]) => {
    const size = sizes.find((each) => each.name === (field.follows ?? name));
    return size && (field.only ?? game) === game ? [{ ...size, ...field, name }] : [];
  });
  const magnets = game === "knucklebones" && !!typed.magnets;
  const chosen: KitSizes = Object.fromEntries(
    [
      ...fields.map(({ name, follows, default: usual }) => [
        name,
        typed[name] || (follows ? "" : `${usual}`),
      ]),
      ["text", typed.text],
      ["magnets", magnets ? "true" : ""],
    ].filter(([, value]) => value),
  );
  const { preview, error, busy } = usePreview(server, game, chosen);

  const type = (name: string, value: string) => {
    setTyped({ ...typed, [name]: value });
    save("kit", { ...typed, [name]: value });
  };
  return (
    <div class="kit">
      <SetChoice game={game} />
      <Showcase key={game} title={GAME_TITLES[game]} preview={preview} stale={busy || !!error} />
      <section class="kit-order panel stack" aria-label={t("Sizes")}>
        <div class="kit-sizes">
          {fields.map(({ name, label, step, follows, low, high, default: usual }) => (
            <label class="field" key={name}>
              <span>{label}</span>
              <input
                type="number"
                inputMode="decimal"
                min={low}
                max={high}
                step={step}
                placeholder={follows ? chosen[follows] : String(usual)}
                value={typed[name] ?? (follows ? "" : usual)}
                onInput={(event) => type(name, event.currentTarget.value)}
              />
              <small class="hint">
                {t("{low} to {high} mm", { low: number(low), high: number(high) })}
              </small>
            </label>
          ))}
        </div>
        <NameField
          label={t("Your own line on the lid")}
          value={typed.text ?? ""}
          placeholder=""
          onChange={(text) => type("text", text)}
        />
        {game === "knucklebones" && (
          <Toggle
            label={t("Magnets in place of the catches")}
            value={magnets}
            onChange={(on) => type("magnets", on ? "yes" : "")}
          />
        )}
        <p class="error" role="alert">
          {error}
        </p>
        <Download
          make={() => server.kitZip(game, chosen)}
          name={`${game}-${chosen.die}mm.zip`}
          disabled={!!error}
        />
        <About game={game} preview={preview} />
      </section>
    </div>
  );
}

/** The last set that could be made stays on show while the next is being made, or is refused. */
function usePreview(server: Server, game: GameName, sizes: KitSizes) {
  const asked = JSON.stringify([game, sizes]);
  const [last, setLast] = useState<{
    game: GameName;
    asked: string;
    preview?: Preview;
    error?: string;
  }>();
  const sameSet = last?.game === game;
  const shown = sameSet ? last?.preview : undefined;
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const ask = () =>
      retry(() => server.kitPreview(game, sizes, { signal })).then(
        (preview) => signal.aborted || setLast({ game, asked, preview }),
        (error) =>
          signal.aborted || setLast({ game, asked, preview: shown, error: reasonOf(error) }),
      );
    const timer = setTimeout(ask, sameSet ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [asked]);
  const busy = last?.asked !== asked;
  return { preview: shown, error: busy ? undefined : last.error, busy };
}

function Download({
  make,
  name,
  disabled,
}: {
  make: () => Promise<Blob>;
  name: string;
  disabled: boolean;
}) {
  const { busy, error, run } = useTask();
  const start = () =>
    run(async () => {
      download(await retry(make), name);
      announce(t("{file} is ready.", { file: name }));
    });
  return (
    <>
      <Button kind="primary" icon="download" disabled={disabled} onClick={start}>
        {busy ? t("Making the files…") : t("Download the set")}
      </Button>
      <p class="error" role="alert">
        {!disabled && error}
      </p>
    </>
  );
}
