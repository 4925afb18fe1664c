"""Keep or gamble: the chance to win at High Dice, under a simple model of flicking.

A flick by player i knocks off one die with chance `skill[i]`, its face uniform, and misses
otherwise. Both players know both chances and settle every die for their own best equity: the
chance to win, a draw counting half. House rules are off, though a turn that is already passing
does pass.

Every function takes `quick=True` for an answer in milliseconds. It is exact with fewer dice, and
off by less than a player would notice with more; docs/analysis.md has the figures. The first
estimate under a new pair of skills takes a moment longer, and the last three pairs are kept.
"""

from dicearena.highdice.odds.choices import Advice, Odds, best_settlement, choice_odds, equity

__all__ = ["Advice", "Odds", "best_settlement", "choice_odds", "equity"]
