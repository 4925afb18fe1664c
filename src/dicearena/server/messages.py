"""What a table's socket is told by its client, and how any socket refuses."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt, StrictStr, TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from dicearena.hosting.requests import Turn
from dicearena.hosting.validation import describe_invalid
from dicearena.server.metrics import count_refusal


class Hello(BaseModel):
    type: Literal["hello"]
    token: str | None = None


class Act(Turn):
    type: Literal["act"]
    id: StrictInt | StrictStr
    """The client's own. The answer repeats it."""
    token: str | None = None
    """For a client that holds both seats. By default it is that of the last hello."""


_Message = Annotated[Hello | Act, Field(discriminator="type")]
_read: Callable[[bytes], Hello | Act] = TypeAdapter(_Message).validator.validate_json


def read_message(text: bytes) -> Hello | Act | bytes | None:
    """For a move that cannot be read, its refusal. Any other unknown message is ignored."""
    try:
        return _read(text)
    except ValidationError as error:
        first = error.errors()[0]
    if first["loc"][:1] != ("act",):
        return None
    id_ = from_json(text).get("id")
    return refused(id_ if isinstance(id_, int | str) else None, 422, *describe_invalid(first))


def refused(id_: int | str | None, status: int, code: str, detail: str) -> bytes:
    count_refusal(code)
    return to_json({"type": "refused", "id": id_, "status": status, "code": code, "detail": detail})
