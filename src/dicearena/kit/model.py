"""A set as solids, and the ways they stand together. Z is up, and the bed or table is at z = 0."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray

from dicearena.kit.shapes import fused

PLAYER_COLOURS = ("#eda428", "#58b2e0")
BONE = "#efe6d2"
WOOD = "#6b4630"
INK = "#2b211b"
FELT = "#478062"


class Body(NamedTuple):
    """A piece of a part that a multi-colour printer gives a filament of its own."""

    name: str
    solid: Manifold


@dataclass(frozen=True)
class Part:
    """One solid, lying as it prints. With a `count` of 0 it is shown but not printed.

    Plates and pictures both take their colours from `coats`, so they cannot disagree.
    """

    name: str
    title: str
    count: int
    note: str
    solid: Manifold
    marks: tuple[Body, ...] = ()
    """The pieces of `solid` that have the second colour."""
    colours: tuple[tuple[str, str], ...] = ((BONE, INK),)
    """The first and second colour of each copy, in turn."""
    infill: float = 0.15
    changes_filament: bool = False
    """Whether all `marks` lie above one height, so that one nozzle gives both colours."""

    @property
    def size(self) -> tuple[float, float, float]:
        x0, y0, z0, x1, y1, z1 = self.solid.bounding_box()
        return x1 - x0, y1 - y0, z1 - z0

    @property
    def alone(self) -> "Placed":
        return Placed(self)

    def coats(self, copy: int) -> list[tuple[Body, str]]:
        """Bodies that add up to `solid`, each with its colour."""
        first, second = self.colours[copy % len(self.colours)]
        return [(self._rest, first), *((mark, second) for mark in self.marks)]

    @cached_property
    def _rest(self) -> Body:
        rest = self.solid - fused(mark.solid for mark in self.marks) if self.marks else self.solid
        return Body(self.name, rest)


@dataclass(frozen=True, slots=True)
class Placed:
    """A copy of a part, turned by degrees about X, then Y, then Z, and then moved to `at`."""

    part: Part
    at: tuple[float, float, float] = (0, 0, 0)
    turn: tuple[float, float, float] = (0, 0, 0)
    copy: int = 0

    def moved(self, x: float = 0, y: float = 0, z: float = 0, spin: float = 0) -> "Placed":
        """Spun about the scene's Z axis, and then moved."""
        at = _rotation(2, spin) @ self.at + (x, y, z)
        about_x, about_y, about_z = self.turn
        return replace(self, at=tuple(at.tolist()), turn=(about_x, about_y, about_z + spin))

    def upside_down(self) -> "Placed":
        """With the scene turned over about its X axis."""
        (x, y, z), (about_x, about_y, about_z) = self.at, self.turn
        return replace(self, at=(x, -y, -z), turn=(about_x + 180, -about_y, -about_z))

    def standing_at(self, x: float, y: float, z: float) -> "Placed":
        """For a part turned by right angles: the middle of its underside at this point."""
        bounds = np.reshape(self.part.solid.bounding_box(), (2, 3)) @ self.matrix[:, :3].T
        middle = bounds.mean(axis=0)
        return replace(self, at=(x - middle[0], y - middle[1], z - bounds[:, 2].min()))

    @property
    def coats(self) -> list[tuple[Manifold, str]]:
        """The solids to draw, each with its colour."""
        return [(body.solid, colour) for body, colour in self.part.coats(self.copy)]

    @property
    def matrix(self) -> NDArray[np.float64]:
        """The 3 × 4 transform from the part's frame to the scene's."""
        x, y, z = (_rotation(axis, degrees) for axis, degrees in enumerate(self.turn))
        return np.column_stack([z @ y @ x, self.at])


@dataclass(frozen=True, slots=True)
class Model:
    title: str
    parts: tuple[Part, ...]
    """What is printed."""
    fit_test: Part
    fit_advice: tuple[str, ...]
    """What to look for in the fit test, and which option to set."""
    in_play: tuple[Placed, ...]
    apart: tuple[Placed, ...]
    """The assembly, with its parts drawn away from one another."""
    buy: tuple[str, ...]
    steps: tuple[str, ...]
    paper_files: Callable[[str], dict[str, bytes]]
    """Makes the templates and cards, given the start of their names."""


def _rotation(axis: int, degrees: float) -> NDArray[np.float64]:
    cos, sin = np.round([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))], 15)
    plane = [(axis + 1) % 3, (axis + 2) % 3]
    matrix = np.eye(3)
    matrix[np.ix_(plane, plane)] = [[cos, -sin], [sin, cos]]
    return matrix
