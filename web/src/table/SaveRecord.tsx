import { t } from "../shell/language";
import { Button } from "../ui/Button";
import { download } from "../ui/download";
import { Refusal } from "../ui/Refusal";
import { useTask } from "../ui/useTask";
import type { TableProps } from "./hooks";

/** A button that downloads the record of the game so far. */
export function SaveRecord({ table: { view, session } }: TableProps) {
  const task = useTask();
  const save = async () => {
    const record = await session.host.record(view.id);
    const name = `${view.game}-${view.id.slice(0, 6)}.txt`;
    download(new Blob([record], { type: "text/plain;charset=utf-8" }), name);
  };
  return (
    <>
      <Button icon="download" onClick={() => task.run(save)}>
        {t("Save the record")}
      </Button>
      <Refusal reason={task.error} />
    </>
  );
}
