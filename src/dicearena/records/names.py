"""The `players` header. A name that would not read back bare goes in double quotes."""

import re
from contextlib import suppress

from dicearena.errors import NotationError
from dicearena.language import t
from dicearena.records.spelling import visible

_NAME = r'\s*+(?:"((?:[^"]|"")*+)"\s*+|(?!")([^,;#]*+))'
_WITH_COMMA = re.compile(rf"{_NAME}[,;]{_NAME}[,;\s]*+(?:#.*)?")
# A terminal may obey these. `read_lines` lets them by: garbled accents in a comment have them.
C1_CONTROL = re.compile("[\x80-\x9f]")
_CURLY = re.compile(
    r"(^|[,;\t]) *+(?:[“„«]([^“”„«»]*+)[”“»]|\u2018([^\u2018’]*+)’)(?=\s*+(?:$|[,;#\t]))"
)
_WIDE_COMMA = re.compile("[\uff0c\uff1b\u3001\t]+")
_BETWEEN = re.compile(r"(?<=\S) (?:vs?\.?|versus|against|and|&|/|-|–|\|) ", re.IGNORECASE)


def is_blank(name: str) -> bool:
    """Whether a name shows nothing: it has only spaces and invisible characters.

    >>> is_blank("\\u200b \\u3164"), is_blank("🎲")
    (True, False)
    """
    return not visible(name).strip()


def read_typed_players(text: str) -> tuple[str, str]:
    """`read_players` for what people type: curly quotes, other commas, and `Ada vs Ben`."""
    text = _CURLY.sub(
        lambda m: m[1] + '"' + (m[2] or m[3] or "").replace('"', '""') + '"', text.strip()
    )
    for spelling in (text, _WIDE_COMMA.sub(",", text), _BETWEEN.sub(",", text)):
        with suppress(NotationError):
            return read_players(spelling)
    return read_players(text)


def read_players(text: str) -> tuple[str, str]:
    """Read the header's value, with any comment after it.

    >>> read_players('Ada,  "a, b # c"  # friends')
    ('Ada', 'a, b # c')
    """
    if match := _WITH_COMMA.fullmatch(text):
        first, second = _name(match[1], match[2]), _name(match[3], match[4])
        if C1_CONTROL.search(first + second):
            raise NotationError(
                t("a player's name must not hold control characters"), code="bad_name"
            )
        if first and second:
            return first, second
    # Translators: what stands in single quotes is notation, and stays in English.
    message = t(
        "'players' needs two names with a comma between them; put a name that holds , ; or # "
        'in "double quotes"'
    )
    raise NotationError(message, code="bad_players_header")


def write_players(players: tuple[str, str]) -> str:
    return ", ".join(map(_write_name, players))


def _name(in_quotes: str | None, bare: str | None) -> str:
    return " ".join((bare or "").split()) if in_quotes is None else in_quotes.replace('""', '"')


def _write_name(name: str) -> str:
    if not name or name.splitlines() != [name]:
        raise NotationError(t("a player's name must be one line of text"), code="bad_name")
    if name == " ".join(name.split()) and not re.search('[,;#"]', name):
        return name
    return '"' + name.replace('"', '""') + '"'
