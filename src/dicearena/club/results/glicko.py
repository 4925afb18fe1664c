"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system", whose symbols it uses."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

START = 1500.0
MOST_DEVIATION = 350.0
TAU = 0.5
"""How fast the volatility may change."""

_SCALE = 173.7178
_TOLERANCE = 1e-6


@dataclass(frozen=True, slots=True)
class Glicko:
    rating: float = START
    deviation: float = MOST_DEVIATION
    volatility: float = 0.06


def after_idling(player: Glicko, periods: float) -> Glicko:
    """Step 6, for any length of time without a game. Nobody is less known than a newcomer."""
    deviation = math.hypot(player.deviation, _SCALE * player.volatility * math.sqrt(periods))
    return replace(player, deviation=min(deviation, MOST_DEVIATION))


def after_period(player: Glicko, results: Sequence[tuple[Glicko, float]]) -> Glicko:
    """Steps 2 to 8, for one or more opponents, each with the player's score against them."""
    information = surprise = 0.0
    for opponent, score in results:
        g = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        odds = math.exp(g * (opponent.rating - player.rating) / _SCALE)
        expected = 1 / (1 + odds)
        information += g**2 * odds * expected**2  # E(1 - E), in a form that never rounds to 0.
        surprise += g * (score - expected)
    phi, v = player.deviation / _SCALE, 1 / information
    sigma = _volatility(player.volatility, phi, v, v * surprise)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
    deviation = min(_SCALE * phi, MOST_DEVIATION)
    return Glicko(player.rating + _SCALE * phi**2 * surprise, deviation, sigma)


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """Step 5: the root of `f`, by the Illinois method."""
    start, spread = math.log(sigma**2), phi**2 + v

    def f(x: float) -> float:
        grown = spread + math.exp(x)
        return math.exp(x) * (delta**2 - grown) / (2 * grown**2) - (x - start) / TAU**2

    a = start
    if delta**2 > spread:
        b = math.log(delta**2 - spread)
    else:
        b = a - TAU
        while f(b) < 0:
            b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
