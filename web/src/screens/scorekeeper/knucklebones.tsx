/** A Knucklebones move is two taps: the die, and then its column. */

import { Boards, COLUMN_NAMES } from "../../pieces/Boards";
import { Die } from "../../pieces/Die";
import { rich, t, tc } from "../../shell/language";
import { useKeys } from "../../ui/useKeys";
import { useDraft } from "./hooks";
import { Layout, type LayoutProps } from "./Layout";
import { DieKey, Name, Plate } from "./parts";

export function KnucklebonesKeeper({ table, step }: LayoutProps) {
  const { view, session, canAct, names, colours } = table;
  const [die, setDie] = useDraft<number | null>(view, null);
  const legal = view.legal.filter((action) => action.type === "enter_place");
  const values = [...new Set(legal.map((action) => action.value))];
  const open = canAct ? legal.filter((action) => action.value === die) : [];
  const place = (column: number) => {
    const action = open.find((each) => each.column === column);
    if (action) session.act(action);
  };
  useKeys({
    ...Object.fromEntries(values.map((value) => [value, () => canAct && setDie(value)])),
    ...Object.fromEntries(COLUMN_NAMES.map((name, at) => [name.toLowerCase(), () => place(at)])),
    escape: () => setDie(null),
  });

  const task = tc("under the name of the player whose turn it is", "to roll");
  const name = <Name name={names[view.turn]} />;
  const last = step?.event.type === "placed" && !step.undone ? step.event : undefined;
  const position = (
    <div class="keeper-boards">
      <Boards
        boards={view.knucklebones?.boards ?? []}
        colours={colours}
        names={names}
        turn={view.over ? undefined : view.turn}
        highlights={[
          ...(last ? [{ seat: last.seat, column: last.column, kind: "last" as const }] : []),
          ...open.map(({ column }) => ({ seat: view.turn, column, kind: "best" as const })),
        ]}
        open={open.map((action) => action.column)}
        onPress={place}
      />
      <Plate table={table} seat={1} task={task} />
      <Plate table={table} seat={0} task={task} />
    </div>
  );
  return (
    <Layout table={table} step={step} position={position}>
      <p class="keeper-ask">
        {die
          ? rich("{name}, tap the column for the {die}", { name, die })
          : rich("{name}, tap your roll", { name })}
      </p>
      <div class="keeper-keys" data-chosen={die ?? undefined}>
        {values.map((value) => (
          <DieKey
            key={value}
            label={t("Rolled {die}", { die: value })}
            shortcut={String(value)}
            open={canAct}
            pressed={value === die}
            onPress={() => setDie(value)}
          >
            <Die value={value} decorative />
          </DieKey>
        ))}
      </div>
    </Layout>
  );
}
