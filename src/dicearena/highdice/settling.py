"""How bots keep or gamble."""

from dataclasses import dataclass

from dicearena.highdice.game import Game
from dicearena.highdice.rules import Face, Hand

_PLUS, _HEART, _TURN = 2.5, 1.5, 1.5
"""What a held plus, a held heart and the turn are worth, in points, while dice are plenty."""


@dataclass(frozen=True, slots=True)
class Choice:
    """Keep a fallen die, or gamble it."""

    die: int
    gamble: bool


def in_order(game: Game) -> int:
    """The die to settle first: a heart before a skull, a skull before points, a plus before them."""
    order = (Face.HEART, Face.SKULL, Face.PLUS, Face.DIAMOND, Face.KUGO, Face.BUILD)
    return min(game.fallen, key=lambda die: order.index(die.face)).id


def by_points(game: Game) -> Choice:
    """Gamble when a roll is worth more points on average, after the price of the turn."""
    die, state = in_order(game), game.state
    hand = state.hands[state.turn]
    to_come = min(1.0, (state.on_area + len(state.fallen) - 1) / 4)

    def worth(hand: Hand) -> float:
        return sum(hand.line) + to_come * (_PLUS * hand.plus + _HEART * hand.heart)

    kept = worth(hand.take(game.settle(die).face)[0])
    rolled = sum(worth(hand.take(face)[0]) for face in Face) / len(Face)
    return Choice(die, rolled - (0 if state.passing else _TURN * to_come) > kept)
