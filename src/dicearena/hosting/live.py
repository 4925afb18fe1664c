"""One table in memory: its last step, and who follows it."""

import asyncio
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace

from dicearena.hosting.steps import Step
from dicearena.sides import Seat
from dicearena.tables.events import Renamed
from dicearena.tables.table import Table

FOLLOWER_BACKLOG = 256
"""Whoever leaves this many updates unread is dropped."""
_CHECKPOINT_EVERY = 32
_RECENT_STEPS = 2


@dataclass(slots=True)
class News:
    """Steps that were stored together."""

    steps: list[Step]
    written: dict[Hashable, bytes] = field(default_factory=dict)
    """The steps as encoded bytes, by language and format, shared between followers."""


Follower = Callable[[News | None], object]
"""It must neither wait nor raise. None says that the table is gone, or has gone back in time."""


@dataclass(eq=False)
class Live:
    step: Step
    token_hashes: dict[Seat, str] = field(default_factory=dict)
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    followers: set[Follower] = field(default_factory=set)
    checkpoints: list[Table] = field(default_factory=list)
    """Earlier states at even distances, from which a client's missed events are replayed."""
    earlier: list[Step] = field(default_factory=list)
    """The few steps before the last, for a client that is only just behind."""

    @property
    def table(self) -> Table:
        return self.step.table

    def advance(self, steps: Iterable[Step]) -> None:
        """Take in the steps that are new, and tell the followers."""
        new = []
        for step in steps:
            if step.table.version != self.table.version + 1:
                continue
            self.earlier, self.step = [*self.earlier[1 - _RECENT_STEPS :], self.step], step
            if isinstance(step.event, Renamed):
                self.earlier = []
                self.checkpoints = [_renamed(table, step.event) for table in self.checkpoints]
            if step.table.version % _CHECKPOINT_EVERY == 0:
                self.checkpoints.append(step.table)
            new.append(step)
        if new:
            self.tell(News(new))

    def tell(self, news: News | None) -> None:
        for follower in list(self.followers):
            follower(news)

    def checkpoint_by(self, version: int) -> Table | None:
        """The latest checkpoint at or before that version."""
        count = min(version // _CHECKPOINT_EVERY, len(self.checkpoints))
        return self.checkpoints[count - 1] if count else None


def _renamed(table: Table, event: Renamed) -> Table:
    """A name that the host has removed must not come back in the views of earlier events."""
    return replace(table.apply(event, table.moved_at), version=table.version)
