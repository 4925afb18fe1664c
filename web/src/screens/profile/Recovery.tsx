/** The recovery code and the private link. The server keeps only a hash, so each is shown once. */

import { useState } from "preact/hooks";
import { replaceKey } from "../../api/club/players";
import { ClubSection } from "../../club/ClubPage";
import { become, freshKey } from "../../club/me";
import { ShareLink } from "../../online/ShareLink";
import { t } from "../../shell/language";
import { useStore } from "../../shell/store";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";

export function Recovery() {
  const key = useStore(freshKey);
  const [showing, setShowing] = useState(false);
  const [replacing, setReplacing] = useState(false);
  const [signOthersOut, setSignOthersOut] = useState(false);
  const replace = async () => {
    become(await replaceKey(!signOthersOut));
    setShowing(true);
  };
  return (
    <ClubSection title={t("Other devices")}>
      <p>
        {t(
          "Your profile lives in this browser. A recovery code brings it to another device, or back here if the cookies are cleared.",
        )}
      </p>
      <div class="profile-buttons">
        {key && (
          <Button kind="primary" icon="phone" onClick={() => setShowing(true)}>
            {t("Show the code")}
          </Button>
        )}
        <Button icon="again" onClick={() => setReplacing(true)}>
          {t("Make a new code")}
        </Button>
      </div>
      {replacing && (
        <Confirm
          title={t("Make a new code?")}
          action={t("Make a new code")}
          perform={replace}
          onClose={() => setReplacing(false)}
        >
          <p>{t("Your earlier code and link stop working.")}</p>
          <Toggle
            label={t("Sign out my other devices")}
            hint={t("Do this if somebody else may have used your code.")}
            value={signOthersOut}
            onChange={setSignOthersOut}
          />
        </Confirm>
      )}
      {showing && !replacing && key && (
        <Dialog title={t("Recovery code")} onClose={() => setShowing(false)}>
          <code class="profile-code">{key.replace(/.{4}(?=.)/g, "$& ")}</code>
          <p>{t("Keep it private: whoever has the code or this link can play as you.")}</p>
          <ShareLink path={`/profile#key=${key}`} />
        </Dialog>
      )}
    </ClubSection>
  );
}
