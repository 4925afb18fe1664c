import { reachable } from "../api/reachable";
import { t } from "../shell/language";
import { useStore } from "../shell/store";
import { Icon } from "../ui/Icon";
import type { TableProps } from "./hooks";

/** When the whole server is out of reach, `Notices` says so instead. */
export function ConnectionLost({ table }: TableProps) {
  const reached = useStore(reachable);
  return (
    <div class="notices" role="alert">
      {!table.connected && reached && (
        <p class="notice">
          <Icon name="warning" /> {t("The connection is lost. Trying again…")}
        </p>
      )}
    </div>
  );
}
