import { t } from "../../shell/language";
import { Button } from "../../ui/Button";

interface Props {
  server: string;
  /** The page to open there, if not the start screen. */
  page?: string;
  primary?: boolean;
}

/** The static app has no online play of its own, and links to a server that has. */
export function PlayOnline({ server, page, primary }: Props) {
  const href = page ? `${server.replace(/\/*([?#].*)?$/, "")}${page}` : server;
  return (
    <Button kind={primary ? "primary" : "plain"} icon="link" href={href}>
      {t("Play online at {server}", { server: server.split(/[/?#]/)[2] })}
    </Button>
  );
}
