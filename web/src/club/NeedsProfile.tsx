import "./club.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { createPlayer } from "../api/club/players";
import { t } from "../shell/language";
import { address } from "../shell/router";
import { settings } from "../shell/settings";
import { Button } from "../ui/Button";
import { NameField } from "../ui/NameField";
import { Refusal } from "../ui/Refusal";
import { useTask } from "../ui/useTask";
import { become, useMe } from "./me";

interface Props {
  /** A sentence that says what the name is for, such as "Pick a name to join." */
  reason?: string;
  /** The label of the button, if having a name leads straight to something. */
  action?: string;
  children?: ComponentChildren;
}

/** Asks for a name until there is a profile, and then shows its children. */
export function NeedsProfile({ children, ...words }: Props) {
  const profile = useMe();
  if (profile === undefined) return null;
  return profile ? children : <PickName {...words} />;
}

function PickName({ reason, action }: Props) {
  const [name, setName] = useState(settings.value.name);
  const [code, setCode] = useState<string>();
  const { busy, error, run } = useTask();
  const submit = (event: Event) => {
    event.preventDefault();
    void run(() =>
      createPlayer({ name, code }).then(become, (refusal) => {
        if (refusal.code === "members_code_needed") setCode("");
        throw refusal;
      }),
    );
  };
  return (
    <form class="club-welcome felt stack" onSubmit={submit}>
      <h2>{t("Pick a name")}</h2>
      <p>{reason ?? t("A name is all it takes: no e-mail and no password.")}</p>
      <div class="club-inline">
        <NameField label={t("Your name")} value={name} placeholder="" onChange={setName} />
        {code !== undefined && (
          <NameField label={t("Members’ code")} value={code} placeholder="" onChange={setCode} />
        )}
        <Button kind="primary" submit disabled={busy}>
          {action ?? t("That’s me")}
        </Button>
      </div>
      <Refusal reason={error} />
      {address.value.pathname !== "/profile" && (
        <a class="hint" href="/profile">
          {t("I have a profile on another device")}
        </a>
      )}
    </form>
  );
}
