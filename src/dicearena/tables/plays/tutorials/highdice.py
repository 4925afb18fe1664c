"""High Dice in five shots: flick, keep, plus, heart, skull and gamble. The learner is seat 0."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from dicearena.highdice.events import PUCKS, Flicked, Laid, Settled
from dicearena.highdice.game import Game, lay_dice
from dicearena.highdice.geometry import GEOMETRY
from dicearena.highdice.rules import Effect, Face
from dicearena.language import t, tc, tn
from dicearena.tables.actions import Flick, Gamble, Keep, Move
from dicearena.tables.chance import Chance
from dicearena.tables.events import PlayEvent
from dicearena.tables.plays.highdice import SimulatedHighDice
from dicearena.tables.views import Lesson
from dicearena.wording import sentences

_FACES = (Face.KUGO, Face.PLUS, Face.HEART, Face.SKULL, Face.SKULL)
_GEOMETRY = replace(GEOMETRY, tremor=tuple(tremor / 4 for tremor in GEOMETRY.tremor))
_RIM = _GEOMETRY.area / 2 - _GEOMETRY.die
_SHOTS = (
    ((0.0, -_RIM), -math.pi / 2),
    ((-_RIM, 0.0), math.pi),
    ((_RIM, 0.0), 0.0),
    ((-_RIM / 2, -_RIM), -math.pi / 2),
    ((_RIM / 2, -_RIM), -math.pi / 2),
)
"""Where each die lies, and the angle that sends it straight over the edge."""
_RUN_UP = 4 * _GEOMETRY.die
_POWER = 0.5
_TUTORS_MISS = Flick(angle=math.pi / 4, power=0.1, edge=-1)


@dataclass(frozen=True, slots=True)
class HighDiceTutorial(SimulatedHighDice):
    disturbed: bool = True
    """Whether the next shot is still to be set out."""

    def apply(self, event: PlayEvent) -> HighDiceTutorial:
        if isinstance(event, Laid) and self.game:
            return replace(self, game=replace(self.game, pieces=event.pieces), disturbed=False)
        played = SimulatedHighDice.apply(self, event)
        assert isinstance(played, HighDiceTutorial)
        return replace(played, disturbed=not isinstance(event, Laid))

    def answer(self, move: Move, chance: Chance, counter: int) -> Flicked | Settled:
        assert self.game
        if isinstance(move, Gamble):
            lay = self.game.settle(move.die).face
            return self.game.settle(move.die, Face.DIAMOND if lay == Face.SKULL else Face.BUILD)
        event = SimulatedHighDice.answer(self, move, chance, counter)
        if isinstance(event, Settled):
            return event
        from dicearena.tables.plays.tutorials.turning import with_faces

        return with_faces(event, _faces_to_come(self.game), _GEOMETRY)

    def follow(self, chance: Chance, counter: int) -> Laid | None:
        if not self.disturbed or (self.game and self.game.fallen):
            return None
        dice = _dice(self.game) if self.game else list(range(len(_SHOTS)))
        (x, z), angle = _SHOTS[dice[0]]
        puck = x - _RUN_UP * math.cos(angle), z - _RUN_UP * math.sin(angle)
        laid = lay_dice([(*at, Face.BUILD) for at, _ in _SHOTS], {0: puck}, _GEOMETRY)
        kept = (piece for piece in laid.pieces if piece.id in (*dice, *PUCKS))
        return replace(laid, pieces=tuple(kept))

    def bot_move(self, level: str, seed: int) -> Flick | Keep:
        assert self.game
        return Keep(die=self.game.fallen[0].id) if self.game.fallen else _TUTORS_MISS

    def lesson(self) -> Lesson:
        game, steps = self.game, len(_FACES)
        if not game:
            return Lesson(
                0, steps, t("High Dice"), t("Flick your puck to knock dice off the edge.")
            )
        done = steps - len(_dice(game))
        if game.over:
            text = t(
                "The higher total wins. A real game has 16 dice, in a tower that you break first."
            )
            return Lesson(steps, steps, tc("lesson", "No dice left: that is the end"), text)
        if game.turn:
            text = t("After a miss or a gamble, the turn passes. Yours comes straight back.")
            return Lesson(done, steps, tc("lesson", "The tutor’s turn"), text)
        if game.fallen:
            return Lesson(done, steps, *_choice(game))
        shot = None if self.disturbed else Flick(angle=_SHOTS[_dice(game)[0]][1], power=_POWER)
        return Lesson(done, steps, *_next_flick(game), shot)


def _dice(game: Game) -> list[int]:
    return [piece.id for piece in game.pieces if piece.id not in PUCKS]


def _faces_to_come(game: Game) -> list[Face]:
    """With nothing to lose, a skull would only go back on the area, and that for ever."""
    faces = _FACES[-game.state.on_area :]
    harmless = not game.hands[game.turn].line
    return [Face.KUGO if harmless and face == Face.SKULL else face for face in faces]


def _next_flick(game: Game) -> tuple[str, str]:
    if not game.moves:
        return tc("lesson", "Flick"), t(
            "Pull back from your puck and let go, to knock the die ahead off the edge."
        )
    if game.moves[-1].player:
        return tc("lesson", "Your turn again"), t(
            "Aim at the nearest die. A longer pull hits harder."
        )
    return tc("lesson", "Flick again"), t(
        "You kept the die, so you keep the turn. Aim at the nearest one."
    )


def _choice(game: Game) -> tuple[str, str, Keep | Gamble]:
    die = min(game.fallen, key=lambda fallen: _FACES.index(fallen.face))
    kept, keep = game.settle(die.id), Keep(die=die.id)
    if kept.points > 0:
        text = tn(
            "The top face counts. A KUGO is {count} point: keep it.",
            "The top face counts. A KUGO is {count} points: keep it.",
            kept.points,
        )
        return tc("lesson", "Keep"), text, keep
    if die.face == Face.PLUS:
        return tc("lesson", "A plus"), t("It doubles the next points that you win. Keep it."), keep
    if die.face == Face.HEART:
        return tc("lesson", "A heart"), t("It shields you from the next skull. Keep it."), keep
    blocked = kept.effect == Effect.BLOCKED
    if blocked and not game.apply(kept).over:
        return (
            tc("lesson", "A skull"),
            t("It takes your last points, but your heart stops it. Keep it."),
            keep,
        )
    why = t("Your heart makes a roll safe.") if blocked else t("No heart can save you now.")
    text = sentences(why, t("Gamble: roll it once, take what comes, and end your turn."))
    return tc("lesson", "Gamble"), text, Gamble(die=die.id)
