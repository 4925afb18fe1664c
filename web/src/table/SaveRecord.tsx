import { t } from "../shell/language";
import { Button } from "../ui/Button";
import { useTask } from "../ui/useTask";
import type { TableProps } from "./hooks";

/** A button that downloads the record of the game so far. */
export function SaveRecord({ table: { view, session } }: TableProps) {
  const task = useTask();
  const download = (text: string) => {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    const name = `${view.game}-${view.id.slice(0, 6)}.txt`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const save = () => task.run(async () => download(await session.host.record(view.id)));
  return (
    <>
      <Button icon="download" onClick={save}>
        {t("Save the record")}
      </Button>
      {task.error && (
        <p class="error" role="alert">
          {task.error}
        </p>
      )}
    </>
  );
}
