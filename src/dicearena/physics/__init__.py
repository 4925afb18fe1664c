"""Rigid-body physics, in centimetres and grams with Y up. It knows no rules of a game."""
