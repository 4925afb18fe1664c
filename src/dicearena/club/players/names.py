"""Which names a player may have, and which two are the same name."""

import re
import unicodedata
from functools import cache

from dicearena.language import t
from dicearena.records.spelling import visible
from dicearena.tables.games import GAMES
from dicearena.tables.names import clean_name
from dicearena.tables.refusals import SetupError

# Persian words and emoji need these two, though they show nothing by themselves.
_JOINERS = "\u200c\u200d"
# Unicode's default ignorable code points that are not format characters.
_IGNORABLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    "\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that look like Latin ones in either case, and Turkish's dotless i.
_LOOKALIKES = str.maketrans(
    "авекмнорстухѕіј" + "αβεζηικμνορτυχ" + "ı",  # noqa: RUF001
    "abekmhopctyxsij" + "abezhikmnoptyx" + "i",
)


def tidy(typed: str) -> str:
    """The name to show: single spaces, and nothing that turns the text around. Or SetupError.

    >>> tidy("  Ada \\u202e Lee ")
    'Ada Lee'
    """
    shown = "".join(c for c in typed if c in _JOINERS or unicodedata.category(c) != "Cf")
    name = clean_name(unicodedata.normalize("NFC", shown).strip())
    if not name or not plain(name):
        raise SetupError(t("a name needs at least one character that shows"), code="blank_name")
    return " ".join(name.split())


def plain(name: str) -> str:
    """What is left without case, width, spaces, invisible characters and look-alike letters.

    >>> plain("\\u0410DA\\u200b Lee") == plain("adalee")
    True
    """
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    bare = "".join(_IGNORABLE.sub("", visible(folded)).split())
    return unicodedata.normalize("NFC", bare.translate(_LOOKALIKES).replace("i\u0307", "i"))


@cache
def of_bots() -> frozenset[str]:
    """The plain names of the built-in bots, which no player may have."""
    return frozenset(plain(bot.name) for game in GAMES.values() for bot in game.bots.values())
