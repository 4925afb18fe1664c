"""What a table for the daily challenge needs beyond an ordinary setup."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from dicearena.errors import quoted
from dicearena.language import t
from dicearena.tables.occupants import Person
from dicearena.tables.refusals import SetupError
from dicearena.tables.setup import Setup


def on_day(setup: Setup, day: str | None) -> Setup:
    """The setup with its day, which a daily table must have and no other may, or SetupError.

    Any day is taken: only the player's device knows which is today.
    """
    if setup.mode != "daily":
        if day is not None:
            raise SetupError(t("only a daily table has a day"))
        return setup
    if setup.game != "highdice" or setup.seats != (Person.HUMAN, Person.HUMAN):
        raise SetupError(t("a daily table is for High Dice, with two human seats"))
    if setup.house_rules or setup.best_of > 1:
        raise SetupError(t("a daily table has no house rules and no series"))
    if day is None:
        raise SetupError(t("a daily table needs its day, such as 2027-01-31"))
    with suppress(ValueError):
        return replace(setup, day=date.fromisoformat(day))
    raise SetupError(t("{text} is not a day such as 2027-01-31", text=quoted(day)))
