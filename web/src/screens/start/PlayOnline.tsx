import { t } from "../../shell/language";
import { Button } from "../../ui/Button";

/** The static app has no online play of its own, and links to a server that has. */
export function PlayOnline({ server, primary }: { server: string; primary?: boolean }) {
  return (
    <Button kind={primary ? "primary" : "plain"} icon="link" href={server}>
      {t("Play online at {server}", { server: server.split(/[/?#]/)[2] })}
    </Button>
  );
}
