"""The `dicearena` command with loaded Knucklebones dice: seat 0 rolls sixes, and seat 1 ones."""

from dataclasses import replace

from dicearena.cli import main
from dicearena.tables.plays.knucklebones import Knucklebones

_follow = Knucklebones.follow


def _loaded(game, chance, counter):
    rolled = _follow(game, chance, counter)
    return rolled and replace(rolled, die=1 if rolled.seat else 6)


if __name__ == "__main__":
    Knucklebones.follow = _loaded
    main()
