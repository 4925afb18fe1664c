import { rich, t } from "../shell/language";
import { ComboTable } from "./ComboTable";
import { b, kbd } from "./tags";

export function KnucklebonesRules() {
  return (
    <>
      <p>
        {t("Each player has three columns of three. The boards face each other, column to column.")}
      </p>
      <ol>
        <li>
          {rich(
            "<b>Roll and place.</b> Take turns to roll one die, and put it in a column of yours that has room.",
            { b },
          )}
        </li>
        <li>
          {rich(
            "<b>Match.</b> A die is worth its value times the number of such dice in its column. So 4, 1, 4 scores 17.",
            { b },
          )}
        </li>
        <li>
          {rich(
            "<b>Destroy.</b> Your die destroys every die of the same value in the column that faces it.",
            { b },
          )}
        </li>
        <li>
          {rich(
            "<b>Finish.</b> The game ends when either board is full, once that last die has destroyed what it destroys. The higher total wins, whoever filled the board.",
            { b },
          )}
        </li>
      </ol>
      <ComboTable />
      <h3>{t("Rulings")}</h3>
      <ul>
        <li>{t("Equal totals are a draw.")}</li>
        <li>{t("The first player is chosen at random. In a rematch the other player starts.")}</li>
        <li>
          {t(
            "Dice fill from the centre line outwards, and survivors close the gap in their order.",
          )}
        </li>
      </ul>
      <h3>{t("Controls")}</h3>
      <p>
        {t(
          "Tap or swipe the lid to throw, then tap a column. It shows what you would gain, and what your opponent would lose.",
        )}{" "}
        {rich(
          "On a keyboard, <kbd>Space</kbd> or <kbd>R</kbd> throws, and <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> or <kbd>A</kbd> <kbd>B</kbd> <kbd>C</kbd> place the die from left to right.",
          { kbd },
        )}{" "}
        {t("A tap or a key skips an animation.")}
      </p>
    </>
  );
}
