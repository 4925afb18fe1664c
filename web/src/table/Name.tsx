import { paint } from "../shell/colours";
import type { TableProps } from "./hooks";

/** A player's name in their colour, kept apart from the text around it whatever its script. */
export function Name({ table, seat }: TableProps & { seat: number }) {
  return (
    <bdi class="player-name" style={paint(table.colours[seat])}>
      {table.names[seat]}
    </bdi>
  );
}
