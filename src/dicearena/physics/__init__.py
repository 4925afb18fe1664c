"""Rigid-body physics, in centimetres and grams with Y up. It reports; the rules judge."""
