"""A bot of your own, named as FILE.py:FUNCTION. Only commands load one, and never a server."""

import importlib.util
import operator
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from dicearena.errors import DiceArenaError, IllegalMoveError, quoted
from dicearena.records import GameName


class BotError(DiceArenaError):
    code = "bot_failed"


@dataclass(frozen=True)
class FileBot:
    """Called as the function is. It pickles by name, so each process loads the file for itself."""

    game: GameName
    file: Path
    function: str

    @property
    def __name__(self) -> str:
        return self.function

    def __str__(self) -> str:
        return f"{self.file}:{self.function}"

    def __call__(self, *arguments: Any) -> Any:
        function = self.load()
        with _running(self.file):
            answer = function(*arguments)
        try:
            check = _check_column if self.game == "knucklebones" else _check_shot
            return check(answer, *arguments)
        except (IllegalMoveError, TypeError, ValueError) as error:
            code = getattr(function, "__code__", None)
            own = code and code.co_filename == str(self.file)
            place = _place(self.file, code.co_firstlineno if code and own else None)
            what = f"{self.function} returned {reprlib.repr(answer)}"
            raise BotError(f"{place}: {what}, but {error}", code="illegal_move") from None

    def load(self) -> Callable[..., Any]:
        function = _names_in(self.file).get(self.function)
        if not callable(function):
            raise BotError(
                f"{_place(self.file)} has no function {quoted(self.function)}", code="unknown_bot"
            )
        return function  # type: ignore[no-any-return]


def read_bot(game: GameName, typed: str) -> str | FileBot:
    """A function in a file, which is loaded now; or else the name of a level."""
    file, _, function = typed.rpartition(":")
    if typed.lower().endswith(".py"):
        raise BotError(f"name the function too, as in {typed}:choose", code="unknown_bot")
    if not file:
        return typed.lower()
    bot = FileBot(game, Path(file).expanduser().absolute(), function)
    bot.load()
    return bot


@cache
def _names_in(file: Path) -> dict[str, Any]:
    spec = importlib.util.spec_from_file_location(f"bot_{abs(hash(file))}", file)
    if not (file.is_file() and spec and spec.loader):
        raise BotError(f"there is no Python file {_place(file)}", code="unreadable_file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(file.parent))  # It may import its neighbours.
    with _running(file):
        spec.loader.exec_module(module)
    return vars(module)


@contextmanager
def _running(file: Path) -> Iterator[None]:
    """What it prints goes to standard error, and so cannot spoil --json."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        cause = str(error)
        if isinstance(error, SyntaxError) and error.filename == str(file):
            lines, cause = [error.lineno], error.msg
        cause = ": ".join(filter(None, [type(error).__name__, " ".join(cause.split())]))
        raise BotError(f"{_place(file, lines[-1] if lines else None)}: {cause}") from None


def _place(file: Path, line: int | None = None) -> str:
    shown = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
    return f"{shown}, line {line}" if line else str(shown)


def _check_column(answer: Any, state: Any, die: int, _: object) -> int:
    if not hasattr(type(answer), "__index__"):
        raise TypeError("a bot must return a column, 0 to 2")
    return int(state.place(die, operator.index(answer)).column)


def _check_shot(answer: Any, game: Any, _: object) -> Any:
    from dicearena.highdice.selfplay import Aim, Choice

    if game.fallen and isinstance(answer, Choice):
        game.settle(answer.die)
        return Choice(int(answer.die), bool(answer.gamble))
    if game.fallen or not isinstance(answer, Aim):
        raise TypeError("a bot must return a Choice while a die has fallen, and otherwise an Aim")
    edge = None if answer.edge is None else float(answer.edge)
    aim = Aim(float(answer.angle), float(answer.power), edge)
    game.check_flick(aim)
    return aim
