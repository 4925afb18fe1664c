import { percent } from "../coach/wording";

interface Props {
  against: string;
  habits: readonly (readonly [string, { score: number }])[];
}

/** Whole ways to play, each with its measured score. */
export function Habits({ against, habits }: Props) {
  return (
    <table>
      <caption>Your chance to win against {against}</caption>
      <thead>
        <tr>
          <th scope="col">If you do this</th>
          <th scope="col">Chance to win</th>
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
