/** Opening a record that is typed, pasted, dropped or picked. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ApiError, reasonOf } from "../../api/errors";
import { rich, t, tc } from "../../shell/language";
import { address, navigate } from "../../shell/router";
import { Store, useStore } from "../../shell/store";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { PASTED, reviewRecord } from "./game";

/** The server's limit. A larger file is sent only far enough to be refused, and not shown. */
const MOST_BYTES = 1_000_000;
const LINE_BREAK = /\r\n|\r|\n/;
/** Notation, which is the same in every language. */
const PLACEHOLDER = "game: knucklebones\nplayers: Ada, Ben\n\n4a 3b 4a 1a 6c";
const EXAMPLE = `game: knucklebones
players: Ada, Ben

4c 6c 5a 6c 2a 5a 4c 6c 6c 5a
1a 2b 4a 1c 2b 4c 1c 1b 1c 4c
6b 4c 4b
`;

interface Draft {
  text: string;
  busy?: boolean;
  fault?: { reason: string; line: number | null; source?: string };
}

const draft = new Store<Draft>({ text: "" });

/** Review a record, or else show it in the form with its fault. */
async function open(file: Blob): Promise<void> {
  const text = file.size > MOST_BYTES ? draft.value.text : await decode(file);
  draft.set({ text, busy: true });
  try {
    const { record } = await reviewRecord(file.slice(0, MOST_BYTES + 1));
    draft.set({ text });
    navigate(`/review/${PASTED}`, { carry: record });
  } catch (error) {
    const line = error instanceof ApiError ? error.line : null;
    const source = line ? text.split(LINE_BREAK)[line - 1] : undefined;
    draft.set({ text, fault: { reason: reasonOf(error), line, source } });
    if (address.value.pathname !== "/review") navigate("/review");
  }
}

/** Only to show the text: the server reads the bytes themselves. */
async function decode(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  try {
    const encoding = little ? "utf-16le" : big ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A file dropped anywhere on the page is reviewed. */
export function useDroppedRecords(): void {
  useLayoutEffect(() => {
    const catchFile = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) open(file);
    };
    const kinds = ["dragover", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, catchFile);
    return () => {
      for (const kind of kinds) removeEventListener(kind, catchFile);
    };
  }, []);
}

export function RecordForm() {
  const { text, busy, fault } = useStore(draft);
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (fault?.line && field.current) selectLine(field.current, fault.line);
  }, [fault]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (!busy) open(new Blob([text]));
  };
  return (
    <Page title={t("Review a game")}>
      <form class="record-form panel stack" onSubmit={submit}>
        <h2>{t("Was it the dice, or you?")}</h2>
        <p>
          {rich(
            "Paste the record of a game, or drop its file on this page. Games that you played here are under <a>My games</a>.",
            { a: (text: ComponentChildren) => <a href="/games">{text}</a> },
          )}
        </p>
        <label class="field">
          <span>{tc("the written moves of a game", "Record")}</span>
          <textarea
            ref={field}
            rows={9}
            value={text}
            placeholder={PLACEHOLDER}
            translate={false}
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={Boolean(fault)}
            onInput={(event) => draft.set({ text: event.currentTarget.value, fault })}
          />
        </label>
        {fault && (
          <div class="record-fault" role="alert">
            <p class="error">{fault.reason}</p>
            {fault.source && <code>{fault.source.slice(0, 200)}</code>}
          </div>
        )}
        <div class="row">
          <Button kind="primary" icon="chart" submit disabled={!text.trim()}>
            {busy ? t("Reviewing…") : t("Review it")}
          </Button>
          <Button icon="upload" onClick={() => picker.current?.click()}>
            {t("Open a file")}
          </Button>
          {!text && (
            <Button kind="quiet" onClick={() => open(new Blob([EXAMPLE]))}>
              {t("See an example")}
            </Button>
          )}
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={async ({ currentTarget: input }) => {
            if (input.files?.[0]) await open(input.files[0]);
            input.value = "";
          }}
        />
      </form>
    </Page>
  );
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (field.scrollHeight * (line - 3)) / lines.length;
}
