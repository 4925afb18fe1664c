import "./club.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { createPlayer } from "../api/club/players";
import { t } from "../shell/language";
import { Button } from "../ui/Button";
import { NameField } from "../ui/NameField";
import { useTask } from "../ui/useTask";
import { me, useMe } from "./me";

interface Props {
  /** A sentence that says what the name is for, such as "Pick a name to join." */
  reason?: string;
  children?: ComponentChildren;
}

/** Asks for a name until there is a profile, and then shows its children. */
export function NeedsProfile({ reason, children }: Props) {
  const profile = useMe();
  if (profile === undefined) return null;
  return profile ? <>{children}</> : <PickName reason={reason} />;
}

function PickName({ reason }: Props) {
  const [name, setName] = useState("");
  const { busy, error, run } = useTask();
  const submit = (event: Event) => {
    event.preventDefault();
    void run(async () => {
      const { id, name: given, program } = await createPlayer(name);
      me.set({ id, name: given, program });
    });
  };
  return (
    <form class="club-welcome felt stack" onSubmit={submit}>
      <h2>{t("Pick a name")}</h2>
      <p>{reason ?? t("A name is all it takes: no e-mail and no password.")}</p>
      <div class="club-inline">
        <NameField label={t("Your name")} value={name} placeholder="" onChange={setName} />
        <Button kind="primary" submit disabled={busy}>
          {t("That's me")}
        </Button>
      </div>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
