"""A tournament as it is asked for, and as it is shown."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from dicearena.records import GameName

MAX_NAME = 60
MAX_ROUNDS = 20

Format = Literal["swiss", "round robin"]
Status = Literal["in", "withdrawn", "absent", "removed"]
"""Only who is `in` is paired. Who has `withdrawn` or was `absent` twice running may join again."""
State = Literal["waiting", "playing", "done"]
"""A pairing is `waiting` between the games of a match, and while a player is in another game."""
Ending = Literal["played", "bye", "no_show", "forfeit", "corrected"]
"""A `no_show` made no move. A `forfeit` is lost by a player who is no longer in."""
Result = Literal["first", "second", "draw", "neither"]


class NewTournament(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    game: GameName
    format: Format
    rounds: Annotated[StrictInt, Field(ge=1, le=MAX_ROUNDS)] | None = Field(
        None, description="A Swiss needs it. A round robin takes as many as its field needs."
    )
    best_of: Literal[1, 3] = 1
    clock: Annotated[StrictInt, Field(ge=5, le=600, description="Seconds a move.")] = 60
    rated: StrictBool = True
    programs: Annotated[StrictBool, Field(description="Whether programs may join.")] = True
    listed: Annotated[StrictBool, Field(description="Whether everyone's list shows it.")] = False


class Correction(BaseModel):
    model_config = ConfigDict(extra="forbid")

    result: Annotated[Result, Field(description="Who gets the point, by seat.")]


@dataclass(frozen=True, slots=True)
class Pairing:
    round: int
    board: int
    players: tuple[str, str | None]
    """By seat, and seat 0 starts the first game. The second is null for a bye."""
    table: str | None
    """The game that is on, or the last one."""
    tables: list[str]
    state: State
    wins: tuple[int, int]
    points: tuple[float, float] | None
    ending: Ending | None


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int | None
    """Equal players share a rank. A removed player has none."""
    player: str
    name: str | None
    """Null for a player who was deleted or banned."""
    program: bool
    status: Status
    points: float
    buchholz: float | None
    """Null in a round robin, where it tells nothing."""
    sonneborn_berger: float
    wins: int
    draws: int
    losses: int
    byes: int


@dataclass(frozen=True, slots=True)
class TournamentSummary:
    id: str
    name: str
    game: GameName
    format: Format
    best_of: int
    clock: int
    rated: bool
    programs: bool
    listed: bool
    maker: str
    maker_name: str | None
    created_at: float
    started: bool
    over: bool
    round: int
    """The round that is on, or the last one. 0 before the first."""
    rounds: int
    """How many there will be. Once it has started, no more than its field allows."""
    entrants: int


@dataclass(frozen=True, slots=True)
class Tournament(TournamentSummary):
    version: int
    joinable: bool
    """Whether a new player can still enter."""
    next_round_at: float | None
    """Between rounds: when the next is paired, in seconds since 1970."""
    pairings: list[Pairing]
    standings: list[Standing]


@dataclass(frozen=True, slots=True)
class TournamentList:
    yours: list[TournamentSummary]
    """Those that the caller made or entered: unfinished ones first, then the newest."""
    open: list[TournamentSummary]
    """The others that are listed and not over."""
