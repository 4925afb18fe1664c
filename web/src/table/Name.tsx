import { paint } from "../shell/colours";
import { rich } from "../shell/language";
import type { TableProps } from "./hooks";
import { isYou } from "./wording";

interface Props extends TableProps {
  seat: number;
}

/** A player's name in their colour, isolated from the text around it whatever its script. */
export function Name({ table, seat }: Props) {
  return (
    <bdi class="player-name" style={paint(table.colours[seat])}>
      {table.names[seat]}
    </bdi>
  );
}

interface SentenceProps extends TableProps {
  seat: number;
  /** Two messages from `mark`: one with `{name}`, and one for a player who is called "you". */
  named: string;
  you: string;
  args?: Record<string, number>;
}

/** A sentence about the player in `seat`. */
export function About({ table, seat, named, you, args }: SentenceProps) {
  const message = isYou(table.view.seats[seat].name) ? you : named;
  return rich(message, { ...args, name: <Name table={table} seat={seat} /> });
}
