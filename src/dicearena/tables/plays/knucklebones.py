"""Knucklebones at a table, with dice that are drawn or `entered`."""

from __future__ import annotations

import random
from dataclasses import dataclass, field

from dicearena.knucklebones import bots, rules
from dicearena.knucklebones.coach import KnucklebonesAdvice, advise
from dicearena.knucklebones.display import preview, previews, view_board
from dicearena.knucklebones.notation import write_position
from dicearena.records import KnucklebonesRecord
from dicearena.sides import SEATS, Seat, by_seat, other
from dicearena.tables.actions import EnterPlace, Legal, Move, Place
from dicearena.tables.chance import Chance
from dicearena.tables.copying import changed
from dicearena.tables.events import Placed, PlayEvent, Rolled, Started
from dicearena.tables.history import History
from dicearena.tables.plays.protocol import out_of_place
from dicearena.tables.views import Boards, Ending, KnucklebonesView, Lesson

_PLACES = tuple(Place(column=column) for column in rules.COLUMNS)


@dataclass(frozen=True)
class Knucklebones:
    entered: bool = False
    first: Seat | None = None
    state: rules.State = field(default_factory=rules.State)
    history: History[rules.Move] = field(default_factory=History)
    die: int | None = None
    # These follow from the fields above. They are stored because each move reads them many times.
    draws: int = 0
    over: bool = False
    turn: Seat = SEATS[0]

    @property
    def moves(self) -> tuple[rules.Move, ...]:
        return tuple(self.history)

    def apply(self, event: PlayEvent) -> Knucklebones:
        match event:
            case Rolled():
                return changed(self, die=event.die, draws=self.draws + 1)
            case Placed():
                move = self.state.place(event.die, event.column)
                return changed(
                    self,
                    state=move.after,
                    history=self.history.adding(move),
                    die=None,
                    draws=self.draws + (self.die is None),
                    over=move.after.over,
                    turn=other(self.turn),
                )
            case Started():
                return changed(self, first=event.seat, turn=event.seat)
        raise TypeError(f"Knucklebones has no event '{event.type}'")

    def legal(self) -> tuple[Legal, ...]:
        columns = self.state.legal
        if self.entered:
            return tuple(EnterPlace(value=v, column=c) for v in rules.FACES for c in columns)
        return tuple([_PLACES[column] for column in columns]) if self.die else ()

    def answer(self, move: Move, chance: Chance, counter: int) -> Placed:
        if isinstance(move, Place) and self.die:
            made = self.state.place(self.die, move.column)
        elif isinstance(move, EnterPlace) and self.entered:
            made = self.state.place(move.value, move.column)
        else:
            raise out_of_place(move, self)
        return Placed(self.turn, made.die, made.column, made.destroyed, made.gained, made.taken)

    def follow(self, chance: Chance, counter: int) -> Rolled | None:
        if self.entered or self.die or self.over:
            return None
        return Rolled(self.turn, chance.roll(self.draws + 1))

    def bot_move(self, level: str, seed: int) -> Place:
        assert self.die is not None
        return Place(column=bots.choose(level, self.state, self.die, random.Random(seed)))

    def record(self) -> KnucklebonesRecord:
        return KnucklebonesRecord(self.moves)

    def view(self) -> Boards:
        state, moves = self.state, len(self.history)
        first, second = by_seat(state.boards, self.first)
        view = KnucklebonesView(
            boards=(view_board(first), view_board(second)),
            die=self.die,
            previews=previews(state, self.die) if self.die else (),
            last_move=preview(self.history.last) if moves else None,
            moves=moves,
            position=write_position(state),
        )
        return Boards(knucklebones=view)

    def ending(self) -> Ending:
        return Ending("board_full", other(self.turn))

    def lesson(self) -> Lesson | None:
        return None

    @property
    def has_choice(self) -> bool:
        return self.die is not None

    def advice(self) -> KnucklebonesAdvice:
        assert self.die
        return advise(self.state, self.die)
