"""The daily challenge of High Dice. Seat 0 plays, and seat 1 never has a turn."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date

from dicearena.highdice import challenge
from dicearena.highdice.events import Flicked, Laid, RolledBack, Settled
from dicearena.highdice.rules import Face
from dicearena.tables.chance import Chance
from dicearena.tables.events import PlayEvent
from dicearena.tables.plays.highdice import SimulatedHighDice
from dicearena.tables.views import Boards, ChallengeView, Ending, Outcome


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyHighDice(SimulatedHighDice):
    day: date
    scored: tuple[int, ...] = ()
    """For each flick so far, the change in the total that its dice made."""

    @property
    def over(self) -> bool:
        return challenge.is_over(self.state, len(self.scored))

    def apply(self, event: PlayEvent) -> DailyHighDice:
        play = SimulatedHighDice.apply(self, event)
        assert isinstance(play, DailyHighDice)
        if isinstance(event, Flicked):
            play = replace(play, scored=(*self.scored, 0))
        elif isinstance(event, Settled):
            play = replace(play, scored=(*self.scored[:-1], self.scored[-1] + event.points))
        return play._with_turn_back()

    def _with_turn_back(self) -> DailyHighDice:
        """The empty seat misses, so that the record is that of a legal game."""
        if not self.game or self.turn == self.starter or self.state.over:
            return self
        miss = self.state.flick()
        game = replace(self.game, turn=self.starter, state=miss.after, moves=(miss,))
        return replace(self, game=game, history=self.history.adding(miss))

    def follow(self, chance: Chance, counter: int) -> Laid | RolledBack | None:
        if not self.game:
            return challenge.lay_day(self.day)
        return SimulatedHighDice.follow(self, chance, counter)

    def ending(self) -> Ending:
        return Ending("no_dice_left" if self.state.over else "no_flicks_left")

    def view(self) -> Boards:
        view = SimulatedHighDice.view(self).highdice
        assert view
        view = replace(
            view,
            fallen=tuple(replace(die, keep=self._alone(die.keep, die.face)) for die in view.fallen),
            gamble=tuple(self._alone(each, view.fallen[0].face, each.face) for each in view.gamble),
            passing=False,
            challenge=ChallengeView(self.day, challenge.FLICKS, self.scored),
        )
        return Boards(highdice=view)

    def _alone(self, outcome: Outcome, face: Face, rolled: Face | None = None) -> Outcome:
        ends = challenge.is_over(self.state.settle(face, rolled).after, len(self.scored))
        return replace(outcome, ends_game=ends, keeps_turn=True)
