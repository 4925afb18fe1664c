"""Jobs for a runner. They stand apart, so that a process that does one imports little else."""

from dataclasses import dataclass

from dicearena.records import Record, write_record
from dicearena.reviews import Review, review_record
from dicearena.reviews.building import read_for_review


@dataclass(frozen=True, slots=True)
class ReviewedRecord:
    review: Review
    record: str
    """The record in its clean form."""


def review_bytes(data: bytes) -> ReviewedRecord:
    record = read_for_review(data)
    return ReviewedRecord(review_record(record), write_record(record))


def net_luck(record: Record) -> float:
    """Player 0's luck less player 1's."""
    first, second = review_record(record).luck
    return first - second
