"""Play in plain lines: for a pipe, and for a screen reader."""

import asyncio
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from dicearena.cli.terminal.line_words import describe, help_for, question, read_action
from dicearena.cli.terminal.narration import describe_ending, describe_refusal, narrate
from dicearena.cli.terminal.sitting import Sitting
from dicearena.cli.terminal.teaching import review_of, rules_of
from dicearena.errors import DiceArenaError
from dicearena.language import t, tn
from dicearena.tables.refusals import ConflictError, UnavailableError
from dicearena.tables.showing import view_of

_LONGEST_LINE = 10_000


def play_in_lines(runner: asyncio.Runner, sitting: Sitting) -> bool:
    """Until the game ends, or the input does. Says whether the ending was told."""
    return _Dialogue(runner, sitting).run()


class _Dialogue:
    def __init__(self, runner: asyncio.Runner, sitting: Sitting) -> None:
        self._run, self._sitting = runner.run, sitting
        self._status = ""
        self._reading: asyncio.Future[str] | None = None

    def run(self) -> bool:
        sitting, described, asked = self._sitting, 0, False
        self._run(self._tell_news())
        while not sitting.table.over:
            if not sitting.on_turn:
                self._run(sitting.change())
            else:
                if described != sitting.table.moved:
                    described, asked = sitting.table.moved, False
                    print(*describe(view_of(sitting.table)), sep="\n")
                if not asked:
                    self._ask()
                line = (
                    self._run(self._line_or_news())
                    if sitting.remote
                    else sys.stdin.readline(_LONGEST_LINE)
                )
                asked = line is None
                if line is not None and not self._obey(line):
                    return False
            self._run(self._tell_news())
        if not sitting.table.called_off:
            print(t("Review: {verdict}", verdict=self._run(review_of(sitting.table)).verdict))
        print(describe_ending(sitting.table))
        return True

    def _ask(self) -> None:
        if (seconds := self._sitting.seconds_left()) is not None:
            print(tn("You have {count} second.", "You have {count} seconds.", seconds))
        print(question(view_of(self._sitting.table)), flush=True)

    def _obey(self, line: str) -> bool:
        """Says whether to go on."""
        sitting, view = self._sitting, view_of(self._sitting.table)
        if len(line) >= _LONGEST_LINE:
            message = t(
                "standard input has a line too long to be a move. The game is saved: go on with "
                "--continue"
            )
            raise DiceArenaError(message, code="line_too_long")
        words = line.lower().strip("\ufeff").split()
        if not line or words in (["q"], ["quit"]):
            return False
        try:
            match words:
                case ["help" | "?" | "h"]:
                    print(*help_for(view), sep="\n")
                case ["rules"]:
                    print(*(rule.plain for rule in rules_of(view.game)), sep="\n")
                case ["board"]:
                    print(*describe(view), sep="\n")
                case ["hint" | "coach"]:
                    print(self._run(sitting.advice()))
                case _:
                    self._run(sitting.act(read_action(view, words)))
        except UnavailableError:
            raise
        except DiceArenaError as error:
            stale = isinstance(error, ConflictError) and error.code == "stale_version"
            print(
                t("The game has moved on in another window.") if stale else describe_refusal(error)
            )
        return True

    async def _tell_news(self) -> None:
        async for step in self._sitting.news():
            for sentence in narrate(step):
                print(sentence, flush=True)
        before, self._status = self._status, self._sitting.status()
        if self._status and self._status != before:
            print(self._status, flush=True)

    async def _line_or_news(self) -> str | None:
        """The connection must live while a player thinks, so the line is read in a thread."""
        self._reading = self._reading or _in_daemon(_read_unbuffered)
        change = asyncio.ensure_future(self._sitting.change())
        either: list[asyncio.Future[Any]] = [self._reading, change]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        change.cancel()
        if not self._reading.done():
            return None
        line, self._reading = self._reading.result(), None
        return line


def _read_unbuffered() -> str:
    """A thread that waits in the buffered reader would hold its lock as Python exits."""
    raw = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    return raw.readline(_LONGEST_LINE).decode(sys.stdin.encoding, "replace")


def _in_daemon(read: Callable[[], str]) -> asyncio.Future[str]:
    loop = asyncio.get_running_loop()
    done: asyncio.Future[str] = loop.create_future()

    def run() -> None:
        line = ""
        with suppress(OSError):
            line = read()
        with suppress(RuntimeError):  # The game has ended meanwhile.
            loop.call_soon_threadsafe(done.set_result, line)

    threading.Thread(target=run, daemon=True).start()
    return done
