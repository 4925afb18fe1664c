"""One table in memory: its last step, and who follows it."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from dicearena.hosting.steps import Step
from dicearena.sides import Seat
from dicearena.tables.events import Renamed
from dicearena.tables.table import Table

FOLLOWER_BACKLOG = 256
_CHECKPOINT_EVERY = 32


@dataclass(eq=False)
class Live:
    step: Step
    token_hashes: dict[Seat, str] = field(default_factory=dict)
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    followers: set[asyncio.Queue[Step | None]] = field(default_factory=set)
    """None in a queue ends it."""
    checkpoints: list[Table] = field(default_factory=list)
    """Earlier states at even distances, from which a client's missed events are replayed."""

    @property
    def table(self) -> Table:
        return self.step.table

    def advance(self, steps: Iterable[Step]) -> None:
        """Take in the steps that are new, and tell the followers."""
        for step in steps:
            if step.table.version != self.table.version + 1:
                continue
            self.step = step
            if isinstance(step.event, Renamed):
                self.checkpoints = [_renamed(table, step.event) for table in self.checkpoints]
            if step.table.version % _CHECKPOINT_EVERY == 0:
                self.checkpoints.append(step.table)
            for follower in list(self.followers):
                if follower.qsize() >= FOLLOWER_BACKLOG:
                    self.drop(follower)
                else:
                    follower.put_nowait(step)

    def checkpoint_by(self, version: int) -> Table | None:
        """The last state that is kept of that version or before."""
        count = min(version // _CHECKPOINT_EVERY, len(self.checkpoints))
        return self.checkpoints[count - 1] if count else None

    def drop(self, follower: asyncio.Queue[Step | None]) -> None:
        self.followers.remove(follower)
        while not follower.empty():
            follower.get_nowait()
        follower.put_nowait(None)


def _renamed(table: Table, event: Renamed) -> Table:
    """A name that the host has removed must not come back in the views of earlier events."""
    return replace(table.apply(event, table.moved_at), version=table.version)
