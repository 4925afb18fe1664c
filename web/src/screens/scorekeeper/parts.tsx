/** What the two games' screens share. */

import type { ComponentChildren } from "preact";
import { paint } from "../../shell/colours";
import { rich, tc } from "../../shell/language";
import type { Table } from "../../table/hooks";
import { isYou } from "../../table/wording";
import { Icon } from "../../ui/Icon";

export function Name({ name }: { name: string }) {
  return <bdi class="keeper-name">{name}</bdi>;
}

interface SaysProps {
  name: string;
  /** Two messages from `mark`: about `{name}`, and about a player who is called You. */
  named: string;
  you: string;
  values?: Record<string, string | number>;
}

/** A sentence about a player, in the form that suits their name. */
export function Says({ name, named, you, values }: SaysProps) {
  return rich(isYou(name) ? you : named, { ...values, name: <Name name={name} /> });
}

interface PlateProps {
  table: Table;
  seat: number;
  /** What the player on turn has to do, in a word or two. */
  task: string;
  children?: ComponentChildren;
}

/** A player's name and total. */
export function Plate({ table: { view, names, colours }, seat, task, children }: PlateProps) {
  const onTurn = !view.over && view.turn === seat;
  const won = view.winner === seat;
  const winning = isYou(names[seat]) ? tc("under the name You", "win") : tc("under a name", "wins");
  return (
    <div
      class="keeper-plate"
      style={paint(colours[seat])}
      data-seat={seat}
      data-lit={onTurn || won || undefined}
    >
      <div class="keeper-tally">
        <h2 dir="auto">{names[seat]}</h2>
        <p class="keeper-total">{view.scores[seat]}</p>
        <p class="keeper-task">
          {(onTurn || won) && <Icon name={won ? "crown" : "play"} />}
          {won ? winning : onTurn && task}
        </p>
      </div>
      {children}
    </div>
  );
}

interface KeyProps {
  label: string;
  shortcut?: string;
  open: boolean;
  pressed?: boolean;
  /** Shown in its corner when above 0. */
  count?: number;
  /** Whether a quick second tap is meant, to count one more. */
  repeats?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

/** A die to tap. It is never `disabled`, which would throw the keyboard's focus away. */
export function DieKey(props: KeyProps) {
  const { label, shortcut, open, pressed, count, repeats, onPress, children } = props;
  return (
    <button
      type="button"
      class="keeper-key"
      aria-keyshortcuts={shortcut}
      aria-disabled={!open}
      aria-pressed={pressed}
      data-repeats={repeats || undefined}
      onClick={() => open && onPress()}
    >
      <span class="unseen">{label}</span>
      {children}
      {count ? (
        <span class="keeper-count" aria-hidden="true">
          {count}
        </span>
      ) : null}
    </button>
  );
}
