import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../shell/language";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { notify } from "../../ui/Notices";
import type { Game } from "./game";

/** The buttons that copy and download a reviewed game's record. */
export function RecordTools({ game: { record, review, table } }: { game: Game }) {
  const file = useMemo(
    () => URL.createObjectURL(new Blob([record], { type: "text/plain" })),
    [record],
  );
  useEffect(() => () => URL.revokeObjectURL(file), [file]);
  const copy = async () =>
    notify(
      (await copyText(record)) ? t("The record is copied.") : t("This browser would not copy it."),
    );
  return (
    <>
      <Button kind="quiet" icon="copy" label={t("Copy the record")} onClick={copy} />
      <Button
        kind="quiet"
        icon="download"
        label={t("Download the record")}
        href={file}
        download={`${review.game}-${table?.view.id ?? "game"}.txt`}
      />
    </>
  );
}
