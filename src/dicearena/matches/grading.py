"""Grade a Knucklebones bot by its decisions, which takes far fewer games than by its results."""

from dataclasses import dataclass

from dicearena.knucklebones.bots import Bot
from dicearena.matches.playing import MatchGame, MatchResult, play_match
from dicearena.records import KnucklebonesRecord


@dataclass(frozen=True, slots=True)
class Grade:
    """The equity that a bot gave up beside the best moves. Perfect play gives up none."""

    per_game: float
    per_decision: float
    """The mean over all its moves, forced ones too."""
    worst: float
    """In a single move."""
    exact: bool
    """Whether the solved table was the judge."""
    result: MatchResult
    """How those games ended."""


def grade_bot(
    bot: str | Bot, *, games: int = 200, seed: int = 0, opponent: str | Bot = "master"
) -> Grade:
    """Play a Knucklebones match, and judge every move of `bot`, a level's name or a function.

    Against `master`, the score to expect is 0.5 less `per_game`.

    >>> grade_bot("random", games=20).per_game > grade_bot("hard", games=20).per_game
    True
    """
    from dicearena.knucklebones.engine import analyse

    total, worst, decisions, exact = 0.0, 0.0, 0, True

    def judge(game: MatchGame) -> None:
        nonlocal total, worst, decisions, exact
        assert isinstance(game.record, KnucklebonesRecord)
        for move in game.record.moves[game.player :: 2]:
            analysis = analyse(move.before, move.die)
            lost = analysis.lost(move.column)
            total, worst, decisions = total + lost, max(worst, lost), decisions + 1
            exact &= analysis.exact

    result = play_match("knucklebones", bot, opponent, games=games, seed=seed, on_game=judge)
    return Grade(total / games, total / decisions, worst, exact, result)
