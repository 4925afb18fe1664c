"""Who sits in a seat. In JSON and in the log that is `human`, `invite` or `bot:LEVEL`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

_BOT = "bot:"


class Person(StrEnum):
    HUMAN = "human"
    """Seated from the start. Whoever creates the table gets the token."""
    INVITE = "invite"
    """The first to join gets the seat."""


@dataclass(frozen=True, slots=True)
class Bot:
    level: str

    def __str__(self) -> str:
        return _BOT + self.level


def read_occupant(value: object) -> Person | Bot:
    """Raises ValueError for anything else. Whether the game has such a bot is not checked.

    >>> read_occupant("bot:hard")
    Bot(level='hard')
    """
    text = str(value)
    return Bot(text.removeprefix(_BOT)) if text.startswith(_BOT) else Person(text)


Occupant = Annotated[
    Person | Bot,
    PlainValidator(read_occupant),
    PlainSerializer(str, return_type=str),
    WithJsonSchema({"type": "string"}),
]
