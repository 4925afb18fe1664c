"""Knucklebones: fill a 3×3 board, build combos, destroy the other player's dice."""
