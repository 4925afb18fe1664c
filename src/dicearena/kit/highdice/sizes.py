"""Every measure of the High Dice set: the simulated table, scaled to the chosen die."""

import math
from dataclasses import dataclass

from dicearena.highdice.geometry import GEOMETRY
from dicearena.kit.options import Options


@dataclass(frozen=True, slots=True)
class Sizes:
    options: Options
    area: float
    height: float
    puck_radius: float
    puck_height: float
    edge_depth: float

    @classmethod
    def simulated(cls, options: Options) -> "Sizes":
        table = GEOMETRY
        lengths = table.area, table.height, table.puck_radius, table.puck_height, table.edge_depth
        return cls(options, *(length * options.die / table.die for length in lengths))

    @property
    def across(self) -> int:
        """The number of tiles along a side of the area."""
        return math.ceil(self.area / self.options.room)

    @property
    def tile(self) -> float:
        return self.area / self.across
