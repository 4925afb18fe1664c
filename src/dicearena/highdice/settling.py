"""How bots keep or gamble."""

from dataclasses import dataclass

from dicearena.highdice.game import Game
from dicearena.highdice.rules import Face, Hand

_PLUS, _HEART, _TURN = 2.5, 1.5, 1.5
"""What a held plus, a held heart and the turn are worth, in points, while dice are plenty."""
_ORDER = (Face.HEART, Face.SKULL, Face.PLUS, Face.DIAMOND, Face.KUGO, Face.BUILD)
"""A heart goes before the skull it stops, and a plus before the most points it can double."""
_STRONG_SKILL = (0.7, 0.7)
"""The share of a strong bot's flicks that score. It expects as much of its opponent."""


@dataclass(frozen=True, slots=True)
class Choice:
    """Keep a fallen die, or gamble it."""

    die: int
    gamble: bool


def by_odds(game: Game) -> Choice:
    """The die to settle first, and the choice for it, that give the best chance to win."""
    from dicearena.highdice.odds import best_settlement

    advice = best_settlement(game.state, _STRONG_SKILL, quick=True)
    return Choice(next(die.id for die in game.fallen if die.face == advice.face), advice.gamble)


def by_points(game: Game) -> Choice:
    """Gamble when a roll is worth more points on average, after the price of the turn."""
    die, state = min(game.fallen, key=lambda die: _ORDER.index(die.face)), game.state
    hand = state.hands[state.turn]
    to_come = min(1.0, (state.on_area + len(state.fallen) - 1) / 4)

    def worth(hand: Hand) -> float:
        return sum(hand.line) + to_come * (_PLUS * hand.plus + _HEART * hand.heart)

    kept = worth(hand.take(die.face)[0])
    rolled = sum(worth(hand.take(face)[0]) for face in Face) / len(Face)
    return Choice(die.id, rolled - (0 if state.passing else _TURN * to_come) > kept)
