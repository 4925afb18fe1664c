"""The luck of the faces and the loss of each keep or gamble in a High Dice game.

Aims are not judged here: whether dice fell, and how many, moves the chance to win and is put down
to neither luck nor mistakes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dicearena.highdice.coach import DieAdvice, HighDiceAdvice, advise, explain_in_hindsight
from dicearena.highdice.face_sentences import FACE_MESSAGES
from dicearena.highdice.faces import effect_sentence, face_list
from dicearena.highdice.notation import write_move
from dicearena.highdice.odds import choices
from dicearena.highdice.odds.skill import Skill
from dicearena.highdice.rules import Face, Flick, Move, Settlement, State
from dicearena.judging import (
    TOO_CLOSE,
    JudgedMove,
    Swing,
    describe_loss,
    describe_luck,
    for_player,
    grade,
)
from dicearena.language import t, tn
from dicearena.sides import Player
from dicearena.wording import sentences

MOST_FACES_JUDGED = 8
"""The faces of more dice than this from one flick have too many combinations to count as luck."""


@dataclass(frozen=True, slots=True)
class HighDicePosition:
    """A position, ready to draw. Every pair is by player."""

    lines: tuple[tuple[int, ...], tuple[int, ...]]
    plus: tuple[bool, bool]
    heart: tuple[bool, bool]
    scores: tuple[int, int]
    on_area: int
    fallen: tuple[Face, ...]
    turn: Player
    passing: bool
    """Whether the turn passes once the fallen dice are settled."""
    over: bool


@dataclass(frozen=True, slots=True)
class HighDiceMove(JudgedMove):
    """A flick or a settled die.

    A flick swings by the flick and then by the luck of its faces, a keep by the choice, and a
    gamble by the choice and then by luck.
    """

    kind: Literal["flick", "keep", "gamble"]
    flick: int
    """The scoring flick that this is, or that it settles, counted from 0."""
    faces: tuple[Face, ...]
    """What a flick knocked off, or the one die that is settled."""
    rolled: Face | None
    before: HighDicePosition
    after: HighDicePosition
    advice: HighDiceAdvice | None
    """The choices that were open. None for a flick."""


def describe_position(state: State) -> HighDicePosition:
    first, second = state.hands
    return HighDicePosition(
        lines=(first.line, second.line),
        plus=(first.plus, second.plus),
        heart=(first.heart, second.heart),
        scores=state.scores,
        on_area=state.on_area,
        fallen=state.fallen,
        turn=state.turn,
        passing=state.passing,
        over=state.over,
    )


def start_chance(state: State, skill: Skill) -> float:
    """Player 0's chance to win."""
    return for_player(state.turn, choices.equity(state, skill, quick=True))


def judge_moves(moves: Sequence[Move], skill: Skill) -> tuple[HighDiceMove, ...]:
    judged = []
    flick = -1
    for move in moves:
        if isinstance(move, Flick):
            flick += 1
            judged.append(_judge_flick(move, flick, skill))
        else:
            judged.append(_judge_settlement(move, flick, skill))
    return tuple(judged)


def _judge_flick(move: Flick, flick: int, skill: Skill) -> HighDiceMove:
    chance = start_chance(move.after, skill)
    swings: tuple[Swing, ...] = (Swing("flick", chance),)
    luck, count = 0.0, len(move.fallen)
    if 0 < count <= MOST_FACES_JUDGED:
        expected = choices.equity_before_faces(move.after, skill, quick=True)
        luck = for_player(move.player, chance) - expected
        swings = (Swing("flick", for_player(move.player, expected)), Swing("luck", chance))
    return HighDiceMove(
        player=move.player,
        text=write_move(move),
        luck=luck,
        lost=0.0,
        grade=None,
        swings=swings,
        sentence=sentences(
            _what_fell(move.fallen), describe_luck(luck, "face" if count == 1 else "faces")
        ),
        kind="flick",
        flick=flick,
        faces=move.fallen,
        rolled=None,
        before=describe_position(move.before),
        after=describe_position(move.after),
        advice=None,
    )


def _what_fell(faces: Sequence[Face]) -> str:
    if not faces:
        return t("No die fell, so the turn passed.")
    # Translators: {faces} is a list of bare names, such as "plus, skull".
    return tn(
        "{count} die fell: {faces}.",
        "{count} dice fell: {faces}.",
        len(faces),
        faces=face_list(faces),
    )


def _judge_settlement(move: Settlement, flick: int, skill: Skill) -> HighDiceMove:
    advice = advise(move.before, skill)
    die = next(die for die in advice.dice if die.face == move.face)
    chosen = die.gamble if move.rolled else die.keep
    swings: tuple[Swing, ...] = (Swing("choice", for_player(move.player, chosen)),)
    luck, lost = 0.0, advice.chance - chosen
    say = FACE_MESSAGES[move.face]
    effect = effect_sentence(move.rolled or move.face, move.effect, move.points)
    said = [t(say.gambled)] if move.rolled else [t(say.kept), effect]
    if move.rolled:
        outcome = next(roll.chance for roll in die.rolls if roll.face == move.rolled)
        luck = outcome - chosen
        swings += (Swing("luck", for_player(move.player, outcome)),)
        said += [t(FACE_MESSAGES[move.rolled].came_up), effect, describe_luck(luck, "gamble")]
    said += [describe_loss(lost), _better(move.before, advice, die, chosen)]
    return HighDiceMove(
        player=move.player,
        text=write_move(move),
        luck=luck,
        lost=lost,
        grade=grade(lost),
        swings=swings,
        sentence=sentences(*said),
        kind="gamble" if move.rolled else "keep",
        flick=flick,
        faces=(move.face,),
        rolled=move.rolled,
        before=describe_position(move.before),
        after=describe_position(move.after),
        advice=advice,
    )


def _better(state: State, advice: HighDiceAdvice, die: DieAdvice, chosen: float) -> str:
    """The coach's advice in hindsight, if another die or the other choice was clearly better."""
    own_best = max(die.keep, die.gamble)
    if advice.chance - own_best >= TOO_CLOSE:
        first = next(other for other in advice.dice if other.face == advice.face)
        return explain_in_hindsight(state, first, first=True)
    if own_best - chosen >= TOO_CLOSE:
        return explain_in_hindsight(state, die, first=False)
    return ""
