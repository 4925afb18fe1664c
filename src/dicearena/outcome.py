"""How a game of either kind is won."""

from dataclasses import dataclass
from typing import Literal

from dicearena.sides import Player

ForfeitReason = Literal["resign", "timeout"]


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A game that ended early: `loser` resigned or ran out of time."""

    reason: ForfeitReason
    loser: Player

    @property
    def deed(self) -> str:
        """What the loser did, in English, for library users. The app words `reason` itself."""
        return "resigned" if self.reason == "resign" else "ran out of time"


def leader(scores: tuple[int, int]) -> Player | None:
    """The player with the higher total. Equal totals are a draw: None."""
    return None if scores[0] == scores[1] else Player(int(scores[1] > scores[0]))
