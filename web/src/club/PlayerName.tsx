import "./club.css";
import { t } from "../shell/language";
import { Icon } from "../ui/Icon";

interface Props {
  /** With no id there is no link. With no name, the profile has been deleted. */
  player: { id?: string | null; name?: string | null; program?: boolean } | null | undefined;
  /** No link, for a name inside a link or a button. */
  plain?: boolean;
}

/** A player's name, which leads to their page. A program is marked as one. */
export function PlayerName({ player, plain }: Props) {
  if (!player?.name) return <i class="club-name gone">{t("A former player")}</i>;
  const name = <bdi translate={false}>{player.name}</bdi>;
  return (
    <span class="club-name">
      {player.id && !plain ? <a href={`/player/${player.id}`}>{name}</a> : name}
      {player.program && (
        <span class="club-tag">
          <Icon name="bot" />
          {t("program")}
        </span>
      )}
    </span>
  );
}
