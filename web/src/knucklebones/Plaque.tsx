import type { TableEvent } from "../api/types";
import { unseen } from "../help/tags";
import { Seated } from "../rivals/Seated";
import { paint } from "../shell/colours";
import { richN, t } from "../shell/language";
import type { TableProps } from "../table/hooks";
import { PlayerLink, PlayerRating } from "../table/Player";
import { withSign } from "../table/wording";
import { Count } from "../ui/Count";
import { Icon } from "../ui/Icon";

/** A player's name and total, and what the last move did to it. */
export function Plaque({
  table,
  seat,
  news,
}: TableProps & { seat: number; news: TableEvent | null }) {
  const { view, near, seats } = table;
  const onTurn = view.turn === seat && view.first !== null && !view.over;
  const change = news?.type !== "placed" ? 0 : news.seat === seat ? news.gained : -news.taken;
  return (
    <div
      class={`plaque ${seat === near ? "near" : "far"}`}
      style={paint(table.colours[seat])}
      data-lit={onTurn || view.winner === seat || undefined}
    >
      <Seated table={table} seat={seat} />
      <span class="plaque-name">
        <PlayerLink table={table} seat={seat} />
      </span>
      <PlayerRating table={table} seat={seat} />
      <b class="plaque-total">
        {richN("{total}<unit> point</unit>", "{total}<unit> points</unit>", view.scores[seat], {
          total: <Count value={view.scores[seat]} />,
          unit: unseen,
        })}
      </b>
      {onTurn && (
        <span class="plaque-flag">
          {seats.length === 1 && seat === near ? t("Your turn") : t("To move")}
        </span>
      )}
      {view.winner === seat && (
        <span class="plaque-flag">
          <Icon name="crown" /> {t("Winner")}
        </span>
      )}
      {change !== 0 && (
        <b class="plaque-change" key={view.knucklebones?.moves} aria-hidden="true">
          {withSign(change)}
        </b>
      )}
    </div>
  );
}
