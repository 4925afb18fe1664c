"""A whole Knucklebones bot: dicearena match knucklebones examples/greedy.py:greedy medium"""

from random import Random

from dicearena.knucklebones import State


def greedy(state: State, die: int, rng: Random) -> int:
    moves = [state.place(die, column) for column in state.legal]
    return max(moves, key=lambda move: move.gained + move.taken).column
