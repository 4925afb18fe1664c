"""What a world does, whichever build of Rapier runs it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Literal

from dicearena.physics.bodies import Block, Body
from dicearena.physics.motion import Pose

Kind = Literal["die", "puck", "area", "table", "wall"]
Knock = tuple[int, Kind, float]
Owner = tuple[int | None, Kind]
"""Whose a collider is: a body's id, or None for a block, and its kind."""


class BaseWorld(ABC):
    """Fixed blocks and moving bodies. The same start repeats bit for bit on one machine.

    A `rough` world is cheaper and a little less true: it is for trying shots.
    Only a world that is `heard` reports its knocks.
    """

    @abstractmethod
    def __init__(
        self,
        blocks: Iterable[Block],
        bodies: Iterable[Body],
        *,
        rough: bool = False,
        heard: bool = False,
    ) -> None: ...

    @abstractmethod
    def advance(self, frames: int = 1) -> None: ...

    @abstractmethod
    def awake(self) -> list[int]:
        """After `advance`: the bodies that have not yet lain still for long enough to sleep."""

    @abstractmethod
    def is_moving(self, body: int) -> bool:
        """After `advance`: whether a body moves enough to be seen. That ends before it sleeps."""

    @abstractmethod
    def pose(self, body: int) -> Pose: ...

    @abstractmethod
    def poses(self) -> dict[int, Pose]: ...

    @abstractmethod
    def damp(self, body: int, rate: float) -> None:
        """From now on the body loses its speed and spin at `rate` a second."""

    @abstractmethod
    def remove(self, body: int) -> None:
        """Lift a body out, and wake whatever leant on it."""

    @abstractmethod
    def knocks(self) -> Iterator[Knock]:
        """Each knock since the last call: the body, what it met, and the impulse in g cm/s."""


def knock(first: Owner, second: Owner, impulse: float) -> Knock:
    """The knock between two colliders, of which at least one is a body's."""
    body, against = (second[0], first[1]) if first[0] is None else (first[0], second[1])
    assert body is not None
    return body, against, impulse
