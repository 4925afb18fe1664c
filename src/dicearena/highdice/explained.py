"""The rules in words, for the terminal and for print. Each is marked for `t`, and has <b> tags."""

from dicearena.language import mark

RULES = (
    mark("<b>Toss</b> a puck in the air, with one side for each player, to see who starts."),
    mark(
        "<b>Break.</b> Take turns flicking your puck at the tower, until no die rests above the "
        "second layer. Nothing scores: roll fallen dice back on. Whoever fells it flicks first."
    ),
    mark(
        "<b>Flick</b> your puck from where it lies, to knock dice off the area. If none falls, the "
        "turn passes."
    ),
    mark(
        "<b>Keep or gamble</b> each fallen die, in any order: keep the face it shows, or roll it "
        "once and take what comes. Put your points in a line, in the order won."
    ),
    mark("<b>Flick again</b> if you kept every die. After a gamble, the turn passes."),
    mark(
        "<b>The end</b> comes when no die is on the area and all are settled. The higher total "
        "wins, and equal totals are a draw."
    ),
)
