"""A game of High Dice at a simulated table: the pieces and the scoring rules, joined.

A game is immutable and follows from its events alone, so a stored one replays with no physics.
Everything here counts by seat, except `state` and `moves`, whose player 0 is the seat `first`.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from dicearena.errors import IllegalMoveError
from dicearena.highdice.events import (
    PUCKS,
    Aim,
    FallenDie,
    Flicked,
    Geometry,
    Laid,
    Piece,
    RolledBack,
    Settled,
)
from dicearena.highdice.geometry import Range, free_edge, lay_dice, lay_tower, nearest_free, on_area
from dicearena.highdice.rules import DICE, Effect, Face, Hand, HouseRule, Move, Settlement, State
from dicearena.language import mark, t
from dicearena.sides import Seat, by_seat, other, seat_of

__all__ = ["Game", "lay_dice", "lay_tower"]

_EDGE_SLACK = 0.002
"""A client may round the end of a free range by this much."""


@dataclass(frozen=True, slots=True)
class Game:
    """A position. Next comes a settlement if any die is `fallen`, else `to_roll_back`, or a flick.

    >>> game = Game.start(lay_tower(), turn=1)
    >>> game.breaking, game.turn, game.needs_edge, game.free_edge
    (True, 1, True, ((-1.0, 1.0),))
    """

    geometry: Geometry
    pieces: tuple[Piece, ...]
    """The dice in play, fallen ones too, and each puck that lies flat on the area."""
    turn: Seat
    first: Seat | None
    """The seat that takes the first scoring flick. None during the break."""
    state: State
    moves: tuple[Move, ...] = ()
    fallen: tuple[FallenDie, ...] = ()
    """The dice that wait to be kept or gambled."""

    @classmethod
    def start(
        cls,
        laid: Laid,
        turn: int,
        house_rules: Iterable[HouseRule] = (),
        hands: tuple[Hand, Hand] = (Hand(), Hand()),
    ) -> Game:
        """A game with seat `turn` to flick. `hands` starts with the hand of that seat."""
        dice = sum(piece.id not in PUCKS for piece in laid.pieces)
        held = sum(len(hand.line) + hand.plus + hand.heart for hand in hands)
        state = State(
            hands, on_area=dice, discarded=DICE - dice - held, house_rules=frozenset(house_rules)
        )
        seat = Seat(turn)
        return cls(laid.geometry, laid.pieces, seat, None if laid.breaking else seat, state)

    @property
    def breaking(self) -> bool:
        return self.first is None

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def hands(self) -> tuple[Hand, Hand]:
        """By seat."""
        return by_seat(self.state.hands, self.first)

    @property
    def scores(self) -> tuple[int, int]:
        """By seat."""
        return sum(self.hands[0].line), sum(self.hands[1].line)

    @property
    def winner(self) -> Seat | None:
        """None for a draw, and while the game goes on."""
        winner = self.state.winner
        return None if winner is None else seat_of(winner, self.first)

    @property
    def puck(self) -> Piece | None:
        """The puck of the seat on turn, if it is to be flicked from where it lies."""
        if HouseRule.EDGE_PUCK in self.state.house_rules:
            return None
        return next((piece for piece in self.pieces if piece.id == PUCKS[self.turn]), None)

    @property
    def needs_edge(self) -> bool:
        """Whether the puck on turn comes back on at its edge."""
        return self.puck is None

    @property
    def others(self) -> tuple[Piece, ...]:
        """Every piece but the puck on turn."""
        return tuple(piece for piece in self.pieces if piece.id != PUCKS[self.turn])

    @property
    def free_edge(self) -> tuple[Range, ...]:
        """The ranges of `edge` that are open to the seat on turn.

        If dice block the whole edge, all of it is open, and the puck starts on top of them.
        """
        return free_edge(self.geometry, self.turn, self.others) or ((-1.0, 1.0),)

    @property
    def to_roll_back(self) -> tuple[int, ...]:
        """The dice to roll back now. Those that a face returns wait until all are settled."""
        if self.fallen:
            return ()
        return tuple(
            piece.id
            for piece in self.pieces
            if piece.id not in PUCKS and not on_area(self.geometry, piece.pose)
        )

    def check_flick(self, aim: Aim) -> Aim:
        """Return the aim with its `edge` filled in or dropped, or raise IllegalMoveError."""
        self.state.check_flick()
        if self.to_roll_back:
            raise IllegalMoveError(
                t("a die must be rolled back on before the next flick"), code="roll_back_first"
            )
        for value, message in (
            (aim.angle, mark("the angle of a flick must be a number, not {value}")),
            (aim.power, mark("the power of a flick must be a number, not {value}")),
            (aim.edge or 0, mark("the edge of a flick must be a number, not {value}")),
        ):
            if not math.isfinite(value):
                raise IllegalMoveError(t(message, value=value), code="aim_not_a_number")
        if not 0 <= aim.power <= 1:
            raise IllegalMoveError(
                t("the power of a flick is from 0 to 1, not {power}", power=f"{aim.power:g}"),
                code="power_out_of_range",
            )
        edge = self._check_edge(aim.edge) if self.needs_edge else None
        return Aim(aim.angle, aim.power, edge)

    def _check_edge(self, edge: float | None) -> float:
        free = nearest_free(self.free_edge, edge or 0.0)
        if edge is not None and not -1 <= edge <= 1:
            raise IllegalMoveError(
                t("the edge point is from -1 to 1, not {edge}", edge=f"{edge:g}"),
                code="edge_out_of_range",
            )
        if edge is not None and abs(free - edge) > _EDGE_SLACK:
            raise IllegalMoveError(
                t(
                    "a piece is in the way at edge {edge}: the nearest free point is {free}",
                    edge=f"{edge:g}",
                    free=f"{free:.3f}",
                ),
                code="edge_blocked",
            )
        return free

    def settle(self, die: int, rolled: Face | None = None) -> Settled:
        """The event of keeping a fallen die, or of gambling it when it was `rolled` to a face."""
        move = self._settlement(die, rolled)
        return Settled(self.turn, die, move.face, rolled, move.effect, move.points)

    def _settlement(self, die: int, rolled: Face | None) -> Settlement:
        if self.over:
            raise IllegalMoveError(t("the game is already over"), code="game_over")
        face = next((fallen.face for fallen in self.fallen if fallen.id == die), None)
        if face is None:
            waiting = ", ".join(str(fallen.id) for fallen in self.fallen)
            reason = (
                t("die {die} is not waiting to be settled (waiting: {dice})", die=die, dice=waiting)
                if self.fallen
                else t("die {die} is not waiting to be settled (waiting: none)", die=die)
            )
            raise IllegalMoveError(reason, code="die_not_waiting")
        return self.state.keep(face) if rolled is None else self.state.gamble(face, rolled)

    def apply(self, event: Flicked | Settled | RolledBack) -> Game:
        """The game after an event."""
        if isinstance(event, RolledBack):
            return replace(self, pieces=event.pieces)
        if isinstance(event, Settled):
            move = self._settlement(event.die, event.rolled)
            stays = move.effect == Effect.RETURNED
            pieces = tuple(piece for piece in self.pieces if stays or piece.id != event.die)
            return self._after(move, pieces, [die for die in self.fallen if die.id != event.die])
        if not self.breaking:
            flick = self.state.flick([die.face for die in event.fallen], event.puck_out)
            return self._after(flick, event.pieces, event.fallen)
        if event.felled:
            return replace(self, pieces=event.pieces, first=self.turn)
        return replace(self, pieces=event.pieces, turn=other(self.turn))

    def _after(self, move: Move, pieces: tuple[Piece, ...], fallen: Iterable[FallenDie]) -> Game:
        turn = seat_of(move.after.turn, self.first)
        moves = (*self.moves, move)
        return Game(self.geometry, pieces, turn, self.first, move.after, moves, tuple(fallen))
