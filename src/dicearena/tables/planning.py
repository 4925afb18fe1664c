"""Turn what a player asks for into the `Setup` of a new table, or refuse it."""

from collections.abc import Iterable, Sequence

from dicearena.errors import quoted
from dicearena.highdice.rules import HouseRule
from dicearena.language import t
from dicearena.records.record import GameName
from dicearena.sides import SEATS, Seat
from dicearena.tables.games import GAMES, GameDescription
from dicearena.tables.names import clean_name, default_name
from dicearena.tables.occupants import Bot, Occupant, Person
from dicearena.tables.policy import Mode, usual_policy
from dicearena.tables.refusals import SetupError
from dicearena.tables.setup import Setup


def plan_table(
    game: GameName,
    seats: Sequence[Occupant | str],
    names: Sequence[str | None] = (),
    *,
    mode: Mode = "normal",
    house_rules: Iterable[HouseRule] = (),
    clock: int | None = None,
    best_of: int = 1,
    utc_offset: int = 0,
) -> Setup:
    """A table with the usual policy, or SetupError. Unless the mode is normal, seat 0 starts."""
    first, second = (_find_occupant(GAMES[game], str(seat)) for seat in seats)
    given = [*names, None, None]
    one, two = (
        clean_name(given[seat]) or default_name(game, seat, occupant)
        for seat, occupant in zip(SEATS, (first, second), strict=True)
    )
    setup = Setup(
        game=game,
        seats=(first, second),
        names=(one, two),
        policy=usual_policy(mode, (first, second)),
        mode=mode,
        house_rules=tuple(sorted(set(house_rules))),
        clock=clock,
        starter=None if mode == "normal" else Seat(0),
        best_of=best_of,
        utc_offset=utc_offset,
    )
    _check(setup)
    return setup


def _find_occupant(game: GameDescription, text: str) -> Occupant:
    occupants: list[Occupant] = [*Person, *map(Bot, game.bots)]
    for occupant in occupants:
        if str(occupant) == text:
            return occupant
    choices = ", ".join(map(str, occupants))
    message = t("{text} is not a seat: choose {choices}", text=quoted(text), choices=choices)
    raise SetupError(message, code="unknown_seat")


def _check(setup: Setup) -> None:
    game, mode = GAMES[setup.game], setup.mode
    if not set(setup.house_rules) <= set(game.house_rules):
        raise SetupError(t("{game} has no house rules", game=game.title))
    if mode == "entered" and setup.seats != (Person.HUMAN, Person.HUMAN):
        raise SetupError(t("a table with real dice has two human seats"))
    if mode == "practice" and (not game.physics or setup.policy.online):
        raise SetupError(t("a practice table is for High Dice, on one device"))
    if mode == "tutorial" and (setup.seats[0] != Person.HUMAN or not setup.bot(Seat(1))):
        raise SetupError(t("a tutorial has a human in seat 0, and a bot as the tutor in seat 1"))
    if mode == "tutorial" and setup.house_rules:
        raise SetupError(t("a tutorial has no house rules"))
    if mode != "normal" and setup.clock:
        raise SetupError(t("only a normal table has a clock"))
