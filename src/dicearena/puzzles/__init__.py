"""Puzzles mined from play: each day's five, and more by theme. docs/daily.md has the method."""
