"""Two facing boards, in characters."""

import asyncio
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from dicearena.cli.terminal.board import FAINT, INK, SEAT_COLOURS, Board
from dicearena.cli.terminal.narration import describe_preview
from dicearena.cli.terminal.styled import styled
from dicearena.hosting.steps import Step
from dicearena.knucklebones.rules import COLUMN_NAMES, ROWS
from dicearena.language import mark
from dicearena.sides import Seat, other
from dicearena.tables.actions import Place
from dicearena.tables.events import Placed
from dicearena.tables.views import ColumnView

_MARGIN, _WIDTH = 4, 12
_BOT_SECONDS = 0.7
_FRAMES = {1: "╭─╮│╰╯", 2: "┏━┓┃┗┛", 3: "╔═╗║╚╝"}
"""By the number of like dice in the column, so that a combo shows without colour."""


class KnucklebonesBoard(Board):
    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: the label of the keys that put a die in a column. A verb.
        Binding("a,A,1", "place(0)", mark("place"), key_display="a b c"),
        Binding("b,B,2", "place(1)", show=False),
        Binding("c,C,3", "place(2)", show=False),
    ]

    def action_place(self, column: int) -> None:
        if self.open:
            self.post_message(self.Chose(Place(column=column)))

    def on_click(self, click: events.Click) -> None:
        if 0 <= (column := (click.x - _MARGIN) // _WIDTH) < len(COLUMN_NAMES):
            self.action_place(column)

    async def play_out(self, step: Step, pace: float) -> None:
        if isinstance(step.event, Placed) and step.event.seat not in step.table.setup.people:
            await asyncio.sleep(_BOT_SECONDS * pace)

    def prompt(self) -> Text:
        game, turn = self.view.knucklebones, self.view.turn
        assert game
        if game.die is None:
            return Text()
        text = styled(
            mark("{name} rolls {die}"),
            name=Text(self.view.seats[turn].name, SEAT_COLOURS[turn]),
            die=Text(f"[ {game.die} ]", f"bold {INK} on {SEAT_COLOURS[turn]}"),
        )
        for preview in game.previews if self.open else ():
            text.append(f"\n {COLUMN_NAMES[preview.column]} ", "bold")
            text.append(describe_preview(preview))
        return text

    def render(self) -> Text:
        game, near = self.view.knucklebones, self.near
        assert game
        columns = [
            [
                *_column(far, other(near), outwards=-1),
                Text(f"── {name} ──", "bold"),
                *_column(own, near, outwards=1),
            ]
            for name, far, own in zip(
                COLUMN_NAMES, game.boards[other(near)], game.boards[near], strict=True
            )
        ]
        rows = []
        for cells in zip(*columns, strict=True):
            for cell in cells:
                cell.align("center", _WIDTH)
            rows.append(Text.assemble(" " * _MARGIN, *cells))
        return Text("\n").join(rows)


def _column(column: ColumnView, seat: Seat, outwards: int) -> list[Text]:
    """The score and the three places, from the top of the screen down."""
    colour = SEAT_COLOURS[seat]
    places = [[Text(str(column.score), f"bold {colour}")]]
    for die in column.dice:
        alike = column.dice.count(die)
        left, bar, right, side, low_left, low_right = tuple(_FRAMES[alike])
        face = (f"  {die}  ", f"bold {INK} on {colour}" if alike > 1 else "bold")
        places.append(
            [
                Text(left + bar * 5 + right, colour),
                Text.assemble((side, colour), face, (side, colour)),
                Text(low_left + bar * 5 + low_right, colour),
            ]
        )
    places += [[Text(), Text("·", FAINT), Text()] for _ in range(ROWS - len(column.dice))]
    return [line for place in places[::outwards] for line in place]
