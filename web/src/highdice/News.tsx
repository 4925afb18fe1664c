import { useState } from "preact/hooks";
import { t } from "../shell/language";
import { Dialog } from "../ui/Dialog";

/** What just happened. Pressing it shows what came before. */
export function News({ lines, instead }: { lines: string[]; instead?: string }) {
  const [open, setOpen] = useState(false);
  if (instead || !lines.length) return <p class="hd-news">{instead}</p>;
  return (
    <>
      <button
        type="button"
        class="hd-news"
        title={t("Earlier moves")}
        onClick={() => setOpen(true)}
      >
        <span key={lines.length}>{lines.at(-1)}</span>
      </button>
      {open && (
        <Dialog title={t("The last moves")} onClose={() => setOpen(false)}>
          <ul class="hd-past">
            {lines.map((line, place) => <li key={place}>{line}</li>).reverse()}
          </ul>
        </Dialog>
      )}
    </>
  );
}
