"""The full-screen game, at 80×24: a board on the left, and what to do on the right."""

import os
from collections import deque
from dataclasses import replace
from multiprocessing import resource_tracker
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import App, ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, Static

from dicearena.cli.terminal.board import FAINT, SEAT_COLOURS, Board
from dicearena.cli.terminal.highdice import HighDiceBoard
from dicearena.cli.terminal.knucklebones import KnucklebonesBoard
from dicearena.cli.terminal.narration import describe_refusal, narrate
from dicearena.cli.terminal.sitting import Sitting
from dicearena.errors import DiceArenaError
from dicearena.language import mark, t, tc
from dicearena.records.record import GameName
from dicearena.sides import other
from dicearena.tables.actions import Action, Resign, Undo
from dicearena.tables.games import GAMES
from dicearena.tables.showing import view_of

_BOARDS: dict[GameName, type[Board]] = {
    "knucklebones": KnucklebonesBoard,
    "highdice": HighDiceBoard,
}


class _TranslatedScreen(Screen[None]):
    """Translates the keys' labels for the footer, since bindings are defined at import time."""

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return {
            key: active._replace(binding=_translated(active.binding))
            for key, active in super().active_bindings.items()
        }


def _translated(binding: Binding) -> Binding:
    if not (binding.show and binding.description):
        return binding
    key_names = {"space": tc("key", "space"), "tab": tc("key", "tab")}
    key_display = key_names.get(binding.key, binding.key_display)
    return replace(binding, description=t(binding.description), key_display=key_display)


class PlayApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    CSS = """
    Screen { background: #1d140d; color: #f3e7d3; }
    Footer { background: #2b1d12; }
    #title { height: 1; text-align: center; text-style: bold; background: #2b1d12; }
    #table { align-horizontal: center; }
    #side { width: 36; height: 22; padding-left: 1; }
    #far, #near { height: 3; }
    #news { height: 1fr; align-vertical: bottom; overflow: hidden; }
    #prompt { height: 7; padding-top: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        # Translators: the label of the key that undoes a move.
        Binding("u", "undo", mark("take back")),
        Binding("r", "rematch", mark("rematch")),
        Binding("x", "resign", mark("resign")),
        Binding("q", "quit", mark("quit")),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        if os.name == "posix":
            # The pools need it. It inherits standard error, which Textual is about to take over.
            resource_tracker.ensure_running()
        self._sitting = sitting
        setup = sitting.table.setup
        self.board: Board = _BOARDS[setup.game](view_of(sitting.table), setup.people[0])
        self._news: deque[str] = deque(maxlen=3)
        self._busy = True
        self._resigning = False

    def get_default_screen(self) -> Screen[None]:
        return _TranslatedScreen()

    def compose(self) -> ComposeResult:
        yield Static(GAMES[self._sitting.table.setup.game].title, id="title")
        with Horizontal(id="table"):
            yield self.board
            with Vertical(id="side"):
                yield from (Static(id=name) for name in ("far", "news", "prompt", "near"))
        yield Footer()

    def on_mount(self) -> None:
        self.board.focus()
        self._go_on()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.board.view
        possible = {"undo": view.can_undo, "rematch": view.over, "resign": not view.over}
        return action not in possible or (possible[action] and not self._busy)

    def on_board_chose(self, message: Board.Chose) -> None:
        self._choose(message.action)

    def on_board_changed(self) -> None:
        self._resigning = False
        self._describe()

    def action_undo(self) -> None:
        self._choose(Undo())

    def action_resign(self) -> None:
        if self._resigning:
            self._choose(Resign())
        else:
            self._resigning = True
            self._describe()

    def action_rematch(self) -> None:
        self._busy = True
        self._news.clear()
        self._go_on(rematch=True)

    def _choose(self, action: Action) -> None:
        if not self._busy:
            self._busy, self._resigning = True, False
            self._go_on(action)

    @work
    async def _go_on(self, action: Action | None = None, rematch: bool = False) -> None:
        sitting = self._sitting
        self._show()
        try:
            if rematch:
                await sitting.rematch()
            if action:
                await sitting.act(action)
        except DiceArenaError as error:
            self._news.append(describe_refusal(error))
        async for step in sitting.news():
            await self.board.play_out(step, pace=float(self.animation_level != "none"))
            self._news.extend(narrate(step))
            self._show()
        self._busy = False
        self._show()

    def _show(self) -> None:
        view = view_of(self._sitting.table)
        self.board.show(view, open_to_move=not (self._busy or view.over))
        self._describe()

    def _describe(self) -> None:
        board, view = self.board, self.board.view
        for place, seat in (("#far", other(board.near)), ("#near", board.near)):
            arrow = "▶ " if seat == view.turn and not view.over else "  "
            head = f"{arrow}{view.scores[seat]:>3}  {view.seats[seat].name}"
            text = Text.assemble((head, f"bold {SEAT_COLOURS[seat]}"), "\n  ", board.summary(seat))
            self.query_one(place, Static).update(text)
        news = [*self._news]
        prompt = Text(news.pop() if news else t("The game is over."), "bold") if view.over else None
        if self._resigning:
            prompt = Text(t("Press x again to resign."), "bold")
        self.query_one("#prompt", Static).update(prompt or board.prompt())
        lines = (Text(line, "" if line is news[-1] else FAINT) for line in news)
        self.query_one("#news", Static).update(Text("\n").join(lines))
