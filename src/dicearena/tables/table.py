"""A table is what its events add up to."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, timezone
from typing import Any

from dicearena.highdice.events import Flicked, Settled
from dicearena.outcome import Forfeit
from dicearena.records import Record
from dicearena.tables import events
from dicearena.tables.chance import Chance, Entropy
from dicearena.tables.clock import ABSENCE_SECONDS, Clock
from dicearena.tables.history import History
from dicearena.tables.plays import new_play
from dicearena.tables.plays.protocol import Play, by_seat
from dicearena.tables.plays.tutorials import Tutorial
from dicearena.tables.proof import proof_headers
from dicearena.tables.setup import INVITE, SEATS, Setup
from dicearena.tables.views import (
    HighDiceView,
    KnucklebonesView,
    ProofView,
    SeatView,
    Series,
    View,
)

_MOVES = (events.Placed, events.Knocked, Flicked, Settled)


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    chance: Chance
    setup: Setup
    opened: float
    play: Play
    free_seats: tuple[int, ...]
    version: int = 1
    moved: int = 1
    """The last version that changed the game. Later events, such as offers, make no move stale."""
    moved_at: float = 0.0
    clock: Clock = field(default_factory=Clock)
    started: events.Started | None = None
    movers: frozenset[int] = frozenset()
    """The seats that have made a move."""
    next_draw: int = 0
    """The first draw that was never made, moves taken back included."""
    undoable: History[Play] = field(default_factory=History)
    helped: bool = False
    forfeit: Forfeit | None = None
    """Its loser is a seat."""
    called_off: bool = False
    rematch_offers: tuple[int, ...] = ()
    rematch: str | None = None

    @classmethod
    def open(cls, table_id: str, secret: bytes, event: events.Opened, at: float) -> Table:
        setup = event.setup
        free = tuple(seat for seat in SEATS if setup.seats[seat] == INVITE)
        return cls(table_id, Chance(secret), setup, at, new_play(setup), free)

    def apply(self, event: events.Event, at: float) -> Table:
        version = self.version + 1
        match event:
            case events.Opened():
                raise TypeError("a table opens once")
            case events.Joined():
                names = [*self.setup.names]
                names[event.seat] = event.name
                setup = replace(self.setup, names=(names[0], names[1]))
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
            case events.ClockExtended():
                return replace(self, version=version, clock=self.clock.extended(event))
            case events.CalledOff():
                return self._moved(event, at, called_off=True)
            case events.Rematched():
                return replace(self, version=version, rematch=event.table)
            case events.Forfeited():
                return self._moved(event, at, forfeit=Forfeit(event.reason, event.seat))
            case events.Undone():
                return self._undone(event, at)
            case _:
                return self._played(event, at)

    def _moved(self, event: events.Event, at: float, **changes: Any) -> Table:
        version, actor = self.version + 1, event.seat if isinstance(event, _MOVES) else None
        if actor is not None and actor not in self.movers:
            changes["movers"] = self.movers | {actor}
        if self.setup.clock:
            changes["clock"] = self.clock.after(event, at, self.setup, actor)
        return replace(self, version=version, moved=version, moved_at=at, **changes)

    def _played(self, event: events.PlayEvent, at: float) -> Table:
        play = self.play.apply(event)
        return self._moved(
            event,
            at,
            play=play,
            started=event if isinstance(event, events.Started) else self.started,
            next_draw=max(self.next_draw, play.draws + 1),
            undoable=self.undoable.adding(self.play)
            if self._may_take_back(event)
            else self.undoable,
        )

    def _may_take_back(self, event: events.PlayEvent) -> bool:
        setup = self.setup
        if setup.mode == "entered":
            return isinstance(event, events.Placed | events.Knocked | Settled)
        if setup.mode == "tutorial":
            return False
        if setup.mode == "practice":
            return isinstance(event, Flicked) and event.seat in setup.people
        return isinstance(event, events.Placed) and setup.people == (event.seat,)

    def _undone(self, event: events.Undone, at: float) -> Table:
        if self.forfeit:
            return self._moved(event, at, forfeit=None)
        helped = self.helped or self.setup.mode != "entered"
        play, undoable = self.undoable.last, self.undoable.earlier
        return self._moved(event, at, play=play, undoable=undoable, helped=helped)

    @property
    def can_undo(self) -> bool:
        # The end reveals the secret, and with it every roll to come. Real dice have none, and
        # at a practice table nothing is at stake.
        if self.setup.mode == "entered":
            return bool(self.undoable or self.forfeit) and not self.rematch
        if self.setup.mode == "practice":
            return bool(self.undoable) and not (self.forfeit or self.rematch)
        return bool(self.undoable) and not self.over

    @property
    def over(self) -> bool:
        return self.forfeit is not None or self.called_off or self.play.state.over

    @property
    def playing(self) -> bool:
        return self.started is not None and not self.over

    @property
    def first(self) -> int | None:
        """The seat of the record's player 0. If the game ends before that is decided, seat 0."""
        return 0 if self.play.first is None and self.over else self.play.first

    @property
    def winner(self) -> int | None:
        if self.forfeit:
            return 1 - self.forfeit.loser
        player = self.play.state.winner
        return None if player is None else player ^ (self.first or 0)

    @property
    def bot_on_turn(self) -> str | None:
        """The level of the bot that has to move."""
        return self.setup.level(self.play.turn) if self.playing else None

    @property
    def deadline(self) -> float | None:
        if not (self.setup.clock and self.playing) or self.bot_on_turn:
            return None
        return self.clock.deadline(self.play.turn, self.setup.clock)

    @property
    def call_off_at(self) -> float | None:
        """From when the seat that waits may call the game off, if the other is away."""
        setup = self.setup
        waits = self.playing and setup.online and not setup.clock and setup.people == SEATS
        return self.moved_at + ABSENCE_SECONDS if waits else None

    @property
    def series(self) -> Series:
        best_of, winner = self.setup.best_of, self.winner
        wins = self.setup.wins[0] + (winner == 0), self.setup.wins[1] + (winner == 1)
        won = winner is not None and (best_of == 1 or 2 * wins[winner] > best_of)
        return Series(best_of, wins, winner if won else None)

    def record(self) -> Record:
        first = self.first or 0
        zone = timezone(timedelta(minutes=self.setup.utc_offset))
        headers = {"date": datetime.fromtimestamp(self.opened, zone).date().isoformat()}
        if self.helped:
            headers["helped"] = "yes"
        if not self.setup.drawn:
            headers["dice"] = "real" if self.setup.mode == "entered" else "scripted"
        else:
            lot = self.started.seat if self.started and self.started.by_lot else None
            headers |= proof_headers(self.chance, first, lot, revealed=self.over)
        return replace(
            self.play.record(),
            players=by_seat(self.setup.names, first),
            forfeit=self.forfeit and Forfeit(self.forfeit.reason, self.forfeit.loser ^ first),
            headers=headers,
        )

    def view(self) -> View:
        setup, chance, over, board = self.setup, self.chance, self.over, self.play.view()
        seats = [SeatView(setup.seats[s], setup.names[s], s not in self.free_seats) for s in SEATS]
        proof = ProofView(
            chance.commitment, chance.entropies, chance.secret.hex() if over else None
        )
        return View(
            id=self.id,
            game=setup.game,
            version=self.version,
            opened=self.opened,
            mode=setup.mode,
            house_rules=setup.house_rules,
            seats=(seats[0], seats[1]),
            waiting=bool(self.free_seats),
            first=self.first,
            turn=self.play.turn,
            legal=self.play.legal() if self.playing else (),
            can_undo=self.can_undo,
            helped=self.helped,
            clock=setup.clock,
            deadline=self.deadline,
            call_off_at=self.call_off_at,
            scores=by_seat(self.play.state.scores, self.first),
            over=over,
            called_off=self.called_off,
            winner=self.winner,
            forfeit=self.forfeit,
            series=self.series,
            rematch_offers=self.rematch_offers,
            rematch=self.rematch,
            proof=proof if setup.drawn else None,
            knucklebones=board if isinstance(board, KnucklebonesView) else None,
            highdice=board if isinstance(board, HighDiceView) else None,
            lesson=self.play.lesson() if isinstance(self.play, Tutorial) else None,
        )
