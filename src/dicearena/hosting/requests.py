"""The bodies of requests to a host and of its answers, whichever way they travel."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from dicearena.highdice.rules import HouseRule
from dicearena.hosting.tokens import KEY_PATTERN
from dicearena.records import GameName
from dicearena.sides import Seat
from dicearena.tables.actions import Action
from dicearena.tables.chance import ENTROPY_PATTERN
from dicearena.tables.daily import on_day
from dicearena.tables.planning import plan_table
from dicearena.tables.policy import Mode
from dicearena.tables.setup import Setup

Key = Annotated[
    str,
    Field(
        pattern=f"^{KEY_PATTERN}$",
        description="Random and private. A request repeated with the same key acts once.",
    ),
]
OwnEntropy = Annotated[
    str, Field(pattern=f"^{ENTROPY_PATTERN}$", description="Randomness to mix into the dice.")
]
UtcOffset = Annotated[
    StrictInt, Field(ge=-1080, le=1080, description="Minutes east of UTC, for the record's date.")
]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(_Body):
    game: GameName
    seats: Annotated[tuple[str, str], Field(description="Each `human`, `invite` or `bot:LEVEL`.")]
    names: Annotated[list[str | None], Field(max_length=2)] | None = None
    mode: Mode | None = None
    house_rules: list[HouseRule] | None = None
    best_of: Literal[1, 3, 5] | None = None
    clock: Annotated[StrictInt, Field(ge=5, le=86_400, description="Seconds a move.")] | None = None
    utc_offset: UtcOffset | None = None
    day: Annotated[str, Field(description="For a `daily` table: as `2027-01-31`.")] | None = None
    key: Key | None = None

    def setup(self) -> Setup:
        setup = plan_table(
            self.game,
            self.seats,
            self.names or (),
            mode=self.mode or "normal",
            house_rules=self.house_rules or (),
            clock=self.clock,
            best_of=self.best_of or 1,
            utc_offset=self.utc_offset or 0,
        )
        return on_day(setup, self.day)


class NewRetry(_Body):
    utc_offset: UtcOffset | None = None
    key: Key | None = None


class Guest(_Body):
    name: str | None = None
    entropy: OwnEntropy | None = None
    key: Key | None = None


class Turn(_Body):
    version: Annotated[StrictInt, Field(description="The version of the view that is answered.")]
    action: Action


class AddedEntropy(_Body):
    entropy: OwnEntropy


@dataclass(frozen=True, slots=True)
class Created:
    id: str
    tokens: list[str | None]


@dataclass(frozen=True, slots=True)
class Seated:
    seat: Seat
    token: str
