"""Steps that have been decided, and are not stored yet."""

import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from dicearena.hosting.steps import Step, replay
from dicearena.hosting.store import Logged, Write
from dicearena.sides import Seat
from dicearena.tables import referee
from dicearena.tables.chance import SECRET_BYTES
from dicearena.tables.events import Event, Joined, Opened
from dicearena.tables.setup import Setup
from dicearena.tables.table import Table

LEASE_SECONDS = 2.0
"""The host that stored a move lets the bot answer. If it is silent for this long, any host does."""


@dataclass(slots=True)
class Draft:
    steps: Sequence[Step]
    token_hashes: Mapping[Seat, str] = field(default_factory=dict)

    @classmethod
    def following(
        cls, table: Table, events: Iterable[Event], token_hashes: Mapping[Seat, str] | None = None
    ) -> Self:
        now = time.time()
        return cls(list(replay(table, ((now, event) for event in events))), token_hashes or {})

    @classmethod
    def carried_on(cls, table: Table, *events: Event) -> Self:
        """These events, and all that follows by itself."""
        now = time.time()
        return cls([Step(now, *step) for step in referee.unfold(table, events, now)])

    @classmethod
    def opening(
        cls, table_id: str, setup: Setup, token_hashes: Mapping[Seat, str], *then: Event
    ) -> Self:
        """A new table with a new secret, these events, and all that follows by itself."""
        now, opened = time.time(), Opened(setup)
        table = Table.open(table_id, secrets.token_bytes(SECRET_BYTES), opened, now)
        rest = cls.carried_on(table, *then)
        return cls([Step(now, opened, table), *rest.steps], token_hashes)

    def write(self) -> Write:
        table, new = self.steps[-1].table, isinstance(self.steps[0].event, Opened)
        return Write(
            table.id,
            [Logged(step.table.version, step.at, step.event) for step in self.steps],
            over=table.over,
            due_at=table.moved_at + LEASE_SECONDS if table.bot_on_turn else table.deadline,
            token_hashes=self.token_hashes,
            secret=table.chance.secret if new else None,
            milestone=table if any(table.setup.profiles) and self._seats_or_ends() else None,
        )

    def _seats_or_ends(self) -> bool:
        table = self.steps[-1].table
        ends = table.over and table.moved >= self.steps[0].table.version
        return ends or any(isinstance(step.event, Opened | Joined) for step in self.steps)
