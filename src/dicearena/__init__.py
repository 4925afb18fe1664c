"""Knucklebones and High Dice. docs/library.md lists the public modules, with examples."""

from dicearena.errors import DiceArenaError, IllegalMoveError, NotationError, RecordError
from dicearena.records import (
    HighDiceRecord,
    KnucklebonesRecord,
    Record,
    read_record,
    read_record_file,
    write_record,
)

__all__ = [
    "DiceArenaError",
    "HighDiceRecord",
    "IllegalMoveError",
    "KnucklebonesRecord",
    "NotationError",
    "Record",
    "RecordError",
    "read_record",
    "read_record_file",
    "write_record",
]
