"""Every sentence that a player reads goes through the gettext catalogue, by these functions.

A message is a whole sentence in English, with named arguments. It is worded in the language of the
running request or command, which `speaking` sets.

>>> tn("{name} lost {count} point.", "{name} lost {count} points.", 4, name="Ada")
'Ada lost 4 points.'
"""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TypeVar, TypeVarTuple

ENGLISH = "en"
PSEUDO = "en-XA"
"""English with every letter accented, in which text that bypasses the catalogue stands out."""
LOCALES = Path(__file__).with_name("locales")

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

_language = ContextVar("language", default=ENGLISH)


def t(message: str, /, **arguments: object) -> str:
    """The message in the current language, with its `{name}` arguments filled in."""
    return _catalogue(_language.get()).gettext(message).format_map(arguments)


def tn(singular: str, plural: str, count: int, /, **arguments: object) -> str:
    """As `t`, in the form that suits `count`, which is also the argument `{count}`."""
    message = _catalogue(_language.get()).ngettext(singular, plural, count)
    return message.format(count=count, **arguments)


def tc(context: str, message: str, /, **arguments: object) -> str:
    """As `t`, for a short message that needs a `context` to be translated."""
    return _catalogue(_language.get()).pgettext(context, message).format_map(arguments)


def mark(message: str) -> str:
    """Put a constant in the catalogue. Pass it to `t` when it is shown."""
    return message


def current_language() -> str:
    return _language.get()


def set_language(language: str) -> None:
    """As `speaking`, for the rest of the running task."""
    _language.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word all messages in that language, here and in the tasks that are started from here."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def languages() -> tuple[str, ...]:
    """The tags of the languages that there is a catalogue for, English first."""
    found = sorted(file.stem.replace("_", "-") for file in LOCALES.glob("*.mo"))
    return ENGLISH, *found


def best_language(*wanted: str) -> str:
    """The first of these tags or locale names that we have, also for another region; or English.

    >>> best_language("tlh", "en_GB.UTF-8")
    'en'
    """
    for text in wanted:
        tag = text.partition(".")[0].strip().replace("_", "-").lower()
        if tag == PSEUDO.lower():
            return PSEUDO
        for language in sorted(languages(), key=lambda language: language.lower() != tag):
            if language.partition("-")[0] == tag.partition("-")[0]:
                return language
    return ENGLISH


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == ENGLISH:
        return gettext.NullTranslations()
    if language == PSEUDO:
        from dicearena.pseudo_language import PseudoTranslations

        return PseudoTranslations()
    with (LOCALES / f"{language.replace('-', '_')}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def call_in(
    language: str, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
) -> _Result:
    """For a job in another thread or process, which does not inherit the language."""
    with speaking(language):
        return function(*arguments)
