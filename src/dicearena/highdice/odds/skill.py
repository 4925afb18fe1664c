"""The one parameter of the odds model."""

from dicearena.errors import DiceArenaError
from dicearena.language import t

Skill = tuple[float, float]
"""Each player's chance that a flick knocks a die off."""
EVEN_SKILL: Skill = (0.5, 0.5)


def check_skill(skill: Skill) -> None:
    """Raise DiceArenaError unless both skills are chances."""
    for chance in skill:
        if not 0 <= chance <= 1:
            raise DiceArenaError(
                t(
                    "a skill is the chance that a flick scores, from 0 to 1, not {skill}",
                    skill=chance,
                ),
                code="bad_skill",
            )
