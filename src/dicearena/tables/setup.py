"""What is settled before a game begins."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from dicearena.errors import quoted
from dicearena.highdice import bots as highdice_bots
from dicearena.highdice.rules import HouseRule
from dicearena.knucklebones import bots as knucklebones_bots
from dicearena.records.names import is_blank
from dicearena.records.record import DEFAULT_PLAYERS, GameName
from dicearena.tables.refusals import SetupError

SEATS = (0, 1)
HUMAN, INVITE, BOT = "human", "invite", "bot:"
MAX_NAME = 40
LEVELS: Mapping[GameName, Mapping[str, str]] = {
    "knucklebones": knucklebones_bots.LEVELS,
    "highdice": highdice_bots.LEVELS,
}

Mode = Literal["normal", "practice", "entered", "tutorial"]
"""At a `practice` table a shot can be tried again. At an `entered` one the dice are real, and in a
`tutorial` they follow a script."""


@dataclass(frozen=True, slots=True)
class Setup:
    """Stored in the log: add fields with defaults only."""

    game: GameName
    seats: tuple[str, str]
    """Each `human`, `invite` or `bot:LEVEL`."""
    names: tuple[str, str]
    mode: Mode = "normal"
    house_rules: tuple[HouseRule, ...] = ()
    clock: int | None = None
    """Seconds for a move."""
    starter: int | None = None
    """The seat that starts, or None to draw lots."""
    best_of: int = 1
    wins: tuple[int, int] = (0, 0)
    """The games of this series that each seat has won before this one."""
    utc_offset: int = 0
    """Minutes east of UTC where the table was created, for the date in its record."""

    @property
    def online(self) -> bool:
        return INVITE in self.seats

    @property
    def simulated(self) -> bool:
        return self.game == "highdice" and self.mode != "entered"

    @property
    def drawn(self) -> bool:
        """Whether the dice come from the table's secret, so that they can be checked."""
        return self.mode in ("normal", "practice")

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if self.level(seat) is None)

    def level(self, seat: int) -> str | None:
        """The level of the bot in that seat, or None for a person."""
        kind = self.seats[seat]
        return kind.removeprefix(BOT) if kind.startswith(BOT) else None


def seat_names(seats: Sequence[str], given: Sequence[str | None] = ()) -> tuple[str, str]:
    """The names as typed, with a default for each that is missing or blank."""
    names = [
        clean_name(given[seat] if seat < len(given) else None)
        or (f"{kind.removeprefix(BOT).title()} bot" if kind.startswith(BOT) else default)
        for seat, (kind, default) in enumerate(zip(seats, DEFAULT_PLAYERS, strict=True))
    ]
    return names[0], names[1]


def clean_name(name: str | None) -> str | None:
    """The name as typed, or None if it is blank. One that no record could hold is refused."""
    if not name or is_blank(name):
        return None
    if len(name) > MAX_NAME:
        raise SetupError(f"a name has at most {MAX_NAME} characters, not {len(name)}")
    if "\ufeff" in name or {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, name)):
        raise SetupError("a name is one line of text, with no control characters")
    return name


def check_setup(setup: Setup) -> None:
    levels = LEVELS[setup.game]
    kinds = [HUMAN, INVITE, *(BOT + level for level in levels)]
    for kind in setup.seats:
        if kind not in kinds:
            raise SetupError(f"{quoted(kind)} is not a seat: choose {', '.join(kinds)}")
    if setup.house_rules and setup.game != "highdice":
        raise SetupError("Knucklebones has no house rules")
    if setup.mode == "entered" and setup.seats != (HUMAN, HUMAN):
        raise SetupError("a table with real dice has two human seats")
    if setup.mode == "practice" and (setup.game != "highdice" or setup.online):
        raise SetupError("a practice table is for High Dice, on one device")
    if setup.mode == "tutorial" and (setup.seats[0] != HUMAN or not setup.level(1)):
        raise SetupError("a tutorial has a human in seat 0, and a bot as the tutor in seat 1")
    if setup.mode == "tutorial" and setup.house_rules:
        raise SetupError("a tutorial has no house rules")
    if setup.mode != "normal" and setup.clock:
        raise SetupError("only a normal table has a clock")
