"""The headers with which a record proves its dice, and the check of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from dicearena.errors import RecordError, quoted
from dicearena.highdice.faces import face_name
from dicearena.highdice.rules import Face, Settlement
from dicearena.language import mark, t, tn
from dicearena.records import KnucklebonesRecord, Record, read_record
from dicearena.records.reader import read_up_to_fault
from dicearena.sides import SEATS, Seat
from dicearena.tables.chance import ENTROPY_PATTERN, SECRET_BYTES, Chance, Entropy
from dicearena.wording import sentences

_HEX = f"[0-9a-f]{{{2 * SECRET_BYTES}}}"
_NOT_HEX = mark("the header '{name}' must be 64 hexadecimal digits: {text}")
_NOT_A_SEAT = mark("the header '{name}' must be 0 or 1: {text}")
# Translators: 'from draw' is part of the record's format, and stays in English.
_NOT_ENTROPY = mark(
    "the header '{name}' must be hexadecimal digits, 'from draw' and a number: {text}"
)
_FORMS = {
    "commitment": (_HEX, _NOT_HEX),
    "secret": (_HEX, _NOT_HEX),
    "first seat": ("[01]", _NOT_A_SEAT),
    "lot": ("[01]", _NOT_A_SEAT),
    **{
        f"entropy of seat {seat}": (f"({ENTROPY_PATTERN}) from draw ([0-9]{{1,9}})", _NOT_ENTROPY)
        for seat in SEATS
    },
}
"""Each header's pattern, and the refusal of a value that does not match it."""


@dataclass(frozen=True, slots=True)
class Verdict:
    fair: bool | None
    """None where there is nothing to check."""
    reason: str
    line: int | None = None


def proof_headers(chance: Chance, first: int, lot: Seat | None, revealed: bool) -> dict[str, str]:
    headers = {"commitment": chance.commitment}
    if revealed:
        headers["secret"] = chance.secret.hex()
    for entropy in chance.entropies:
        headers[f"entropy of seat {entropy.seat}"] = f"{entropy.value} from draw {entropy.since}"
    headers["first seat"] = str(first)
    if lot is not None:
        headers["lot"] = str(lot)
    return headers


def verify_text(data: bytes | str) -> Verdict:
    """Verify a record's text. A changed die may make a later move illegal: the die is named."""
    try:
        return verify(read_record(data))
    except RecordError:
        verdict = verify(read_up_to_fault(data))
        if verdict.fair is False:
            return verdict
        raise


def verify(record: Record) -> Verdict:
    """Derive every draw again from the record's secret, and compare."""
    commitment, secret = _header(record, "commitment"), _header(record, "secret")
    if not commitment and not secret:
        return Verdict(None, t("This record has no proof: its dice cannot be checked."))
    if not secret:
        return Verdict(None, t("This record has no proof yet: the secret is revealed at the end."))
    added = ((seat, _header(record, f"entropy of seat {seat}")) for seat in SEATS)
    chance = Chance(
        bytes.fromhex(secret[0]),
        tuple(Entropy(seat, int(found[2]), found[1]) for seat, found in added if found),
    )
    if not commitment or chance.commitment != commitment[0]:
        return Verdict(False, t("The secret is not the one that the server committed to."))
    if fault := _check_lot(record, chance):
        return fault
    draws = list(_draws(record, chance))
    for index, written, drawn in draws:
        if written != drawn:
            line = record.move_lines[index] if record.move_lines else None
            return Verdict(False, _wrong_draw(index + 1, line, written, drawn), line)
    return Verdict(True, _what_was_checked(record, len(draws)))


def _header(record: Record, name: str) -> re.Match[str] | None:
    if name not in record.headers:
        return None
    pattern, refusal = _FORMS[name]
    if found := re.fullmatch(pattern, record.headers[name].lower()):
        return found
    message = t(refusal, name=name, text=quoted(record.headers[name]))
    raise RecordError(message, code="bad_proof_header")


def _check_lot(record: Record, chance: Chance) -> Verdict | None:
    lot, first = _header(record, "lot"), _header(record, "first seat")
    if not lot:
        return None
    if int(lot[0]) != chance.lot():
        return Verdict(
            False,
            t("Seat {seat} started, but seat {drawn} was drawn.", seat=lot[0], drawn=chance.lot()),
        )
    if isinstance(record, KnucklebonesRecord) and first and first[0] != lot[0]:
        return Verdict(
            False,
            t("Seat {seat} moved first, but seat {drawn} was drawn.", seat=first[0], drawn=lot[0]),
        )
    return None


def _draws(record: Record, chance: Chance) -> Iterator[tuple[int, int | Face, int | Face]]:
    """For each move with a draw: its index, the record's result and the true one."""
    if isinstance(record, KnucklebonesRecord):
        for index, placement in enumerate(record.moves):
            yield index, placement.die, chance.roll(index + 1)
        return
    number = 0
    for index, move in enumerate(record.moves):
        if isinstance(move, Settlement) and move.rolled:
            number += 1
            yield index, move.rolled, chance.gamble(number)


def _wrong_draw(move: int, line: int | None, written: int | Face, drawn: int | Face) -> str:
    if isinstance(written, Face) and isinstance(drawn, Face):
        results = face_name(written), face_name(drawn)
        message = (
            # Translators: {written} and {drawn} are bare names of faces.
            mark("Move {move}, on line {line}: the gamble is {written}, but {drawn} was drawn.")
            if line
            else mark("Move {move}: the gamble is {written}, but {drawn} was drawn.")
        )
    else:
        results = str(written), str(drawn)
        message = (
            mark("Move {move}, on line {line}: the die is {written}, but {drawn} was drawn.")
            if line
            else mark("Move {move}: the die is {written}, but {drawn} was drawn.")
        )
    return t(message, move=move, line=line, written=results[0], drawn=results[1])


def _what_was_checked(record: Record, draws: int) -> str:
    start_was_drawn = "lot" in record.headers
    if isinstance(record, KnucklebonesRecord):
        return _checked_rolls(draws, start_was_drawn)
    unchecked = t("Faces that fell by physics are not checked.")
    return sentences(_checked_gambles(draws, start_was_drawn), unchecked)


def _checked_rolls(count: int, start_was_drawn: bool) -> str:
    if start_was_drawn:
        return tn(
            "Fair: the secret gives who goes first and the {count} roll.",
            "Fair: the secret gives who goes first and the {count} rolls.",
            count,
        )
    return tn(
        "Fair: the secret gives the {count} roll.",
        "Fair: the secret gives the {count} rolls.",
        count,
    )


def _checked_gambles(count: int, start_was_drawn: bool) -> str:
    if start_was_drawn:
        return tn(
            "Fair: the secret gives the toss and the {count} gamble.",
            "Fair: the secret gives the toss and the {count} gambles.",
            count,
        )
    return tn(
        "Fair: the secret gives the {count} gamble.",
        "Fair: the secret gives the {count} gambles.",
        count,
    )
