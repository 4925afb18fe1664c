"""The stored throws, which are shown for any drawn result and need no Rapier.

`scripts/store_throws.py` simulates them again.
"""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from dicearena.physics.motion import Surface, ThrowSet

Kind = Surface | Literal["toss"]

STORED = Path(__file__).with_name("stored_throws")


@cache
def throws(kind: Kind) -> ThrowSet:
    """A dozen throws that end flat and in view: a die on a surface, or a puck for the toss."""
    return TypeAdapter(ThrowSet).validate_json((STORED / f"{kind}.json").read_bytes())
