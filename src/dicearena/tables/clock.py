"""When a player's time starts and runs out. It runs only while they could act."""

from __future__ import annotations

from dataclasses import dataclass, replace

from dicearena.highdice.events import Flicked, Laid, RolledBack, Settled
from dicearena.sides import Seat
from dicearena.tables import events
from dicearena.tables.games import GAMES
from dicearena.tables.setup import Setup

GRACE_SECONDS = 30
"""Players need time to connect again, so no clock runs out this soon after an outage."""
SHORTEST_OUTAGE_SECONDS = 2.0
ABSENCE_SECONDS = 600
"""With no clock, a game can be called off once the player on turn has been away this long."""

_JOIN_SECONDS = 10

# The web app's animations at normal speed take a little less than these.
_STEP_SECONDS = 1.5
_GAMBLE_SECONDS = 3.5
_SLOW_MOTION = 2.4


@dataclass(frozen=True, slots=True)
class Outage:
    """A time in which the database took no moves, in seconds since 1970."""

    start: float
    end: float


@dataclass(frozen=True, slots=True)
class Heartbeat:
    """When a store last took a write while a clock ran. A gap between two beats is an outage."""

    beat_at: float = 0.0
    outage: Outage | None = None
    """The last one. One that follows before all tables have heard of it is joined to it."""

    def next(self, now: float, failing_since: float | None = None) -> Heartbeat:
        """`failing_since` reports moves that failed although heartbeats did not."""
        last = self.outage or Outage(0, 0)
        silent_since = min(self.beat_at, max(failing_since or now, last.end))
        if now - silent_since < SHORTEST_OUTAGE_SECONDS:
            return Heartbeat(now, self.outage)
        joined = silent_since < last.end + _JOIN_SECONDS
        return Heartbeat(now, Outage(last.start if joined else silent_since, now))


@dataclass(frozen=True, slots=True)
class Clock:
    shown_at: tuple[float, float] = (0.0, 0.0)
    """When each seat has had time to watch every event so far."""
    set_at: float = 0.0
    """The time of the last move, or the end of the last outage that was made up for."""
    extended_to: float = 0.0

    def after(self, event: events.Event, at: float, setup: Setup, actor: Seat | None) -> Clock:
        """The clock after a move or what follows one. The `actor` has seen all before it."""
        (first, second), seconds = self.shown_at, _seconds_to_show(event, setup)
        first = at if actor == 0 else max(at, first)
        second = at if actor == 1 else max(at, second)
        return Clock((first + seconds, second + seconds), at)

    def extended(self, event: events.ClockExtended) -> Clock:
        return replace(self, set_at=event.outage_end, extended_to=event.deadline)

    def deadline(self, seat: Seat, seconds: int) -> float:
        return max(self.shown_at[seat] + seconds, self.extended_to)

    def extension(self, seat: Seat, seconds: int, outage: Outage) -> events.ClockExtended | None:
        """Give back the time that the outage took from this turn, if it took any."""
        start = max(outage.start, self.set_at)
        if outage.end - start < SHORTEST_OUTAGE_SECONDS:
            return None
        left = max(self.deadline(seat, seconds) - start, min(seconds, GRACE_SECONDS))
        return events.ClockExtended(outage.end + left, outage.end)


def _seconds_to_show(event: events.Event, setup: Setup) -> float:
    match event:
        case events.Started(by_lot=True):
            return GAMES[setup.game].start_seconds
        case Flicked() | RolledBack():
            return _STEP_SECONDS + _SLOW_MOTION * event.motion.frames / event.motion.fps
        case Settled() if event.rolled:
            return _STEP_SECONDS + _GAMBLE_SECONDS
        case Settled() | Laid():
            return _STEP_SECONDS + 0.5
    return _STEP_SECONDS
