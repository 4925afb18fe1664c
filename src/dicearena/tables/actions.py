"""What a player may ask for. Clients send choices; only a table with real dice takes a result."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from dicearena.highdice.rules import DICE, Face

Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]


class _Action(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Place(_Action):
    """Put the rolled die in a column, 0 to 2."""

    type: Literal["place"] = "place"
    column: StrictInt


class Flick(_Action):
    """Flick along (cos angle, sin angle) in (x, z). `edge` says where a puck comes back on."""

    type: Literal["flick"] = "flick"
    angle: Number
    power: Annotated[Number, Field(ge=0, le=1)]
    edge: Annotated[Number, Field(ge=-1, le=1)] | None = None


class Keep(_Action):
    """Take the fallen die with this id as it lies."""

    type: Literal["keep"] = "keep"
    die: StrictInt


class Gamble(_Action):
    """Roll the fallen die with this id, and take what comes."""

    type: Literal["gamble"] = "gamble"
    die: StrictInt


class EnterPlace(_Action):
    """With real dice: a die showing `value` was put in a column."""

    type: Literal["enter_place"] = "enter_place"
    value: StrictInt
    column: StrictInt


class EnterFlick(_Action):
    """With real dice: a flick knocked these faces off. With none, it missed."""

    type: Literal["enter_flick"] = "enter_flick"
    faces: Annotated[tuple[Face, ...], Field(max_length=DICE)]
    puck_out: StrictBool = False


class EnterGamble(_Action):
    """With real dice: the fallen die with this id was rolled again."""

    type: Literal["enter_gamble"] = "enter_gamble"
    die: StrictInt
    rolled: Face


class Resign(_Action):
    """Open to either seat throughout the game, so `legal` does not list it."""

    type: Literal["resign"] = "resign"


class CallOff(_Action):
    """End a game that the opponent has left, from the view's `call_off_at` on. Nobody wins."""

    type: Literal["call_off"] = "call_off"


class Undo(_Action):
    """Take the last move back, where the view says `can_undo`."""

    type: Literal["undo"] = "undo"


class OpenChoice(_Action):
    """In `legal`: an action whose other fields are the player's to fill in."""

    type: Literal["flick", "enter_flick"]


Move = Place | Flick | Keep | Gamble | EnterPlace | EnterFlick | EnterGamble
Action = Annotated[Move | Resign | CallOff | Undo, Field(discriminator="type")]
Legal = Place | Keep | Gamble | EnterPlace | EnterGamble | OpenChoice
