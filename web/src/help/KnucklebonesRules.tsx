import { ComboTable } from "./ComboTable";

export function KnucklebonesRules() {
  return (
    <>
      <p>Each player has three columns of three. The boards face each other, column to column.</p>
      <ol>
        <li>
          <b>Roll and place.</b> Take turns to roll one die, and put it in a column of yours that
          has room.
        </li>
        <li>
          <b>Match.</b> A die is worth its value times the number of such dice in its column. So 4,
          1, 4 scores 17.
        </li>
        <li>
          <b>Destroy.</b> Your die destroys every die of the same value in the column that faces it.
        </li>
        <li>
          <b>Finish.</b> The game ends when either board is full, once that last die has destroyed
          what it destroys. The higher total wins, whoever filled the board.
        </li>
      </ol>
      <ComboTable />
      <h3>Rulings</h3>
      <ul>
        <li>Equal totals are a draw.</li>
        <li>The first player is chosen at random. In a rematch the other player starts.</li>
        <li>
          Dice fill from the centre line outwards, and survivors close the gap in their order.
        </li>
      </ul>
      <h3>Controls</h3>
      <p>
        Tap or swipe the lid to throw, then tap a column. It shows what you would gain, and what
        your opponent would lose. On a keyboard, <kbd>Space</kbd> or <kbd>R</kbd> throws, and{" "}
        <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> or <kbd>A</kbd> <kbd>B</kbd> <kbd>C</kbd> place the
        die from left to right. A tap or a key skips an animation.
      </p>
    </>
  );
}
