"""Games as short text files that people can type, mail and paste."""

from dicearena.records.reader import read_record, read_record_file
from dicearena.records.record import GameName, HighDiceRecord, KnucklebonesRecord, Record
from dicearena.records.writer import write_record

__all__ = [
    "GameName",
    "HighDiceRecord",
    "KnucklebonesRecord",
    "Record",
    "read_record",
    "read_record_file",
    "write_record",
]
