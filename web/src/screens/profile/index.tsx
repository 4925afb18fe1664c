/** `/profile`: make a profile, bring it to this device, and look after it. */

import "./profile.css";
import { useEffect, useState } from "preact/hooks";
import { deleteMe, EXPORT_FILE, type Profile, renameMe, signOut } from "../../api/club/players";
import { ClubPage, ClubSection } from "../../club/ClubPage";
import { become, me, useMe } from "../../club/me";
import { NeedsProfile } from "../../club/NeedsProfile";
import { PlayerName } from "../../club/PlayerName";
import { t } from "../../shell/language";
import { address, navigate } from "../../shell/router";
import { useStore } from "../../shell/store";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { NameField } from "../../ui/NameField";
import { NewProgram } from "./NewProgram";
import { Recovery } from "./Recovery";
import { EnterCode, keyIn, SignIn } from "./SignIn";

export default function ProfileScreen() {
  return (
    <ClubPage title={t("Profile")}>
      <Desk />
    </ClubPage>
  );
}

function Desk() {
  const profile = useMe();
  const { hash } = useStore(address);
  const [offered, setOffered] = useState<string>();

  // The key leaves the address at once, so that the tab's history does not keep it.
  useEffect(() => {
    if (!hash) return;
    setOffered(keyIn(hash));
    navigate("/profile", { replace: true });
  }, [hash]);

  return (
    <>
      <NeedsProfile>{profile && <Own profile={profile} />}</NeedsProfile>
      {profile === null && <EnterCode onEntered={setOffered} />}
      {offered && <SignIn secret={offered} onClose={() => setOffered(undefined)} />}
    </>
  );
}

function Own({ profile }: { profile: Profile }) {
  const [open, setOpen] = useState<"rename" | "program" | "sign out" | "delete">();
  const [name, setName] = useState(profile.name);
  const onClose = () => setOpen(undefined);
  return (
    <>
      <section class="club-mat stack">
        <h2 class="profile-name">
          <PlayerName player={profile} plain />
        </h2>
        <div class="profile-buttons">
          <Button kind="primary" icon="chart" href={`/player/${profile.id}`}>
            {t("Ratings and games")}
          </Button>
          <Button icon="pencil" onClick={() => setOpen("rename")}>
            {t("Change the name")}
          </Button>
        </div>
      </section>
      <Recovery />
      <ClubSection title={t("More")}>
        <div class="profile-buttons">
          <Button icon="download" href={EXPORT_FILE} download="dicearena-profile.json">
            {t("Export my data")}
          </Button>
          <Button icon="bot" onClick={() => setOpen("program")}>
            {t("Add a program")}
          </Button>
          <Button icon="back" onClick={() => setOpen("sign out")}>
            {t("Sign out")}
          </Button>
          <Button icon="trash" onClick={() => setOpen("delete")}>
            {t("Delete my profile")}
          </Button>
        </div>
      </ClubSection>
      {open === "program" && <NewProgram onClose={onClose} />}
      {open === "rename" && (
        <Confirm
          title={t("Change the name")}
          action={t("Change it")}
          perform={async () => me.set(await renameMe(name))}
          onClose={onClose}
        >
          <NameField label={t("Your name")} value={name} placeholder="" onChange={setName} />
        </Confirm>
      )}
      {open === "sign out" && (
        <Confirm
          title={t("Sign out on this device?")}
          action={t("Sign out")}
          perform={() => signOut().then(() => become(null))}
          onClose={onClose}
        >
          <p>{t("You need your recovery code to come back. Without it, the profile is lost.")}</p>
        </Confirm>
      )}
      {open === "delete" && (
        <Confirm
          title={t("Delete your profile for good?")}
          action={t("Delete it")}
          perform={() => deleteMe().then(() => become(null))}
          onClose={onClose}
        >
          <p>
            {t(
              "You resign your online games and leave your tournaments. Your ratings are deleted, and your name is taken off your games.",
            )}
          </p>
        </Confirm>
      )}
    </>
  );
}
