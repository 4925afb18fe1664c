"""The rules in words, for the terminal and for print. Each is marked for `t`, and has <b> tags."""

from dicearena.language import mark

RULES = (
    mark(
        "<b>Roll and place.</b> On your turn, roll one die and put it in one of your columns that "
        "has room. Columns fill from the centre line outwards."
    ),
    mark(
        "<b>Match to multiply.</b> Each die is worth its value times the number of dice of that "
        "value in its column."
    ),
    mark(
        "<b>Destroy.</b> Your die removes every die of the same value from the opponent’s facing "
        "column. They go back to their owner, and the dice that are left close the gap."
    ),
    mark(
        "<b>The end.</b> The game ends as soon as either board is full, after the last die has "
        "destroyed what it destroys. The higher total wins, whoever filled the board. Equal totals "
        "are a draw."
    ),
)
