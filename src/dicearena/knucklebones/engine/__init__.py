"""The chance to win in any Knucklebones position. docs/engine.md explains the method.

Every chance is an equity: the chance to win against perfect play, a draw counting half.
"""

from dicearena.knucklebones.engine.analysis import Analysis, analyse, analyse_rolls, equity, warm_up

__all__ = ["Analysis", "analyse", "analyse_rolls", "equity", "warm_up"]
