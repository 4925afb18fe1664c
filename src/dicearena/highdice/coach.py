"""The chance to win after keeping or gambling each fallen die, and why in one sentence.

The odds decide which choice a sentence favours, and the reasons come from the rules and from those
same odds, so the words cannot contradict the figures.
"""

from dataclasses import dataclass, replace
from typing import Literal

from dicearena.highdice.odds import choices
from dicearena.highdice.odds.skill import EVEN_SKILL, Skill
from dicearena.highdice.rules import Effect, Face, Settlement, State
from dicearena.judging import TOO_CLOSE
from dicearena.wording import count_dice, counted, spelled

KeepOrGamble = Literal["keep", "gamble"]

_LATE = 3
"""With this few dice on the area, the gap in points explains a gamble best."""
FACE_NAMES = {face: face.value for face in Face} | {Face.KUGO: "KUGO"}


@dataclass(frozen=True, slots=True)
class RollChance:
    face: Face
    chance: float


@dataclass(frozen=True, slots=True)
class DieAdvice:
    """The player's chances to win if this die is settled next. A draw counts half."""

    face: Face
    keep: float
    gamble: float
    rolls: tuple[RollChance, ...]
    """After the gamble, by the face that comes up."""
    best: KeepOrGamble
    sentence: str
    keep_draws: bool = False
    """Whether keeping it ends in a draw for certain, the other fallen dice being settled best."""


@dataclass(frozen=True, slots=True)
class HighDiceAdvice:
    game: Literal["highdice"]
    dice: tuple[DieAdvice, ...]
    """One for each face that is waiting."""
    face: Face
    """The die to settle first."""
    best: KeepOrGamble
    chance: float
    """The player's chance to win after the best choice."""
    exact: bool
    sentence: str


def advise(state: State, skill: Skill = EVEN_SKILL) -> HighDiceAdvice:
    """What the player on turn should do with the fallen dice."""
    first = choices.best_settlement(state, skill, quick=True)
    dice = {face: _advise_die(state, face, skill) for face in dict.fromkeys(state.fallen)}
    chosen = dice[first.face]
    chance = max(chosen.keep, chosen.gamble)
    order_matters = any(chance - max(die.keep, die.gamble) >= TOO_CLOSE for die in dice.values())
    sentence = chosen.sentence
    if order_matters:
        sentence = _explain(state, chosen, " first")
    return HighDiceAdvice(
        game="highdice",
        dice=tuple(dice.values()),
        face=first.face,
        best=chosen.best,
        chance=chance,
        exact=first.odds.exact,
        sentence=sentence,
    )


def describe_effect(settled: Settlement) -> str:
    """What a face does, to follow `it`."""
    face = settled.rolled or settled.face
    points = counted(abs(settled.points), "point")
    if settled.effect == Effect.HELD:
        return "doubles the next points" if face == Face.PLUS else "stops the next skull"
    return {
        Effect.SCORED: f"scores {points}",
        Effect.DOUBLED: f"scores {points} with the plus",
        Effect.BLOCKED: "costs only the heart",
        Effect.REMOVED: f"costs {points}",
        Effect.RETURNED: "goes back on the area",
    }[settled.effect]


def _advise_die(state: State, face: Face, skill: Skill) -> DieAdvice:
    keep, gamble, _ = choices.choice_odds(state, face, skill, quick=True)
    by_face = choices.roll_odds(state, face, skill, quick=True)
    rolls = tuple(RollChance(rolled, chance) for rolled, chance in by_face.items())
    best: KeepOrGamble = "gamble" if gamble > keep else "keep"
    advice = DieAdvice(face, keep, gamble, rolls, best, "", _draws(state.keep(face).after, skill))
    return replace(advice, sentence=_explain(state, advice))


def _draws(state: State, skill: Skill) -> bool:
    """Whether best play from here draws with no more flicks or rolls."""
    while state.fallen and not state.on_area:
        best = choices.best_settlement(state, skill, quick=True)
        if best.gamble:
            return False
        state = state.keep(best.face).after
    return state.over and state.winner is None


def _explain(state: State, advice: DieAdvice, when: str = "") -> str:
    keep, gamble = advice.keep, advice.gamble
    kept, die = state.keep(advice.face), f"the {FACE_NAMES[advice.face]}"
    better = sum(roll.chance > keep for roll in advice.rolls)
    if abs(keep - gamble) < TOO_CLOSE:
        order = f"Settle {die}{when}" if when else "It hardly matters"
        if advice.keep_draws:
            return f"{order}: keeping {die} draws, and a gamble wins about as often as it loses."
        return f"{order}: keeping and gambling {die} give about the same chance to win."
    if keep > gamble:
        return f"Keep {die}{when}: {_for_keeping(kept, better)}."
    faces = f"{spelled(better)} of the six faces {'does' if better == 1 else 'do'} better"
    return f"Gamble {die}{when}: {_against_keeping(kept)}, and {faces}."


def _for_keeping(kept: Settlement, better: int) -> str:
    if kept.after.over:
        return f"that {_ending(kept)}"
    effect = f"it {describe_effect(kept)}"
    if not kept.before.passing:
        effect += ", a gamble would pass the turn,"
    if not better:
        return f"{effect} and no roll would do better"
    if better > 2:
        return f"{effect} and the bad rolls would cost more than the good ones bring"
    return f"{effect} and only {spelled(better)} of the six faces would do better"


def _against_keeping(kept: Settlement) -> str:
    after = kept.after
    if after.over:
        return f"keeping it {_ending(kept)}"
    behind = after.scores[1 - kept.player] - after.scores[kept.player]
    if kept.points >= 0 and behind > 0 and after.on_area <= _LATE:
        left = count_dice(after.on_area + len(after.fallen))
        return f"keeping it leaves a gap of {counted(behind, 'point')} to close with {left} to go"
    if kept.before.passing:
        return "the turn passes anyway"
    if kept.effect == Effect.REMOVED:
        return f"keeping it {describe_effect(kept)}"
    if kept.effect == Effect.BLOCKED:
        return "keeping it uses up the heart"
    if kept.points:
        return f"keeping it scores only {counted(kept.points, 'point')}"
    return "keeping it scores nothing now"


def _ending(kept: Settlement) -> str:
    after, player = kept.after, kept.player
    score = f"{after.scores[player]} to {after.scores[1 - player]}"
    if after.winner is None:
        return f"ends the game in a draw, {score}"
    return f"{'wins' if after.winner == player else 'loses'} the game, {score}"
