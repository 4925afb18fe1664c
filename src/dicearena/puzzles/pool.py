"""The pool of puzzles, and its file, which the web app reads too.

The file is JSON. `days` has five puzzles for each day from `first_day` on, `by_theme` has
Knucklebones puzzles that are no day's, and `choices` has those of High Dice. A puzzle is one
string, with its chances in thousandths:

    414/./66:5/33/. 3 ,702,611 2 db

is a position, the die, the chance after each column (nothing where it is full), the difficulty, and
the first letter of each theme.

    5:3 4 build|520,610|3|out diamond,keep diamond,miss,…,out build,keep build

is a name for the position, the chances after keeping and gambling, the difficulty, and the game so
far. Its last move keeps the die in question, whether or not that is best.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal, get_args

FILE = Path(__file__).with_name("pool.json")
LEAD = 0.03
"""The least by which a puzzle's answer beats every other."""
DIFFICULTIES = (1, 2, 3, 4, 5)

Theme = Literal["destroy-or-build", "blocking", "ending"]
THEMES: tuple[Theme, ...] = get_args(Theme)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Where does this die go?"""

    position: str
    die: int
    columns: tuple[float | None, ...]
    """The mover's equity after each column, None where it is full."""
    difficulty: int
    themes: tuple[Theme, ...]

    @property
    def best(self) -> int:
        return self.columns.index(max(chance or 0 for chance in self.columns))

    @classmethod
    def read(cls, line: str) -> "Puzzle":
        position, die, columns, difficulty, *letters = line.split()
        themes = tuple(theme for theme in THEMES if theme[0] in "".join(letters))
        chances = tuple(int(each) / 1000 if each else None for each in columns.split(","))
        return cls(position, int(die), chances, int(difficulty), themes)

    def write(self) -> str:
        letters = "".join(theme[0] for theme in self.themes)
        chances = _thousandths(self.columns)
        return f"{self.position} {self.die} {chances} {self.difficulty} {letters}".strip()


@dataclass(frozen=True, slots=True)
class Choice:
    """Keep the one fallen die, or gamble it?"""

    name: str
    keep: float
    gamble: float
    difficulty: int
    moves: tuple[str, ...]

    @property
    def record(self) -> str:
        return "\n".join(["game: highdice", "", *self.moves, ""])

    @classmethod
    def read(cls, line: str) -> "Choice":
        name, odds, difficulty, moves = line.split("|")
        keep, gamble = (int(each) / 1000 for each in odds.split(","))
        return cls(name, keep, gamble, int(difficulty), tuple(moves.split(",")))

    def write(self) -> str:
        odds = _thousandths([self.keep, self.gamble])
        return f"{self.name}|{odds}|{self.difficulty}|{','.join(self.moves)}"


@dataclass(frozen=True, slots=True)
class Pool:
    first_day: date
    exact: bool
    """Whether the solved table gave the Knucklebones chances."""
    days: tuple[tuple[Puzzle, ...], ...]
    by_theme: tuple[Puzzle, ...]
    choices: tuple[Choice, ...]

    def on(self, day: date) -> tuple[Puzzle, ...]:
        """The puzzles of any day, easiest first. The pool wraps both ways."""
        return self.days[(day - self.first_day).days % len(self.days)]

    def save(self, path: Path) -> None:
        stored = {
            "first_day": self.first_day.isoformat(),
            "exact": self.exact,
            "days": [[puzzle.write() for puzzle in day] for day in self.days],
            "by_theme": [puzzle.write() for puzzle in self.by_theme],
            "choices": [choice.write() for choice in self.choices],
        }
        path.write_bytes(json.dumps(stored, separators=(",", ":")).encode() + b"\n")


def load(path: Path = FILE) -> Pool:
    stored = json.loads(path.read_bytes())
    return Pool(
        first_day=date.fromisoformat(stored["first_day"]),
        exact=stored["exact"],
        days=tuple(tuple(map(Puzzle.read, day)) for day in stored["days"]),
        by_theme=tuple(map(Puzzle.read, stored["by_theme"])),
        choices=tuple(map(Choice.read, stored["choices"])),
    )


def _thousandths(chances: Iterable[float | None]) -> str:
    return ",".join("" if chance is None else str(round(1000 * chance)) for chance in chances)
