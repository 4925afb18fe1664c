"""Find High Dice choices with one clear answer, late enough in a game for exact odds.

The games follow the odds' own model of flicking: half of all flicks knock one die off.
"""

import random
from collections import Counter
from collections.abc import Iterator

from dicearena.highdice.notation import write_moves
from dicearena.highdice.odds import choice_odds
from dicearena.highdice.odds.skill import EVEN_SKILL
from dicearena.highdice.rules import Face, Hand, Move, State
from dicearena.puzzles.mining import difficulty
from dicearena.puzzles.pool import LEAD, Choice
from dicearena.sides import other

_MOST_DICE = 5
"""In play, with the fallen one. The coach's odds are exact up to seven."""
_HELD = 2.0
"""What the model player takes a plus or a heart to be worth, in points."""
_TURN = 1.5
"""And what it takes the turn to be worth."""


def find_choices(seed: int, games: int, each: int) -> tuple[Choice, ...]:
    """Up to `each` choices for each answer at each difficulty, one at most from a game."""
    rng = random.Random(f"choices {seed}")
    found: dict[str, Choice] = {}
    counts: Counter[tuple[int, bool]] = Counter()
    for _ in range(games):
        for moves in _late_choices(rng):
            state = moves[-1].after
            face, name = state.fallen[0], _name(state)
            keep, gamble, exact = choice_odds(state, face, quick=True)
            level = difficulty.of_looks([_seeming_points(state)], int(gamble > keep))
            clear = exact and abs(keep - gamble) >= LEAD + 0.001
            if clear and name not in found and counts[level, gamble > keep] < each:
                counts[level, gamble > keep] += 1
                record = tuple(write_moves([*moves, state.keep(face)]))
                found[name] = Choice(name, keep, gamble, level, record)
                break
    return tuple(found.values())


def _late_choices(rng: random.Random) -> Iterator[list[Move]]:
    """One game between players who go by points, up to each late flick that knocks a die off."""
    state = State()
    moves: list[Move] = []
    while not state.over:
        if rng.random() >= EVEN_SKILL[state.turn]:
            miss = state.flick()
            # Two misses in a row change nothing, so the record does without them.
            moves = moves[:-1] if moves and moves[-1].before == miss.after else [*moves, miss]
            state = miss.after
            continue
        moves.append(state.flick([face := rng.choice(tuple(Face))]))
        state = moves[-1].after
        if state.on_area < _MOST_DICE:
            yield list(moves)
        keep, gamble = _seeming_points(state)
        moves.append(state.settle(face, rng.choice(tuple(Face)) if gamble > keep else None))
        state = moves[-1].after


def _seeming_points(state: State) -> tuple[float, float]:
    """What keeping and gambling seem worth to a player who ignores the score."""
    hand = state.hands[state.turn]
    worth = {face: _worth(hand.take(face)[0]) for face in Face}
    return worth[state.fallen[0]] + _TURN, sum(worth.values()) / len(worth)


def _worth(hand: Hand) -> float:
    return sum(hand.line) + _HELD * (hand.plus + hand.heart)


def _name(state: State) -> str:
    """Each player's total and what they hold, the chooser first, and then the dice."""
    hands = (state.hands[state.turn], state.hands[other(state.turn)])
    held = ":".join(f"{sum(hand.line)}{'p' * hand.plus}{'h' * hand.heart}" for hand in hands)
    return f"{held} {state.on_area} {state.fallen[0]}"
