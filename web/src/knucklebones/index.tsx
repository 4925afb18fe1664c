import { Boards } from "../pieces/Boards";
import { type TableProps, useAnimator } from "../table/hooks";

export default function Knucklebones({ table }: TableProps) {
  const { view, session, notes } = table;
  useAnimator(session);
  if (!view.knucklebones) return null;
  return (
    <Boards
      {...view.knucklebones}
      near={table.near}
      turn={view.turn}
      notes={notes.columns}
      onPress={(column) => session.act({ type: "place", column })}
    />
  );
}
