/** Bring a profile to this device, by its private link or its recovery code. */

import { useState } from "preact/hooks";
import { readMe, signIn } from "../../api/club/players";
import { ClubSection } from "../../club/ClubPage";
import { become, useMe } from "../../club/me";
import { t } from "../../shell/language";
import { useLoaded } from "../../shell/loading";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Refusal } from "../../ui/Refusal";

/** The key in a link or a code, however it was spaced or capitalised. */
export function keyIn(text: string): string | undefined {
  const bare = text
    .replace(/.*key=/s, "")
    .replace(/[\s-]/g, "")
    .toLowerCase();
  return /^[0-9a-f]{32}$/.test(bare) ? bare : undefined;
}

export function EnterCode({ onEntered }: { onEntered: (key: string) => void }) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const submit = (event: Event) => {
    event.preventDefault();
    const key = keyIn(text);
    setError(
      key ? undefined : t("A recovery code has 32 characters: digits, and the letters a to f."),
    );
    if (key) onEntered(key);
  };
  return (
    <ClubSection title={t("I have a profile on another device")}>
      <p>{t("Open Profile there and scan its QR code, or type the recovery code here.")}</p>
      <form class="club-inline" onSubmit={submit}>
        <label class="field">
          <span>{t("Recovery code")}</span>
          <input
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Button submit>{t("Sign in")}</Button>
      </form>
      <Refusal reason={error} />
    </ClubSection>
  );
}

/** It asks first, so that a stranger's link cannot swap the player's profile unnoticed. */
export function SignIn({ secret, onClose }: { secret: string; onClose: () => void }) {
  const own = useMe();
  const { value, error } = useLoaded(() => readMe(secret), secret);
  const player = value?.player;
  const unknown = value && !player && t("This code opens no profile. It may have been replaced.");
  return (
    <Confirm
      title={t("Sign in on this device")}
      action={t("Sign in")}
      disabled={!player}
      perform={() => signIn(secret).then(become)}
      onClose={onClose}
    >
      {player && <p>{t("You will play here as {name}.", { name: player.name })}</p>}
      {player && own && own.id !== player.id && (
        <p>
          {t("This signs out {name}, who needs a recovery code to come back.", { name: own.name })}
        </p>
      )}
      <Refusal reason={error || unknown || undefined} />
    </Confirm>
  );
}
