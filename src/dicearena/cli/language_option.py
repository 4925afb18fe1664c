"""The `--lang` option, and the language of a command that is not given it."""

import locale
import os
import sys
from typing import Annotated

import typer

from dicearena.errors import DiceArenaError, quoted
from dicearena.language import ENGLISH, PSEUDO, best_language, languages, t

LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="TAG",
        help="The language. By default a terminal follows the locale, and a pipe gets English.",
    ),
]


def choose_language(asked: str | None, as_json: bool = False) -> str:
    """The language for a command's output. Raises DiceArenaError if the one asked for is unknown.

    >>> choose_language("en_GB"), choose_language(None, as_json=True)
    ('en', 'en')
    """
    if asked is None:
        return ENGLISH if as_json or not sys.stdout.isatty() else best_language(*_system_locales())
    found = best_language(asked)
    if found != PSEUDO and _base(found) != _base(asked):
        message = t(
            "unknown language {tag}: choose {choices}",
            tag=quoted(asked),
            choices=", ".join(languages()),
        )
        raise DiceArenaError(message, code="unknown_language")
    return found


def _base(tag: str) -> str:
    return tag.strip().lower().replace("_", "-").partition(".")[0].partition("-")[0]


def _system_locales() -> list[str]:
    """The user's preferences, read in the order in which GNU gettext reads them."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if _base(name) in ("", "c", "posix"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), name]
