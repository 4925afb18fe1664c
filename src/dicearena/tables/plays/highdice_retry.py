"""High Dice that goes on from the middle of another table's game."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from dicearena.highdice.events import Laid, RolledBack
from dicearena.highdice.game import Game
from dicearena.highdice.notation import read_moves, write_moves
from dicearena.highdice.rules import DICE, State
from dicearena.tables.chance import Chance
from dicearena.tables.events import PlayEvent
from dicearena.tables.plays.highdice import SimulatedHighDice
from dicearena.tables.retry import Origin, Retry


def retry_from(play: SimulatedHighDice, origin: Origin) -> Retry:
    """What sets up `play` again, as it stands before a flick."""
    game, moves = play.game, list(play.history)
    assert game
    dice = (moves[0].before if moves else game.state).on_area
    laid = Laid(game.geometry, game.pieces, game.breaking)
    return Retry(origin, laid, game.first, dice, tuple(write_moves(moves)))


@dataclass(frozen=True, slots=True)
class RetriedHighDice(SimulatedHighDice):
    retry: Retry = field(kw_only=True)

    def follow(self, chance: Chance, counter: int) -> Laid | RolledBack | None:
        return SimulatedHighDice.follow(self, chance, counter) if self.game else self.retry.laid

    def apply(self, event: PlayEvent) -> SimulatedHighDice:
        if not isinstance(event, Laid):
            return SimulatedHighDice.apply(self, event)
        retry, history = self.retry, self.history
        state = State(on_area=retry.dice, discarded=DICE - retry.dice, house_rules=self.house_rules)
        for text in retry.moves:
            (move,) = read_moves(state, text.split())
            state, history = move.after, history.adding(move)
        game = Game(event.geometry, event.pieces, retry.origin.seat, retry.first, state)
        return replace(self, game=game, history=history)
