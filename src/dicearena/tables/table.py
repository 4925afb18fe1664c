"""A table is what its events add up to."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from dicearena.highdice.events import Flicked, Settled
from dicearena.sides import SEATS, Seat, other, seat_of
from dicearena.tables import events
from dicearena.tables.chance import Chance, Entropy
from dicearena.tables.clock import ABSENCE_SECONDS, Clock
from dicearena.tables.copying import changed
from dicearena.tables.games import new_play
from dicearena.tables.history import History
from dicearena.tables.occupants import Bot, Person
from dicearena.tables.plays.highdice_daily import DailyHighDice
from dicearena.tables.plays.protocol import Play
from dicearena.tables.setup import Setup
from dicearena.tables.views import Series

_MOVES = (events.Placed, events.Knocked, Flicked, Settled)
_UNDOABLE = {
    "never": (),
    "placements": (events.Placed,),
    "shots": (Flicked,),
    "entries": (events.Placed, events.Knocked, Settled),
}


class UndoPoint(NamedTuple):
    version: int
    play: Play


class Remark(NamedTuple):
    said: events.Said
    moved: int
    """The table's `moved` at the time."""


@dataclass(frozen=True)
class Table:
    id: str
    chance: Chance
    setup: Setup
    opened: float
    play: Play
    free_seats: tuple[Seat, ...]
    version: int = 1
    moved: int = 1
    """The last version that changed the game. Later events, such as offers, make no move stale."""
    moved_at: float = 0.0
    clock: Clock = field(default_factory=Clock)
    started: events.Started | None = None
    movers: frozenset[Seat] = frozenset()
    """The seats that have made a move."""
    next_draw: int = 0
    """The first draw that was never made, moves taken back included."""
    undoable: History[UndoPoint] = field(default_factory=History)
    undone_to: int | None = None
    """Just after an undo: the version that play has gone back to."""
    helped: bool = False
    forfeit: events.Forfeited | None = None
    called_off: events.CalledOff | None = None
    rematch_offers: tuple[Seat, ...] = ()
    rematch: str | None = None
    remarks: tuple[Remark, ...] = ()

    @classmethod
    def open(cls, table_id: str, secret: bytes, event: events.Opened, at: float) -> Table:
        setup = event.setup
        free = tuple(seat for seat in SEATS if setup.seats[seat] == Person.INVITE)
        play = DailyHighDice(frozenset(), day=setup.day) if setup.day else new_play(setup)
        return cls(table_id, Chance(secret), setup, at, play, free)

    def apply(self, event: events.Event, at: float) -> Table:
        if isinstance(event, events.PlayEvent):
            return self._played(event, at)
        version = self.version + 1
        match event:
            case events.Opened():
                raise TypeError("a table opens once")
            case events.Joined():
                setup = self.setup.seating(event.seat, event.name, event.profile)
                free = tuple(seat for seat in self.free_seats if seat != event.seat)
                return replace(self, version=version, setup=setup, free_seats=free)
            case events.Seeded():
                added = (*self.chance.entropies, Entropy(event.seat, event.since, event.entropy))
                return replace(self, version=version, chance=replace(self.chance, entropies=added))
            case events.Helped():
                return replace(self, version=version, helped=True)
            case events.RematchOffered():
                offers = (*self.rematch_offers, event.seat)
                return replace(self, version=version, rematch_offers=offers)
            case events.RematchWithdrawn():
                offers = tuple(seat for seat in self.rematch_offers if seat != event.seat)
                return replace(self, version=version, rematch_offers=offers)
            case events.Rematched():
                return replace(self, version=version, rematch=event.table)
            case events.Renamed():
                setup = self.setup.seating(event.seat, event.name, self.setup.profiles[event.seat])
                return replace(self, version=version, setup=setup)
            case events.Said():
                remarks = (*self.remarks, Remark(event, self.moved))
                return replace(self, version=version, remarks=remarks)
            case events.ClockExtended():
                return replace(self, version=version, clock=self.clock.extended(event))
            case events.CalledOff():
                return self._moved(event, at, called_off=event)
            case events.Forfeited():
                return self._moved(event, at, forfeit=event)
            case events.Undone():
                return self._undone(event, at)

    def _moved(self, event: events.Event, at: float, **changes: Any) -> Table:
        version, actor = self.version + 1, event.seat if isinstance(event, _MOVES) else None
        if actor is not None and actor not in self.movers:
            changes["movers"] = self.movers | {actor}
        if self.setup.clock:
            changes["clock"] = self.clock.after(event, at, self.setup, actor)
        if self.undone_to is not None:
            changes.setdefault("undone_to", None)
        return changed(self, version=version, moved=version, moved_at=at, **changes)

    def _played(self, event: events.PlayEvent, at: float) -> Table:
        play = self.play.apply(event)
        changes: dict[str, Any] = {"play": play, "next_draw": max(self.next_draw, play.draws + 1)}
        if isinstance(event, _UNDOABLE[self.setup.policy.undo]) and not self.bot_on_turn:
            changes["undoable"] = self.undoable.adding(UndoPoint(self.version, self.play))
        if isinstance(event, events.Started):
            changes["started"] = event
        return self._moved(event, at, **changes)

    def _undone(self, event: events.Undone, at: float) -> Table:
        if self.forfeit:
            return self._moved(event, at, forfeit=None, undone_to=self.moved - 1)
        return self._moved(
            event,
            at,
            play=self.undoable.last.play,
            undone_to=self.undoable.last.version,
            undoable=self.undoable.earlier,
            helped=self.helped or self.setup.policy.undo != "entries",
        )

    @property
    def can_undo(self) -> bool:
        # The end reveals the secret, and with it every roll to come. Real dice have none, and
        # at a practice table nothing is at stake.
        match self.setup.policy.undo:
            case "never":
                return False
            case "entries":
                return bool(self.undoable or self.forfeit) and not self.rematch
            case "shots":
                return bool(self.undoable) and not (self.forfeit or self.rematch)
        return bool(self.undoable) and not self.over

    @property
    def over(self) -> bool:
        return self.forfeit is not None or self.called_off is not None or self.play.over

    @property
    def playing(self) -> bool:
        return self.started is not None and not self.over

    @property
    def first(self) -> Seat | None:
        """The seat of the record's player 0. If the game ends before that is decided, seat 0."""
        return Seat(0) if self.play.first is None and self.over else self.play.first

    @property
    def winner(self) -> Seat | None:
        if self.setup.day:
            return None
        if self.forfeit:
            return other(self.forfeit.seat)
        player = self.play.state.winner if self.play.over else None
        return None if player is None else seat_of(player, self.first)

    @property
    def bot_on_turn(self) -> Bot | None:
        occupant = self.setup.seats[self.play.turn]
        return occupant if type(occupant) is Bot and self.playing else None

    @property
    def deadline(self) -> float | None:
        if not (self.setup.clock and self.playing) or self.bot_on_turn:
            return None
        return self.clock.deadline(self.play.turn, self.setup.clock)

    @property
    def call_off_at(self) -> float | None:
        """From when the seat that waits may call the game off, if the other is away."""
        setup = self.setup
        if setup.clock or not setup.policy.online or Bot in map(type, setup.seats):
            return None
        return self.moved_at + ABSENCE_SECONDS if self.playing else None

    @property
    def series(self) -> Series:
        best_of, winner = self.setup.best_of, self.winner
        if winner is None:
            return Series(best_of, self.setup.wins, None)
        wins = self.setup.wins[0] + (winner == 0), self.setup.wins[1] + (winner == 1)
        won = best_of == 1 or 2 * wins[winner] > best_of
        return Series(best_of, wins, winner if won else None)
