import { paint } from "../shell/colours";
import type { TableProps } from "./hooks";
import { isYou } from "./wording";

interface Props extends TableProps {
  seat: number;
  /** Whether it stands within a sentence, where "You" loses its capital. */
  within?: boolean;
}

/** A player's name in their colour, kept apart from the text around it whatever its script. */
export function Name({ table, seat, within }: Props) {
  const name = table.names[seat];
  return (
    <bdi class="player-name" style={paint(table.colours[seat])}>
      {within && isYou(name) ? "you" : name}
    </bdi>
  );
}
