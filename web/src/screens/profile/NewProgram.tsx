import { useState } from "preact/hooks";
import { createPlayer } from "../../api/club/players";
import { t } from "../../shell/language";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { NameField } from "../../ui/NameField";

/** A second profile, marked as a program's. This browser stays signed in to the first. */
export function NewProgram({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  const [key, setKey] = useState<string>();
  return key ? (
    <Dialog title={t("Your program’s key")} onClose={onClose}>
      <code class="profile-code">{key}</code>
      <p>{t("Copy it now: it is shown only once. Your program sends it with each request.")}</p>
    </Dialog>
  ) : (
    <Confirm
      title={t("Add a program")}
      action={t("Get a key")}
      perform={async () => setKey((await createPlayer({ name, program: true })).key)}
      staysOpen
      onClose={onClose}
    >
      <p>
        {t(
          "A bot that you have written gets a profile of its own, marked as a program. People meet it only by choice.",
        )}
      </p>
      <NameField label={t("Its name")} value={name} placeholder="" onChange={setName} />
    </Confirm>
  );
}
