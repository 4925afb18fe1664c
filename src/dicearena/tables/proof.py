"""The headers with which a record proves its dice, and the check of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from dicearena.errors import RecordError, quoted
from dicearena.highdice.rules import Settlement
from dicearena.records import KnucklebonesRecord, Record, read_record
from dicearena.records.reader import read_up_to_fault
from dicearena.sides import SEATS
from dicearena.tables.chance import ENTROPY_PATTERN, SECRET_BYTES, Chance, Entropy
from dicearena.wording import counted

_HEX = f"[0-9a-f]{{{2 * SECRET_BYTES}}}"
_FORMS = {
    "commitment": (_HEX, "64 hexadecimal digits"),
    "secret": (_HEX, "64 hexadecimal digits"),
    "first seat": ("[01]", "0 or 1"),
    "lot": ("[01]", "0 or 1"),
    **{
        f"entropy of seat {seat}": (
            f"({ENTROPY_PATTERN}) from draw ([0-9]{{1,9}})",
            "hexadecimal digits, 'from draw' and a number",
        )
        for seat in (0, 1)
    },
}


@dataclass(frozen=True, slots=True)
class Verdict:
    fair: bool | None
    """None where there is nothing to check."""
    reason: str
    line: int | None = None


def proof_headers(chance: Chance, first: int, lot: int | None, revealed: bool) -> dict[str, str]:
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
        return Verdict(None, "This record has no proof: its dice cannot be checked.")
    if not secret:
        return Verdict(None, "This record has no proof yet: the secret is revealed at the end.")
    added = ((seat, _header(record, f"entropy of seat {seat}")) for seat in SEATS)
    chance = Chance(
        bytes.fromhex(secret[0]),
        tuple(Entropy(seat, int(found[2]), found[1]) for seat, found in added if found),
    )
    if not commitment or chance.commitment != commitment[0]:
        return Verdict(False, "The secret is not the one that the server committed to.")
    if fault := _check_lot(record, chance):
        return fault
    draws = list(_draws(record, chance))
    for index, name, written, drawn in draws:
        if written != drawn:
            line = record.move_lines[index] if record.move_lines else None
            place = f"Move {index + 1}" + (f", on line {line}" if line else "")
            return Verdict(False, f"{place}: the {name} is {written}, but {drawn} was drawn.", line)
    return Verdict(True, _what_was_checked(record, len(draws)))


def _header(record: Record, name: str) -> re.Match[str] | None:
    if name not in record.headers:
        return None
    pattern, wanted = _FORMS[name]
    if found := re.fullmatch(pattern, record.headers[name].lower()):
        return found
    raise RecordError(f"the header '{name}' must be {wanted}: {quoted(record.headers[name])}")


def _check_lot(record: Record, chance: Chance) -> Verdict | None:
    lot, first = _header(record, "lot"), _header(record, "first seat")
    if not lot:
        return None
    if int(lot[0]) != chance.lot():
        return Verdict(False, f"Seat {lot[0]} started, but seat {chance.lot()} was drawn.")
    if isinstance(record, KnucklebonesRecord) and first and first[0] != lot[0]:
        return Verdict(False, f"Seat {first[0]} moved first, but seat {lot[0]} was drawn.")
    return None


def _draws(record: Record, chance: Chance) -> Iterator[tuple[int, str, object, object]]:
    """For each move with a draw: its index, what it is, the record's result and the true one."""
    if isinstance(record, KnucklebonesRecord):
        for index, placement in enumerate(record.moves):
            yield index, "die", placement.die, chance.roll(index + 1)
        return
    number = 0
    for index, move in enumerate(record.moves):
        if isinstance(move, Settlement) and move.rolled:
            number += 1
            yield index, "gamble", move.rolled, chance.gamble(number)


def _what_was_checked(record: Record, draws: int) -> str:
    knucklebones = isinstance(record, KnucklebonesRecord)
    start, draw = ("the lot and ", "roll") if knucklebones else ("the toss and ", "gamble")
    lot = start if "lot" in record.headers else ""
    checked = f"Fair: the secret gives {lot}the {counted(draws, draw)}."
    return checked if knucklebones else f"{checked} Faces that fell by physics are not checked."
