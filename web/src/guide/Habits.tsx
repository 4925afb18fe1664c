import { percent } from "../coach/wording";
import { t } from "../shell/language";

interface Props {
  caption: string;
  habits: readonly (readonly [string, { score: number }])[];
}

/** Whole ways to play, each with its measured score. */
export function Habits({ caption, habits }: Props) {
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{t("If you do this")}</th>
          <th scope="col">{t("Chance to win")}</th>
        </tr>
      </thead>
      <tbody>
        {habits.map(([habit, { score }]) => (
          <tr key={habit}>
            <th scope="row">{habit}</th>
            <td>{percent(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
