"""High Dice on a real table: the players enter what fell and what a gamble rolled."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from dicearena.errors import IllegalMoveError
from dicearena.highdice import rules
from dicearena.highdice.events import FallenDie, Settled
from dicearena.language import t
from dicearena.records import HighDiceRecord
from dicearena.sides import Seat, seat_of
from dicearena.tables.actions import EnterFlick, EnterGamble, Keep, Legal, Move, OpenChoice
from dicearena.tables.chance import Chance
from dicearena.tables.events import Knocked, PlayEvent, Started
from dicearena.tables.history import History
from dicearena.tables.plays.highdice_scoring import HighDiceScoring, highdice_view
from dicearena.tables.plays.protocol import out_of_place
from dicearena.tables.views import Boards


@dataclass(frozen=True, slots=True)
class EnteredHighDice(HighDiceScoring):
    state: rules.State
    first: Seat | None = None
    history: History[rules.Move] = field(default_factory=History)
    fallen: tuple[FallenDie, ...] = ()
    draws: int = 0

    @classmethod
    def under(cls, house_rules: frozenset[rules.HouseRule]) -> EnteredHighDice:
        return cls(rules.State(house_rules=house_rules))

    @property
    def turn(self) -> Seat:
        return seat_of(self.state.turn, self.first)

    def apply(self, event: PlayEvent) -> EnteredHighDice:
        move: rules.Move
        match event:
            case Started():
                return replace(self, first=event.seat)
            case Knocked():
                move = self.state.flick([die.face for die in event.fallen], event.puck_out)
                fallen = event.fallen
            case Settled():
                move = self.state.settle(event.face, event.rolled)
                fallen = tuple(die for die in self.fallen if die.id != event.die)
            case _:
                raise TypeError(f"a real table has no event '{event.type}'")
        return replace(self, state=move.after, history=self.history.adding(move), fallen=fallen)

    def legal(self) -> tuple[Legal, ...]:
        if not self.fallen:
            return (OpenChoice(type="enter_flick"),)
        return (
            *(Keep(die=die.id) for die in self.fallen),
            *(EnterGamble(die=die.id, rolled=face) for die in self.fallen for face in rules.Face),
        )

    def answer(self, move: Move, chance: Chance, counter: int) -> Knocked | Settled:
        match move:
            case EnterFlick():
                flick = self.state.flick(move.faces, move.puck_out)
                fallen = tuple(FallenDie(*die) for die in enumerate(flick.fallen))
                return Knocked(self.turn, fallen, flick.puck_out)
            case Keep():
                return self._settle(move.die, None)
            case EnterGamble():
                return self._settle(move.die, move.rolled)
        raise out_of_place(move, self)

    def _settle(self, die: int, rolled: rules.Face | None) -> Settled:
        faces = {fallen.id: fallen.face for fallen in self.fallen}
        if die not in faces:
            raise IllegalMoveError(
                t("die {die} is not waiting to be settled", die=die), code="die_not_waiting"
            )
        made = self.state.settle(faces[die], rolled)
        return Settled(self.turn, die, made.face, rolled, made.effect, made.points)

    def follow(self, chance: Chance, counter: int) -> None:
        return None

    def bot_move(self, level: str, seed: int) -> Move:
        raise TypeError("no bot sits at a real table")

    def record(self) -> HighDiceRecord:
        return HighDiceRecord(tuple(self.history), self.state.house_rules)

    def view(self) -> Boards:
        return highdice_view(self.state, self.first, self.fallen, len(self.history))
