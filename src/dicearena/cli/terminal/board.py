"""What the full-screen app asks of each game's board."""

from rich.text import Text
from textual.message import Message
from textual.widget import Widget

from dicearena.hosting.steps import Step
from dicearena.sides import Seat
from dicearena.tables.actions import Action
from dicearena.tables.views import View

SEAT_COLOURS = ("#f2b13c", "#6cb8f0")
FAINT = "#8a7a68"
INK = "#1d140d"


class Board(Widget, can_focus=True):
    DEFAULT_CSS = "Board { width: 44; height: 22; }"

    class Chose(Message):
        def __init__(self, action: Action) -> None:
            super().__init__()
            self.action = action

    class Changed(Message):
        """The prompt is out of date."""

    def __init__(self, view: View, near: Seat) -> None:
        super().__init__()
        self.view = view
        self.near = near
        """The seat that is drawn at the bottom."""
        self.open = False
        """Whether a person may move now."""

    def show(self, view: View, open_to_move: bool) -> None:
        self.view, self.open = view, open_to_move
        self.refresh()
        self.refresh_bindings()

    async def play_out(self, step: Step, pace: float) -> None:
        """Animate `step`, before its view is shown. At a pace of 0, take no time."""

    def summary(self, seat: Seat) -> str:
        """The line under a player's name and total."""
        return ""

    def prompt(self) -> Text:
        """The choices of the person on turn."""
        raise NotImplementedError
