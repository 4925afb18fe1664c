"""The scoring rules of High Dice, from the first scoring flick on.

States are immutable. Which dice fell and what a gamble rolled come in as arguments, so the same
rules judge a simulated table, a real one and a written record.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from dicearena.errors import IllegalMoveError
from dicearena.language import t, tn
from dicearena.outcome import leader
from dicearena.sides import PLAYERS, Player, other

DICE = 16


class Face(StrEnum):
    BUILD = "build"
    KUGO = "kugo"
    DIAMOND = "diamond"
    PLUS = "plus"
    HEART = "heart"
    SKULL = "skull"


POINTS = {Face.BUILD: 1, Face.KUGO: 3, Face.DIAMOND: 5}


class HouseRule(StrEnum):
    EDGE_PUCK = "edge puck"
    """Every flick starts from your own edge."""
    STRICT_PUCK = "strict puck"
    """If your puck leaves the area, your turn ends once the dice are settled."""


class Effect(StrEnum):
    """What a settled face did."""

    SCORED = "scored"
    DOUBLED = "doubled"
    """It scored twice its points, and spent the plus."""
    HELD = "held"
    BLOCKED = "blocked"
    """A skull met a heart, and both are spent."""
    REMOVED = "removed"
    """A skull took the last entry of the line."""
    RETURNED = "returned"
    """The die goes back on the area."""


class Hand(NamedTuple):
    """A player's line of points in the order won, and what they hold."""

    line: tuple[int, ...] = ()
    plus: bool = False
    heart: bool = False

    def take(self, face: Face) -> tuple[Hand, Effect]:
        """The hand after a face acts on it, whether kept or rolled.

        >>> Hand(plus=True).take(Face.DIAMOND)[0].line
        (10,)
        """
        line, plus, heart = self
        if face in POINTS:
            if plus:
                return Hand((*line, 2 * POINTS[face]), False, heart), Effect.DOUBLED
            return Hand((*line, POINTS[face]), False, heart), Effect.SCORED
        if face == Face.PLUS and not plus:
            return Hand(line, True, heart), Effect.HELD
        if face == Face.HEART and not heart:
            return Hand(line, plus, True), Effect.HELD
        if face == Face.SKULL and line:
            if heart:
                return Hand(line, plus, False), Effect.BLOCKED
            return Hand(line[:-1], plus, False), Effect.REMOVED
        return self, Effect.RETURNED


# How many dice leave the game with each effect: a spent plus; a skull and what it met.
_DISCARDS = {Effect.DOUBLED: 1, Effect.BLOCKED: 2, Effect.REMOVED: 2}


@dataclass(frozen=True, slots=True)
class State:
    """A position of the scoring game. `State()` is its start, with player 0 to flick.

    >>> State().flick([Face.KUGO]).after.keep(Face.KUGO).after.scores
    (3, 0)
    """

    hands: tuple[Hand, Hand] = (Hand(), Hand())
    turn: Player = PLAYERS[0]
    on_area: int = DICE
    fallen: tuple[Face, ...] = ()
    """The dice that the player on turn has knocked off and not yet settled."""
    passing: bool = False
    """Whether the turn passes once they are settled."""
    discarded: int = 0
    house_rules: frozenset[HouseRule] = frozenset()

    @property
    def over(self) -> bool:
        return not self.on_area and not self.fallen

    @property
    def scores(self) -> tuple[int, int]:
        return sum(self.hands[0].line), sum(self.hands[1].line)

    @property
    def winner(self) -> Player | None:
        """None for a draw, and while the game goes on."""
        return leader(self.scores) if self.over else None

    def check_flick(self) -> None:
        """Raise IllegalMoveError unless the player on turn may flick."""
        if self.over:
            raise IllegalMoveError(t("the game is already over"), code="game_over")
        if self.fallen:
            raise IllegalMoveError(
                t(
                    "keep or gamble before the next flick: waiting: {faces}",
                    faces=_in_notation(self.fallen),
                ),
                code="dice_waiting",
            )

    def flick(self, fallen: Sequence[Face] = (), puck_out: bool = False) -> Flick:
        """A flick that knocked these faces off the area. With none, the turn passes."""
        self.check_flick()
        if len(fallen) > self.on_area:
            raise IllegalMoveError(
                tn(
                    "{count} die cannot fall: the area holds only {left}",
                    "{count} dice cannot fall: the area holds only {left}",
                    len(fallen),
                    left=self.on_area,
                ),
                code="too_many_fallen",
            )
        if not fallen:
            return Flick(self, (), False, replace(self, turn=other(self.turn)))
        faces = tuple(fallen)
        penalised = puck_out and HouseRule.STRICT_PUCK in self.house_rules
        after = replace(self, on_area=self.on_area - len(faces), fallen=faces, passing=penalised)
        return Flick(self, faces, penalised, after)

    def keep(self, face: Face) -> Settlement:
        """Take a fallen die as it lies."""
        return self.settle(face, None)

    def gamble(self, face: Face, rolled: Face) -> Settlement:
        """Roll a fallen die that lay as `face`, and take what it was `rolled` to."""
        return self.settle(face, rolled)

    def settle(self, face: Face, rolled: Face | None) -> Settlement:
        """`gamble`, or with nothing `rolled`, `keep`."""
        if self.over:
            raise IllegalMoveError(t("the game is already over"), code="game_over")
        if face not in self.fallen:
            raise IllegalMoveError(self._not_waiting(face), code="face_not_waiting")
        index = self.fallen.index(face)
        fallen = self.fallen[:index] + self.fallen[index + 1 :]
        hand, effect = self.hands[self.turn].take(rolled or face)
        passing = self.passing or rolled is not None
        after = replace(
            self,
            hands=(self.hands[0], hand) if self.turn else (hand, self.hands[1]),
            turn=other(self.turn) if passing and not fallen else self.turn,
            on_area=self.on_area + (effect == Effect.RETURNED),
            fallen=fallen,
            passing=passing and bool(fallen),
            discarded=self.discarded + _DISCARDS.get(effect, 0),
        )
        return Settlement(self, face, rolled, effect, after)

    def _not_waiting(self, face: Face) -> str:
        if not self.fallen:
            # Translators: {face} is a word of the record notation, which is never translated.
            return t("there is no {face} to settle: no die is waiting", face=face)
        # Translators: {face} and {faces} are words of the record notation, never translated.
        return t(
            "there is no {face} to settle: waiting: {faces}",
            face=face,
            faces=_in_notation(self.fallen),
        )


def _in_notation(faces: Sequence[Face]) -> str:
    return ", ".join(faces)


@dataclass(frozen=True, slots=True)
class Flick:
    """A scoring flick. `puck_out` is set only where it costs the turn: under strict puck."""

    before: State
    fallen: tuple[Face, ...]
    puck_out: bool
    after: State

    @property
    def player(self) -> Player:
        return self.before.turn


@dataclass(frozen=True, slots=True)
class Settlement:
    """A fallen die, kept (`rolled` is None) or gambled."""

    before: State
    face: Face
    rolled: Face | None
    effect: Effect
    after: State

    @property
    def player(self) -> Player:
        return self.before.turn

    @property
    def points(self) -> int:
        """The change in the player's total: negative where a skull took an entry."""
        return self.after.scores[self.player] - self.before.scores[self.player]


Move = Flick | Settlement
