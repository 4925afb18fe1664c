"""Matches between bots, yours or ours, and the grade of a Knucklebones bot."""

from dicearena.matches.grading import Grade, grade_bot
from dicearena.matches.playing import MatchGame, MatchResult, play_match

__all__ = ["Grade", "MatchGame", "MatchResult", "grade_bot", "play_match"]
