"""The six rivals: characters who play both games, each with a style that can be exploited.

How each one plays is in the `bots` module of each game, and is measured in docs/rivals.md.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Generic, TypeVar

from dicearena.bots import BuiltInBot, Cost
from dicearena.language import mark

_Chooser = TypeVar("_Chooser")

RIVALS: Mapping[str, str] = MappingProxyType(
    {
        "pip": mark("Pip"),
        "bram": mark("Bram"),
        "trinket": mark("Trinket"),
        "tally": mark("Tally"),
        "sorrel": mark("Sorrel"),
        "vesper": mark("Vesper"),
    }
)
"""Each rival's name by its id, weakest first."""


@dataclass(frozen=True, slots=True)
class Style(Generic[_Chooser]):
    """How a rival plays one game. Both texts are marked for the catalogue."""

    choose: _Chooser
    cost: Cost
    description: str
    lesson: str
    """What beating this rival teaches, in one sentence."""


def as_bots(styles: Mapping[str, Style[_Chooser]]) -> dict[str, BuiltInBot[_Chooser]]:
    return {
        rival: BuiltInBot(RIVALS[rival], style.description, style.choose, style.cost)
        for rival, style in styles.items()
    }
