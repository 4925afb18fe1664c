"""Knucklebones: fill a 3×3 board, build combos, destroy the other player's dice."""

from dicearena.knucklebones.notation import read_position, write_position
from dicearena.knucklebones.rules import Move, State

__all__ = ["Move", "State", "read_position", "write_position"]
