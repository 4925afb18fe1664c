"""What the bots of both games have in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

from dicearena.errors import DiceArenaError, quoted
from dicearena.language import t

_Chooser = TypeVar("_Chooser")


class Cost(Enum):
    """How much work a move takes, which decides where a host runs it."""

    INSTANT = auto()
    """Less than it takes to wake another thread."""
    ENGINE = auto()
    """A millisecond or so of the Knucklebones engine."""
    ODDS = auto()
    """Up to a tenth of a second of High Dice odds."""
    SEARCH = auto()
    """Dozens of shots, tried on the physics."""
    LONG_SEARCH = auto()


@dataclass(frozen=True, slots=True)
class BuiltInBot(Generic[_Chooser]):
    name: str
    """What players call it. This and `description` are marked for the catalogue."""
    description: str
    choose: _Chooser
    cost: Cost


def find_bot(bots: Mapping[str, BuiltInBot[_Chooser]], level: str) -> BuiltInBot[_Chooser]:
    if level not in bots:
        message = t(
            "no bot is called {level}: choose {levels}", level=quoted(level), levels=", ".join(bots)
        )
        raise DiceArenaError(message, code="unknown_bot")
    return bots[level]
