"""The two ways to count the two sides, each 0 or 1, and the one conversion between them.

A `Seat` is a place at a table, fixed before anybody knows who starts. A `Player` is a place in the
order of play: the rules, records and reviews call whoever moves first player 0.
"""

from typing import NewType, TypeVar

Seat = NewType("Seat", int)
Player = NewType("Player", int)

SEATS = (Seat(0), Seat(1))
PLAYERS = (Player(0), Player(1))

_Side = TypeVar("_Side", Seat, Player)
_Value = TypeVar("_Value")


def other(side: _Side) -> _Side:
    return 1 - side  # type: ignore[return-value]


def seat_of(player: Player, first: Seat | None) -> Seat:
    """`first` is the seat of player 0. Until that is decided, it counts as seat 0."""
    return Seat(player ^ (first or 0))


def player_in(seat: Seat, first: Seat | None) -> Player:
    return Player(seat ^ (first or 0))


def by_seat(by_player: tuple[_Value, _Value], first: Seat | None) -> tuple[_Value, _Value]:
    """A pair that is in the players' order, put in the order of the seats."""
    return (by_player[1], by_player[0]) if first else by_player


def by_player(pair: tuple[_Value, _Value], first: Seat | None) -> tuple[_Value, _Value]:
    """A pair that is in the order of the seats, put in the players' order."""
    return by_seat(pair, first)
