"""Numbers as they stand in a sentence."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def percent(chance: float) -> str:
    """A chance or a change in one, never rounded to nothing or to certainty.

    >>> percent(0.384), percent(0.002), percent(0)
    ('38%', 'under 1%', '0%')
    """
    if 1e-5 < chance <= 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-5 else f"{abs(chance):.0%}"


def counted(count: int, noun: str) -> str:
    """`1 point` or `5 points`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def count_dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"
