import "./help.css";
import { describeGames } from "../api/client";
import { Die } from "../pieces/Die";
import { useLoaded } from "../shell/loading";

export function ComboTable() {
  const { value: games, error } = useLoaded(describeGames);
  if (!games) return <p class="error">{error}</p>;
  return (
    <table class="combos felt">
      <caption>Points for dice of one value in a column</caption>
      <thead>
        <tr>
          <td />
          {games.combos[0].map((_, index) => (
            <th key={index} scope="col">
              <Die value={index + 1} decorative />
              <span class="unseen">{index + 1}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {games.combos.map((row, index) => (
          <tr key={index}>
            <th scope="row">{["One", "Two", "Three"][index]}</th>
            {row.map((points) => (
              <td key={points}>{points}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
