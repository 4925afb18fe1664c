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
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widgets import Footer, Label, Static

from dicearena.cli.terminal.board import FAINT, SEAT_COLOURS, Board
from dicearena.cli.terminal.highdice import HighDiceBoard
from dicearena.cli.terminal.knucklebones import KnucklebonesBoard
from dicearena.cli.terminal.narration import describe_ending, describe_refusal, narrate
from dicearena.cli.terminal.sitting import Sitting
from dicearena.cli.terminal.teaching import review_of, review_page, rules_of
from dicearena.errors import DiceArenaError
from dicearena.language import mark, t, tc
from dicearena.records.record import GameName
from dicearena.sides import other
from dicearena.tables.actions import Action, Resign, Undo
from dicearena.tables.games import GAMES
from dicearena.tables.showing import view_of

_TICK_SECONDS = 0.1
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


class _Page(ModalScreen[None]):
    """Text to read, over the table."""

    CSS = "_Page VerticalScroll { padding: 0 1; } _Page Label { background: #2b1d12; width: 100%; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q,enter,space,v,question_mark", "dismiss")
    ]

    def __init__(self, paragraphs: list[Text]) -> None:
        super().__init__()
        self._text = Text("\n\n").join(paragraphs)

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(self._text))
        yield Label(Text(t("The arrow keys scroll, and Escape closes this.")))


class PlayApp(App[DiceArenaError]):
    """It ends with the error that made the game impossible, if there was one."""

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
        Binding("question_mark", "rules", show=False),
        Binding("h", "hint", show=False),
        Binding("v", "review", mark("review")),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        if os.name == "posix":
            # The pools need it. It inherits standard error, which Textual is about to take over.
            resource_tracker.ensure_running()
        self._sitting = sitting
        self.board: Board = _BOARDS[sitting.table.setup.game](view_of(sitting.table), sitting.near)
        # Kept rather than looked up, since news can still come while the screen is taken down.
        self._title = Static(id="title")
        self._side = {name: Static(id=name) for name in ("far", "news", "prompt", "near")}
        self._news: deque[str] = deque(maxlen=3)
        self._busy = True
        self._resigning = False
        self._shown: tuple[str, int, bool] | None = None

    def get_default_screen(self) -> Screen[None]:
        return _TranslatedScreen()

    def compose(self) -> ComposeResult:
        yield self._title
        with Horizontal(id="table"):
            yield self.board
            yield Vertical(*self._side.values(), id="side")
        yield Footer()

    def on_mount(self) -> None:
        self._table = self.screen
        self.board.focus()
        self._go_on()
        if self._sitting.remote:
            self.board.set_interval(_TICK_SECONDS, self._look)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view, seated = self.board.view, bool(self._sitting.seats)
        possible = {
            "undo": view.can_undo and seated,
            "rematch": view.over and seated and view.policy.rematch != "never",
            "resign": seated and not (view.over or view.waiting),
            "hint": self._sitting.on_turn,
            "review": view.over and not view.called_off,
        }
        return action not in possible or (possible[action] and not self._busy)

    def action_rules(self) -> None:
        self.push_screen(_Page(rules_of(self.board.view.game)))

    @work(exclusive=True, group="teaching")
    async def action_hint(self) -> None:
        try:
            self._news.append(await self._sitting.advice())
        except DiceArenaError as error:
            self._news.append(describe_refusal(error))
        self._describe()

    @work(exclusive=True, group="teaching")
    async def action_review(self) -> None:
        self.push_screen(_Page(await review_page(self._sitting.table, self.size.width - 4)))

    @work(exclusive=True, group="verdict")
    async def _give_verdict(self) -> None:
        table = self._sitting.table
        verdict = (await review_of(table)).verdict
        if self._sitting.table.id == table.id:
            self._news.append(verdict)
            self._describe()

    def _look(self) -> None:
        """News from a server does not wait for a key."""
        if not self._busy and self._sitting.has_changed():
            self._busy = True
            self._go_on()
        self._show_title()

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
        sitting, was_over = self._sitting, self.board.view.over and not rematch
        if action or rematch:
            self._show()
        try:
            if rematch:
                await sitting.rematch()
            if action:
                await sitting.act(action)
        except DiceArenaError as error:
            self._news.append(describe_refusal(error))
        try:
            async for step in sitting.news():
                await self.board.play_out(step, pace=float(self.animation_level != "none"))
                self._news.extend(narrate(step))
                if step.table.moved == step.table.version:
                    self._show()
        except DiceArenaError as fault:
            self.exit(fault)
        self._busy = False
        self._show()
        if sitting.table.over and not (was_over or rematch or sitting.table.called_off):
            self._give_verdict()

    def _show(self) -> None:
        """News that leaves the position as it is must not disturb an aim."""
        table, open_to_move = self._sitting.table, self._sitting.on_turn and not self._busy
        if (shown := (table.id, table.moved, open_to_move)) != self._shown:
            self._shown = shown
            self.board.show(view_of(table), open_to_move)
        self.board.view = view_of(table)
        self._table.refresh_bindings()
        self._describe()

    def _show_title(self) -> None:
        sitting, parts = self._sitting, [GAMES[self.board.view.game].title]
        if (seconds := sitting.seconds_left()) is not None:
            parts.append(t("{seconds} s", seconds=seconds))
        keys = t("? rules") if self.board.view.policy.help == "never" else t("? rules, h hint")
        self._title.update(Text(" · ".join([*parts, sitting.status() or keys])))

    def _describe(self) -> None:
        board, view = self.board, self.board.view
        self._show_title()
        for place, seat in (("far", other(board.near)), ("near", board.near)):
            arrow = "▶ " if seat == view.turn and not view.over else "  "
            head = f"{arrow}{view.scores[seat]:>3}  {view.seats[seat].name}"
            text = Text.assemble((head, f"bold {SEAT_COLOURS[seat]}"), "\n  ", board.summary(seat))
            self._side[place].update(text)
        news = [*self._news]
        prompt = Text(describe_ending(self._sitting.table), "bold") if view.over else None
        if self._resigning:
            prompt = Text(t("Press x again to resign."), "bold")
        self._side["prompt"].update(prompt or board.prompt())
        lines = (Text(line, "" if line is news[-1] else FAINT) for line in news)
        self._side["news"].update(Text("\n").join(lines))
