/** What the two games' screens share. */

import type { ComponentChildren } from "preact";
import { paint } from "../../shell/colours";
import type { Table } from "../../table/hooks";
import { agree } from "../../table/wording";
import { Icon } from "../../ui/Icon";

export function Name({ name }: { name: string }) {
  return <bdi class="keeper-name">{name}</bdi>;
}

/** A name and its verb, which also suits a player who is called You. */
export function Does({ name, verb }: { name: string; verb: string }) {
  return (
    <>
      <Name name={name} /> {agree(name, `${verb}s`, verb)}
    </>
  );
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
          {won ? agree(names[seat], "wins", "win") : onTurn && task}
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
