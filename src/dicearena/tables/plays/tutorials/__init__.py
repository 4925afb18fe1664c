"""Games that teach: the real rules, with dice that follow a script and a tutor who plays along.

A script is a function of the game so far, so it goes on from whatever the learner does.
"""

from dicearena.tables.plays.tutorials.highdice import HighDiceTutorial
from dicearena.tables.plays.tutorials.knucklebones import KnucklebonesTutorial

__all__ = ["HighDiceTutorial", "KnucklebonesTutorial"]
