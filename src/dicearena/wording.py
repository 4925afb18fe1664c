"""Numbers and lists, written as the current language writes them.

The patterns come from the catalogue, so no locale data has to be loaded.
"""

from collections.abc import Iterable
from functools import reduce

from dicearena.language import t, tc, tn


def decimal(value: float, places: int, *, signed: bool = False) -> str:
    """A number with that many decimal places.

    >>> decimal(2.25, 2), decimal(3, 1, signed=True)
    ('2.25', '+3.0')
    """
    whole, _, fraction = f"{value:{'+' if signed else ''}.{places}f}".partition(".")
    if not fraction:
        return whole
    # Translators: a number with decimal places, such as 82.5. Use your decimal separator.
    return tc("decimal number", "{whole}.{fraction}", whole=whole, fraction=fraction)


def percentage(share: float, places: int = 0, *, signed: bool = False) -> str:
    """A share as a percentage, plainly rounded.

    >>> percentage(0.825, 1), percentage(0.04, signed=True)
    ('82.5%', '+4%')
    """
    # Translators: a percentage, such as 38%. Add a no-break space if your language has one.
    return tc("percentage", "{number}%", number=decimal(100 * share, places, signed=signed))


def percent(chance: float) -> str:
    """A chance or a change in one, never rounded to nothing or to certainty.

    >>> percent(0.384), percent(0.002), percent(0)
    ('38%', 'under 1%', '0%')
    """
    if 1e-5 < chance <= 0.005:
        # Translators: stands wherever a percentage can, in a table or in a sentence.
        return t("under 1%")
    if 0.995 <= chance < 1 - 1e-5:
        # Translators: stands wherever a percentage can, in a table or in a sentence.
        return t("over 99%")
    return percentage(abs(chance))


def comma_list(items: Iterable[str]) -> str:
    """Names or labels in a row, with no conjunction.

    >>> comma_list(["plus", "heart", "skull"])
    'plus, heart, skull'
    """
    items = list(items)
    return reduce(_with_comma, items) if items else ""


def and_list(items: Iterable[str]) -> str:
    """Names or labels in a row, with a conjunction before the last.

    >>> and_list(["plus", "heart", "skull"])
    'plus, heart and skull'
    """
    items = list(items)
    if len(items) < 2:
        return comma_list(items)
    # Translators: the end of a list. {items} is all of it but the last item.
    return tc("list", "{items} and {last}", items=comma_list(items[:-1]), last=items[-1])


def points_label(count: int) -> str:
    """`5 points`, to stand alone. A sentence takes its own plural forms."""
    return tn("{count} point", "{count} points", count)


def dice_label(count: int) -> str:
    """`5 dice`, to stand alone. A sentence takes its own plural forms."""
    return tn("{count} die", "{count} dice", count)


def sentences(*parts: str) -> str:
    """Whole sentences side by side. Empty ones are left out.

    >>> sentences("Keep the plus.", "", "It doubles the next points.")
    'Keep the plus. It doubles the next points.'
    """
    said = [part for part in parts if part]
    return reduce(_side_by_side, said) if said else ""


def _with_comma(items: str, item: str) -> str:
    # Translators: adds one more item to a list. Use your list separator.
    return tc("list", "{items}, {item}", items=items, item=item)


def _side_by_side(first: str, second: str) -> str:
    # Translators: two whole sentences. Leave out the space if your language has none.
    return tc("two sentences", "{first} {second}", first=first, second=second)
