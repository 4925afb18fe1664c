/** Saves a backup, or restores one and says what that added. */

import "./backup.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { today } from "../daily/days";
import { date, rich, t, tn } from "../shell/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/useTask";
import { collect } from "./collect";
import { type Backup, gamesIn, readBackup, writeBackup } from "./file";
import { type Restored, restore } from "./restore";

interface Saved {
  href: string;
  name: string;
  games: number;
}

type Told = Restored & Pick<Backup, "made" | "server">;

export function BackupDialog(props: { onRestored: () => void; onClose: () => void }) {
  const task = useTask();
  const picker = useRef<HTMLInputElement>(null);
  const [shown, show] = useState<{ restoring?: boolean; saved?: Saved; restored?: Told }>({});
  const { saved, restored } = shown;
  useEffect(() => {
    // Safari reads the file only once the player has agreed to the download.
    if (saved) return () => void setTimeout(() => URL.revokeObjectURL(saved.href), 60_000);
  }, [saved]);

  const saveFile = async () => {
    show({});
    const backup = await collect();
    const href = URL.createObjectURL(writeBackup(backup));
    const name = `dice-arena-backup-${today()}.json`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    show({ saved: { href, name, games: gamesIn(backup).length } });
  };
  const restoreFile = async (file: File) => {
    show({ restoring: true });
    const backup = await readBackup(file);
    show({ restored: { ...(await restore(backup)), made: backup.made, server: backup.server } });
    props.onRestored();
  };

  return (
    <Dialog
      title={t("Backup")}
      onClose={props.onClose}
      actions={
        <>
          <Button icon="upload" onClick={() => task.busy || picker.current?.click()}>
            {t("Restore")}
          </Button>
          <Button kind="primary" icon="download" onClick={() => task.run(saveFile)}>
            {t("Save a file")}
          </Button>
        </>
      }
    >
      {!(saved || restored || task.error) && (
        <>
          <p>
            {t(
              "A backup is one file with your games, settings and progress. Keep it somewhere safe, or restore it on another device.",
            )}
          </p>
          <p>{t("Restoring adds to what is already here, and never takes a game back.")}</p>
        </>
      )}
      <div class="backup-news stack" role="status">
        {task.busy && <p>{shown.restoring ? t("Restoring…") : t("Making the file…")}</p>}
        {saved && <SavedNews {...saved} />}
        {restored && <RestoredNews {...restored} />}
      </div>
      {task.error && (
        <div class="stack" role="alert">
          <p class="error">{task.error}</p>
          {shown.restoring && <p>{t("Nothing was changed.")}</p>}
        </div>
      )}
      {/* No `accept`: phones grey out a file whose type was lost in a chat or an e-mail. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) await task.run(() => restoreFile(file));
          input.value = "";
        }}
      />
    </Dialog>
  );
}

/** The link is for a browser that starts a download only from a tap on one. */
function SavedNews({ href, name, games }: Saved) {
  const file = (
    <a href={href} download={name} translate={false}>
      {name}
    </a>
  );
  return (
    <>
      <h3>{tn("Your backup has {count} game", "Your backup has {count} games", games)}</h3>
      <p>{rich("Look in your downloads. If it is not there, press {file}.", { file })}</p>
      <p class="hint">{t("Keep it to yourself: whoever has it can play from your seats.")}</p>
    </>
  );
}

function RestoredNews({ added, updated, diverged, leftOut, settings, progress, ...backup }: Told) {
  const gains = [
    added && tn("{count} game was added.", "{count} games were added.", added),
    updated &&
      tn("{count} game was brought up to date.", "{count} games were brought up to date.", updated),
    progress && t("Your progress was added."),
    settings && t("Settings were added. Any that you chose on this device stay as they are."),
  ].filter(Boolean);
  const lines = [
    ...(gains.length ? gains : [t("It had nothing to add.")]),
    diverged &&
      tn(
        "{count} game went on differently on this device, and stays as it is here.",
        "{count} games went on differently on this device, and stay as they are here.",
        diverged,
      ),
    leftOut && leftOutText(leftOut, backup.server),
  ].filter(Boolean);
  return (
    <>
      <h3>{t("Restored the backup of {day}", { day: date(backup.made * 1000) })}</h3>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

function leftOutText(count: number, server: string | null): string {
  if (!server || server === location.origin) {
    return tn(
      "{count} game was left out, because this server does not have it.",
      "{count} games were left out, because this server does not have them.",
      count,
    );
  }
  return tn(
    "{count} game was left out, because it is kept on the server at {server}. To get it, restore this file there.",
    "{count} games were left out, because they are kept on the server at {server}. To get them, restore this file there.",
    count,
    { server },
  );
}
