"""High Dice on the simulated table."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from dicearena.highdice import bots, rules
from dicearena.highdice.events import Aim, Flicked, Laid, RolledBack, Settled
from dicearena.highdice.game import Game, lay_tower
from dicearena.highdice.rules import HouseRule, State
from dicearena.records import HighDiceRecord
from dicearena.sides import SEATS, Seat
from dicearena.tables.actions import Flick, Gamble, Keep, Legal, Move, OpenChoice
from dicearena.tables.chance import Chance
from dicearena.tables.events import PlayEvent, Started
from dicearena.tables.history import History
from dicearena.tables.plays.highdice_scoring import HighDiceScoring, highdice_view
from dicearena.tables.plays.protocol import out_of_place
from dicearena.tables.views import AreaView, Boards


@dataclass(frozen=True, slots=True)
class SimulatedHighDice(HighDiceScoring):
    house_rules: frozenset[HouseRule]
    starter: Seat = SEATS[0]
    game: Game | None = None
    """None until the tower is laid. Its `moves` hold only the last, and `history` all."""
    history: History[rules.Move] = field(default_factory=History)
    draws: int = 0

    @property
    def first(self) -> Seat | None:
        return self.game.first if self.game else None

    @property
    def state(self) -> State:
        return self.game.state if self.game else State(house_rules=self.house_rules)

    @property
    def turn(self) -> Seat:
        return self.game.turn if self.game else self.starter

    def apply(self, event: PlayEvent) -> SimulatedHighDice:
        match event:
            case Started():
                return replace(self, starter=event.seat)
            case Laid():
                return replace(self, game=Game.start(event, self.starter, self.house_rules))
            case Flicked() | Settled() | RolledBack() if self.game:
                gambled = isinstance(event, Settled) and event.rolled is not None
                game, history = self.game.apply(event), self.history
                if len(game.moves) > len(self.game.moves):
                    game, history = (
                        replace(game, moves=game.moves[-1:]),
                        history.adding(game.moves[-1]),
                    )
                return replace(self, game=game, history=history, draws=self.draws + gambled)
        raise TypeError(f"a simulated table has no event '{event.type}' here")

    def legal(self) -> tuple[Legal, ...]:
        if not self.game or self.game.to_roll_back:
            return ()
        if not self.game.fallen:
            return (OpenChoice(type="flick"),)
        return tuple(
            choice for die in self.game.fallen for choice in (Keep(die=die.id), Gamble(die=die.id))
        )

    def answer(self, move: Move, chance: Chance, counter: int) -> Flicked | Settled:
        assert self.game
        match move:
            case Flick():
                aim = Aim(move.angle, move.power, move.edge)
                self.game.check_flick(aim)
                from dicearena.highdice.simulation import flick

                return flick(self.game, aim, chance.seed("tremor", counter))
            case Keep():
                return self.game.settle(move.die, None)
            case Gamble():
                return self.game.settle(move.die, chance.gamble(self.draws + 1))
        raise out_of_place(move, self)

    def follow(self, chance: Chance, counter: int) -> Laid | RolledBack | None:
        if not self.game:
            return lay_tower(seed=chance.seed("tower", counter))
        if not self.game.to_roll_back:
            return None
        from dicearena.highdice.simulation import roll_back

        return roll_back(self.game, chance.seed("roll back", counter))

    def bot_move(self, level: str, seed: int) -> Flick | Keep | Gamble:
        assert self.game
        return as_move(bots.choose(level, self.game, seed))

    def record(self) -> HighDiceRecord:
        return HighDiceRecord(tuple(self.history), self.house_rules)

    def view(self) -> Boards:
        game = self.game
        if not game:
            return highdice_view(State(), None, (), 0)
        area = AreaView(game.geometry, game.pieces, game.breaking, game.needs_edge, game.free_edge)
        return highdice_view(game.state, game.first, game.fallen, len(self.history), area)


def as_move(choice: Aim | bots.Choice) -> Flick | Keep | Gamble:
    if isinstance(choice, Aim):
        return Flick(angle=choice.angle, power=choice.power, edge=choice.edge)
    return Gamble(die=choice.die) if choice.gamble else Keep(die=choice.die)
