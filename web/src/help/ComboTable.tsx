import "./help.css";
import { host } from "../api/host";
import { Die } from "../pieces/Die";
import { t, tc } from "../shell/language";
import { useLoaded } from "../shell/loading";

const COUNTS = [
  tc("how many dice", "One"),
  tc("how many dice", "Two"),
  tc("how many dice", "Three"),
];

export function ComboTable() {
  const { value: games, error } = useLoaded(() => host.games());
  if (!games) return <p class="error">{error}</p>;
  return (
    <table class="combos felt">
      <caption>{t("Points for dice of one value in a column")}</caption>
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
            <th scope="row">{COUNTS[index]}</th>
            {row.map((points) => (
              <td key={points}>{points}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
