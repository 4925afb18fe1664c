"""The chance to win after keeping or gambling each fallen die, and why.

The odds decide which choice the coach favours, and the reasons come from the rules and from those
same odds, so the words cannot contradict the figures.
"""

from dataclasses import dataclass, replace
from typing import Literal

from dicearena.highdice.face_sentences import FACE_MESSAGES
from dicearena.highdice.odds import choices
from dicearena.highdice.odds.skill import EVEN_SKILL, Skill
from dicearena.highdice.reasons import why_either, why_gamble, why_keep
from dicearena.highdice.rules import Face, State
from dicearena.judging import TOO_CLOSE
from dicearena.language import t
from dicearena.wording import sentences

KeepOrGamble = Literal["keep", "gamble"]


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
        sentence = _explain(state, chosen, first=True)
    return HighDiceAdvice(
        game="highdice",
        dice=tuple(dice.values()),
        face=first.face,
        best=chosen.best,
        chance=chance,
        exact=first.odds.exact,
        sentence=sentence,
    )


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


def explain_in_hindsight(state: State, advice: DieAdvice, *, first: bool) -> str:
    """Say that this advice was better than the move played, and why.

    `first` is for a player who settled another die before this one.
    """
    say = FACE_MESSAGES[advice.face]
    if _too_close(advice):
        head = say.better_either_first
    elif advice.best == "keep":
        head = say.better_keep_first if first else say.better_keep
    else:
        head = say.better_gamble_first if first else say.better_gamble
    return sentences(t(head), _why(state, advice))


def _explain(state: State, advice: DieAdvice, *, first: bool = False) -> str:
    say = FACE_MESSAGES[advice.face]
    if _too_close(advice):
        head = say.either_first if first else say.either
    elif advice.best == "keep":
        head = say.keep_first if first else say.keep
    else:
        head = say.gamble_first if first else say.gamble
    return sentences(t(head), _why(state, advice))


def _why(state: State, advice: DieAdvice) -> str:
    if _too_close(advice):
        return why_either(advice.keep_draws)
    better = sum(roll.chance > advice.keep for roll in advice.rolls)
    why = why_keep if advice.best == "keep" else why_gamble
    return why(state.keep(advice.face), better)


def _too_close(advice: DieAdvice) -> bool:
    return abs(advice.keep - advice.gamble) < TOO_CLOSE
