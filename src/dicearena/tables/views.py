"""All that a client needs to draw a table. Every pair is by seat, and nothing here is secret.

The classes that are made anew for every move are not frozen, since that triples their cost.
"""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from dicearena.highdice.events import Geometry, Piece
from dicearena.highdice.rules import Effect, Face, HouseRule
from dicearena.knucklebones.display import ColumnView as ColumnView
from dicearena.knucklebones.display import Preview as Preview
from dicearena.outcome import ForfeitReason
from dicearena.records import GameName
from dicearena.sides import Seat
from dicearena.tables.actions import Flick, Gamble, Keep, Legal, Place
from dicearena.tables.chance import Entropy
from dicearena.tables.policy import Mode, Policy
from dicearena.tables.retry import Origin


@dataclass(slots=True)
class KnucklebonesView:
    boards: tuple[tuple[ColumnView, ...], tuple[ColumnView, ...]]
    die: int | None
    """The roll that waits to be placed."""
    previews: tuple[Preview, ...]
    """What that roll would do in each column with room."""
    last_move: Preview | None
    """What the die that was placed last did."""
    moves: int
    position: str
    """In position notation, as the seat on turn sees it."""


@dataclass(frozen=True, slots=True)
class Entry:
    face: Face
    points: int
    doubled: bool


@dataclass(frozen=True, slots=True)
class HandView:
    line: tuple[Entry, ...]
    plus: bool
    heart: bool


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a face would do for the seat on turn. `points` is the change in its total."""

    face: Face
    effect: Effect
    points: int
    ends_game: bool = False
    keeps_turn: bool = False
    """Whether the same seat flicks next, once all fallen dice are settled."""


@dataclass(frozen=True, slots=True)
class FallenView:
    id: int
    face: Face
    keep: Outcome


@dataclass(frozen=True, slots=True)
class AreaView:
    geometry: Geometry
    pieces: tuple[Piece, ...]
    breaking: bool
    needs_edge: bool
    """Whether the puck of the seat on turn comes back on, at one of the `free_edge` ranges."""
    free_edge: tuple[tuple[float, float], ...]


@dataclass(frozen=True, slots=True)
class ChallengeView:
    day: date
    flicks: int
    """How many the player has in all."""
    scored: tuple[int, ...]
    """For each flick so far, the change in the total that its dice made."""


@dataclass(frozen=True, slots=True)
class HighDiceView:
    hands: tuple[HandView, HandView]
    on_area: int
    fallen: tuple[FallenView, ...]
    gamble: tuple[Outcome, ...]
    """The six ways in which a gamble can end, while a die waits."""
    passing: bool
    """Whether the turn passes once the fallen dice are settled."""
    moves: int
    area: AreaView | None
    """None at a real table, and before the start."""
    challenge: ChallengeView | None = None
    """Only at a daily table."""


@dataclass(frozen=True, slots=True)
class SeatView:
    kind: str
    """`human`, `invite` or `bot:LEVEL`."""
    name: str
    taken: bool
    bot: str | None
    """The level of the bot in this seat, or None for a person."""
    profile: str | None
    """The id of the player in this seat, if they have a profile."""


class Boards(NamedTuple):
    """The part of a view that a game fills in: its own field."""

    knucklebones: KnucklebonesView | None = None
    highdice: HighDiceView | None = None


@dataclass(frozen=True, slots=True)
class ForfeitView:
    reason: ForfeitReason
    loser: Seat


@dataclass(frozen=True, slots=True)
class Ending:
    """Why the game is over, and the `seat` that filled its board, gave up or stayed away.

    `no_move` calls a game off. `no_show` is the same where the policy makes it a loss on time.
    """

    reason: Literal[
        "board_full",
        "no_dice_left",
        "no_flicks_left",
        "resign",
        "timeout",
        "no_move",
        "no_show",
        "away",
    ]
    seat: Seat | None = None


@dataclass(slots=True)
class Series:
    best_of: int
    wins: tuple[int, int]
    """This game included, once it is over. Single games keep count over their rematches."""
    winner: Seat | None


@dataclass(slots=True)
class ProofView:
    commitment: str
    entropies: tuple[Entropy, ...]
    secret: str | None
    """Revealed when the game is over."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """What a tutorial says now, with `done` of its `steps` behind the learner."""

    done: int
    steps: int
    title: str
    text: str
    suggestion: Place | Flick | Keep | Gamble | None = None
    """The move that it asks for. Every other legal one is taken too."""


@dataclass(slots=True)
class View:
    id: str
    game: GameName
    version: int
    opened: float
    """When the table was created, in seconds since 1970."""
    mode: Mode
    policy: Policy
    house_rules: tuple[HouseRule, ...]
    seats: tuple[SeatView, SeatView]
    waiting: bool
    """Whether a seat is still free."""
    first: Seat | None
    turn: Seat
    legal: tuple[Legal, ...]
    can_undo: bool
    undone_to: int | None
    """Just after an undo: the version that play has gone back to. Later moves are void."""
    helped: bool
    clock: int | None
    deadline: float | None
    """When the time of the seat on turn runs out, in seconds since 1970."""
    call_off_at: float | None
    """With no clock: from when the other seat may call the game off, if this one stays away."""
    scores: tuple[int, int]
    over: bool
    called_off: bool
    """Whether the game ended with no result."""
    ending: Ending | None
    winner: Seat | None
    forfeit: ForfeitView | None
    series: Series
    rematch_offers: tuple[Seat, ...]
    rematch: str | None
    """The id of the next table, once the players have agreed on one."""
    proof: ProofView | None
    knucklebones: KnucklebonesView | None
    highdice: HighDiceView | None
    lesson: Lesson | None
    retry: Origin | None
    """At a practice table that was set up to try a flick again: that flick."""
    tournament: str | None
    """The id of the tournament that this game is part of."""
