"""A table's one source of chance. docs/fair-dice.md gives the derivation for other checkers."""

import hashlib
import hmac
from dataclasses import dataclass, field
from functools import cached_property

from dicearena.highdice.rules import Face
from dicearena.knucklebones.rules import FACES
from dicearena.sides import Seat

SECRET_BYTES = 32
ENTROPY_PATTERN = "[0-9a-f]{16,64}"


@dataclass(frozen=True, slots=True)
class Entropy:
    """What one seat added. It goes into every draw from number `since` on."""

    seat: Seat
    since: int
    value: str


@dataclass(frozen=True)
class Chance:
    """Draw 0 is the lot, and draw n is the nth roll or the nth gamble of the game.

    A move that is taken back therefore meets the same dice again.
    """

    secret: bytes = field(repr=False)
    entropies: tuple[Entropy, ...] = ()

    @cached_property
    def commitment(self) -> str:
        return hashlib.sha256(self.secret).hexdigest()

    def lot(self) -> Seat:
        """The seat that starts."""
        return Seat(self._below(2, "lot", 0))

    def roll(self, number: int) -> int:
        return FACES[self._below(len(FACES), "roll", number)]

    def gamble(self, number: int) -> Face:
        return tuple(Face)[self._below(len(Face), "gamble", number)]

    def seed(self, purpose: str, counter: int) -> int:
        """A seed for a tremor, a roll back or a bot. It tells nothing of any other draw."""
        return int.from_bytes(self._digest(purpose, counter, 0, self.entropies)[:8]) >> 1

    def _below(self, sides: int, purpose: str, number: int) -> int:
        added = tuple([entropy for entropy in self.entropies if entropy.since <= number])
        # Bytes beyond the last whole multiple of `sides` would favour the low results.
        limit, attempt = 256 - 256 % sides, 0
        while True:
            for byte in self._digest(purpose, number, attempt, added):
                if byte < limit:
                    return byte % sides
            attempt += 1

    def _digest(self, purpose: str, number: int, attempt: int, added: tuple[Entropy, ...]) -> bytes:
        values = ["", ""]
        for entropy in added:
            values[entropy.seat] = entropy.value
        message = f"{purpose}:{number}:{attempt}:{values[0]}:{values[1]}"
        return hmac.digest(self.secret, message.encode(), "sha256")
