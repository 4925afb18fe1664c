"""High Dice on the real physics, from the break on. `player_0` breaks first.

Each player sees the table from their own edge, which is at z = 1, with x from -1 to 1.

Actions 0-11 settle a fallen die: `2 * face + gamble`, the faces in the order build, kugo, diamond,
plus, heart, skull. The other 720 flick at a die: `12 + ((die * 3 + edge) * 3 + cut) * 5 + power`.

    die     0-15
    edge    where a puck comes back on: left, middle, right; only 1 when it lies on the area
    cut     aim at the die's left, middle or right
    power   0.2, 0.4, 0.6, 0.8 or 1

An observation is 120 numbers:

    0-63    each die: on the area, x, z, height in layers / 4
    64-71   the observer's puck and the opponent's, likewise
    72-89   the observer's line from its last entry back, in points / 10; then plus and heart
    90-107  the same for the opponent
    108-113 how many fallen dice of each face wait, / 16
    114-119 totals / 100 (own, opponent's), on turn, breaking, turn about to pass, dice left / 16
"""

import cmath
import math
import random
from collections.abc import Callable
from itertools import product
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils import OrderEnforcingWrapper

from dicearena.envs._two_players import RENDER_MODES, TwoPlayerEnv
from dicearena.highdice import aiming, selfplay
from dicearena.highdice.bots import Choice
from dicearena.highdice.events import PUCKS, Aim
from dicearena.highdice.game import Game
from dicearena.highdice.geometry import lay_tower, on_area
from dicearena.highdice.rules import DICE, Face

__all__ = ["env", "raw_env"]

_SETTLEMENTS = tuple(product(Face, (False, True)))
_FLICKS = tuple(product(range(DICE), (-0.7, 0, 0.7), (-1, 0, 1), (0.2, 0.4, 0.6, 0.8, 1.0)))
_FEATURES = 120
ACTIONS = len(_SETTLEMENTS) + len(_FLICKS)


def env(render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(raw_env(render_mode))


def legal_actions(game: Game) -> list[int]:
    if game.fallen:
        waiting = game.state.fallen
        return [action for action, (face, _) in enumerate(_SETTLEMENTS) if face in waiting]
    in_play, needs_edge = {piece.id for piece in game.pieces}, game.needs_edge
    return [
        action
        for action, (die, edge, _, _) in enumerate(_FLICKS, len(_SETTLEMENTS))
        if die in in_play and (needs_edge or not edge)
    ]


def decode(game: Game, action: int) -> Aim | Choice:
    if action < len(_SETTLEMENTS):
        face, gamble = _SETTLEMENTS[action]
        return Choice(next(die.id for die in game.fallen if die.face == face), gamble)
    die, side, cut, power = _FLICKS[action - len(_SETTLEMENTS)]
    (start,) = aiming.starts(game, [-side if game.turn else side])
    target = next(aiming.place_of(piece) for piece in game.pieces if piece.id == die)
    distance, angle = cmath.polar(target - start.place)
    return Aim(angle + math.atan2(cut * game.geometry.die, distance), power, start.edge)


def observation(game: Game, player: int) -> NDArray[np.float32]:
    state, players = game.state, (player, 1 - player)
    scale = (-2 if player else 2) / game.geometry.area
    places = {
        piece.id: (1, x * scale, z * scale, y / game.geometry.die / 4)
        for piece in game.pieces
        if on_area(game.geometry, piece.pose)
        for x, y, z in [piece.pose[:3]]
    }
    values: list[float] = []
    for piece in (*range(DICE), *(PUCKS[seat] for seat in players)):
        values += places.get(piece, (0, 0, 0, 0))
    for hand in (game.hands[seat] for seat in players):
        values += [points / 10 for points in reversed(hand.line)]
        values += [*[0] * (DICE - len(hand.line)), hand.plus, hand.heart]
    values += [state.fallen.count(face) / DICE for face in Face]
    values += [game.scores[seat] / 100 for seat in players]
    values += [game.turn == player, game.breaking, state.passing, state.on_area / DICE]
    return np.array(values, np.float32)


class raw_env(TwoPlayerEnv):
    metadata: ClassVar[dict[str, Any]] = {
        "name": "highdice_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None) -> None:
        features = spaces.Box(-2, 2, (_FEATURES,), np.float32)
        super().__init__(features, ACTIONS, render_mode)

    def _begin(self) -> None:
        self._game = Game.start(lay_tower(seed=self._chance.getrandbits(64)), turn=0)

    @property
    def position(self) -> Game:
        return self._game

    def _legal(self) -> list[int]:
        return legal_actions(self._game)

    def _play(self, move: Aim | Choice) -> tuple[int, bool, int | None]:
        game = self._game = selfplay.step(self._game, move, self._chance)
        return game.turn, game.over, game.winner

    def _decode(self, action: int) -> Aim | Choice:
        return decode(self._game, action)

    def _ask(self, bot: str | Callable[..., Any], mind: random.Random) -> Any:
        game = self._game
        return (
            selfplay.choose(bot, game, mind.getrandbits(64))
            if isinstance(bot, str)
            else bot(game, mind)
        )

    def _features(self, player: int) -> NDArray[np.float32]:
        return observation(self._game, player)

    def _describe(self) -> str:
        game = self._game
        waiting = ", ".join(game.state.fallen) or "none"
        return (
            f"player_{game.turn}: {game.scores[0]} to {game.scores[1]}, "
            f"{game.state.on_area} dice on the area, fallen: {waiting}"
        )
