"""Each game as a table sees it: by seat, and as events."""

from dicearena.tables.plays.highdice import SimulatedHighDice
from dicearena.tables.plays.highdice_entered import EnteredHighDice
from dicearena.tables.plays.knucklebones import Knucklebones
from dicearena.tables.plays.protocol import Play
from dicearena.tables.plays.tutorials import HighDiceTutorial, KnucklebonesTutorial
from dicearena.tables.setup import Setup


def new_play(setup: Setup) -> Play:
    """The game before its `Started` event."""
    if setup.mode == "tutorial":
        return HighDiceTutorial(frozenset()) if setup.simulated else KnucklebonesTutorial()
    if setup.game == "knucklebones":
        return Knucklebones(entered=setup.mode == "entered")
    rules = frozenset(setup.house_rules)
    return EnteredHighDice.under(rules) if setup.mode == "entered" else SimulatedHighDice(rules)
