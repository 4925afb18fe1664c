import { t, tn } from "../shell/language";
import { Choice } from "../ui/Choice";

const CLOCKS = [
  ...[15, 30].map((count) => [count, tn("{count} s", "{count} s", count)] as const),
  ...[1, 2].map((count) => [60 * count, tn("{count} min", "{count} min", count)] as const),
];

/** The seconds a move in a public game, which always has a clock. */
export function ClockChoice(props: { value: number | null; onChange: (clock: number) => void }) {
  return (
    <Choice<number>
      label={t("Time for a move")}
      options={CLOCKS}
      value={props.value ?? 0}
      onChange={props.onChange}
      hint={t("Whoever runs out of time loses the game.")}
    />
  );
}
