"""Work that routes hand to another process, which then need not import the routes and FastAPI."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from dicearena.physics.motion import ThrowSet
from dicearena.records import write_record
from dicearena.reviews import Review, review_record
from dicearena.reviews.building import read_for_review

ThrowKind = Literal["foam", "lid", "table", "toss"]


@dataclass(frozen=True, slots=True)
class ReviewedRecord:
    review: Review
    record: str
    """The record in its clean form."""


def review_bytes(data: bytes) -> ReviewedRecord:
    record = read_for_review(data)
    return ReviewedRecord(review_record(record), write_record(record))


def throws_json(kind: ThrowKind) -> bytes:
    from dicearena.physics.throws import throws

    return TypeAdapter(ThrowSet).dump_json(throws(kind))
