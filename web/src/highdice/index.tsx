import { type TableProps, useAnimator } from "../table/hooks";

export default function HighDice({ table }: TableProps) {
  useAnimator(table.session);
  return <p>{table.view.scores.join(" to ")}</p>;
}
