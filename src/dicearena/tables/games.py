"""Each game, described once. Hosts and screens ask here, and do not branch on a game's name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from dicearena.bots import BuiltInBot, Cost
from dicearena.highdice import bots as highdice_bots
from dicearena.highdice.rules import HouseRule
from dicearena.knucklebones import bots as knucklebones_bots
from dicearena.language import t
from dicearena.records.record import TITLES, GameName
from dicearena.rivals import Style
from dicearena.tables.plays.highdice import SimulatedHighDice
from dicearena.tables.plays.highdice_entered import EnteredHighDice
from dicearena.tables.plays.highdice_retry import RetriedHighDice
from dicearena.tables.plays.knucklebones import Knucklebones
from dicearena.tables.plays.protocol import Play
from dicearena.tables.plays.tutorials import HighDiceTutorial, KnucklebonesTutorial
from dicearena.tables.setup import Setup


@dataclass(frozen=True, slots=True)
class GameDescription:
    name: GameName
    bots: Mapping[str, BuiltInBot[Any]]
    """Every bot that can take a seat."""
    levels: tuple[str, ...]
    """The bots that are offered as levels, weakest first."""
    styles: Mapping[str, Style[Any]]
    """How each rival plays this game."""
    house_rules: tuple[HouseRule, ...]
    physics: bool
    """Whether moves are simulated, unless the dice are real. Such a game has practice tables."""
    start_seconds: float
    """How long it takes to show who starts."""
    coach_cost: Cost
    plays: Mapping[str, Callable[[frozenset[HouseRule]], Play]]
    """For each source of dice in a `Policy`: the game under these house rules, before it starts."""

    @property
    def title(self) -> str:
        return t(TITLES[self.name])


GAMES: Mapping[GameName, GameDescription] = {
    "knucklebones": GameDescription(
        name="knucklebones",
        bots=knucklebones_bots.BOTS,
        levels=tuple(knucklebones_bots.LEVELS),
        styles=knucklebones_bots.STYLES,
        house_rules=(),
        physics=False,
        start_seconds=1.5,
        coach_cost=Cost.ENGINE,
        plays={
            "drawn": lambda _: Knucklebones(),
            "real": lambda _: Knucklebones(entered=True),
            "scripted": lambda _: KnucklebonesTutorial(),
        },
    ),
    "highdice": GameDescription(
        name="highdice",
        bots=highdice_bots.BOTS,
        levels=tuple(highdice_bots.LEVELS),
        styles=highdice_bots.STYLES,
        house_rules=tuple(HouseRule),
        physics=True,
        start_seconds=8,
        coach_cost=Cost.ODDS,
        plays={
            "drawn": SimulatedHighDice,
            "real": EnteredHighDice.under,
            "scripted": HighDiceTutorial,
        },
    ),
}


def new_play(setup: Setup) -> Play:
    """The game before its `Started` event."""
    if setup.retry:
        return RetriedHighDice(frozenset(setup.house_rules), retry=setup.retry)
    return GAMES[setup.game].plays[setup.policy.dice](frozenset(setup.house_rules))


def is_simulated(setup: Setup) -> bool:
    return GAMES[setup.game].physics and setup.policy.dice != "real"
