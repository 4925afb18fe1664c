"""The Knucklebones rivals: their rungs, their habits in the same positions, and their grades."""

import random
from collections.abc import Iterator

from benchmarks.support.rivals import RUNGS, Habits, interval, row, verdict
from dicearena.knucklebones.bots import LEVELS, choose, exposed
from dicearena.knucklebones.engine import analyse
from dicearena.knucklebones.rules import Move, State
from dicearena.knucklebones.selfplay import play_game
from dicearena.matches import grade_bot, play_match
from dicearena.rivals import RIVALS
from tests.support.engine import no_table

_GAMES = {"bram": 4000, "trinket": 4000, "tally": 4000, "sorrel": 2000, "vesper": 1000}
_GAMES_FOR_POSITIONS = 10
_GAMES_FOR_A_GRADE = 100


def occasions(state: State, die: int) -> Iterator[tuple[str, list[Move]]]:
    """Each habit that this position can show, with the moves that show it."""
    moves = [state.place(die, column) for column in state.legal]
    analysis = analyse(state, die)
    most = max(move.gained + move.taken for move in moves)
    combos = [move for move in moves if move.gained > die]
    hits_on_combos = [move for move in moves if move.destroyed > 1]
    yield "Destroys, if it can", [move for move in moves if move.destroyed]
    yield "Makes a combo, if it can", combos
    if combos and not set(combos) & set(hits_on_combos):
        yield "Destroys a combo rather than make one", hits_on_combos
    yield "Takes the most points", [move for move in moves if move.gained + move.taken == most]
    best = [move for move in moves if not analysis.lost(move.column)]
    yield "Plays the engine's best", best
    if safer := [move for move in moves if exposed(move) < min(map(exposed, best))]:
        yield "Exposes less than the best move does", safer


def habits(games: int, seed: int) -> Habits:
    """Every rival is shown the same positions, from games between neighbours."""
    seen, rng = Habits(), random.Random(seed)
    for rung in RUNGS:
        for _ in range(games):
            for played in play_game(rung, rng.getrandbits(64)):
                state, die = played.before, played.die
                columns = {rival: choose(rival, state, die, rng) for rival in RIVALS}
                for habit, moves in occasions(state, die):
                    if 0 < len(moves) < len(state.legal):
                        for rival, column in columns.items():
                            seen.note(rival, habit, column in [move.column for move in moves])
    return seen


def report(scale: float, seed: int, parts: list[str]) -> None:
    def scaled(games: int) -> int:
        return max(2, round(scale * games))

    with no_table():
        row("Rung", "Games", "Score", "Above 0.50, at most 0.70")
        for upper, lower in (rung for rung in RUNGS if rung[0] in parts):
            match = play_match("knucklebones", upper, lower, games=scaled(_GAMES[upper]), seed=seed)
            figures = match.score, match.low, match.high
            row(f"{upper} v. {lower}", match.games, interval(*figures), verdict(*figures))
        if "grades" in parts:
            print()
            row("Bot", "Gives up a game", "A move")
            for bot in (*RIVALS, *LEVELS):
                grade = grade_bot(bot, games=scaled(_GAMES_FOR_A_GRADE), seed=seed)
                row(bot, f"{grade.per_game:.3f}", f"{grade.per_decision:.4f}")
        if "habits" in parts:
            print()
            habits(scaled(_GAMES_FOR_POSITIONS), seed).show()
