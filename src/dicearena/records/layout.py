"""Tell a record's title and headers from its moves, without ever skipping a move."""

import re
from dataclasses import dataclass

from dicearena.errors import RecordError, quoted
from dicearena.highdice import notation as highdice
from dicearena.knucklebones import notation as knucklebones

FORFEITS = ("resign", "timeout")
_MEANINGFUL = ("game", "players", "rules")
_HEADER = re.compile(r"\s*+([^\W\d_][^:#]*+):(.*)")
_MOVE_NUMBER = re.compile(r"(?<![^\s,;])[0-9]++(?:\.++|[):])")
_INVISIBLE = re.compile("[\u200b\u2060]")


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    raw: str
    """All after the colon. A `#` may be part of a quoted name, so the comment is still here."""

    @property
    def value(self) -> str:
        return " ".join(_uncommented(self.raw).split())


@dataclass(frozen=True, slots=True)
class Layout:
    headers: dict[str, Header]
    body: list[tuple[int, list[str]]]
    """Each line of moves: its number, and its words in lower case."""


def split_record(lines: list[str]) -> Layout:
    layout = Layout({}, [])
    for number, line in enumerate(lines, 1):
        words = _words(line)
        if not words:
            continue
        if header := _HEADER.fullmatch(line):
            _add_header(layout, " ".join(header[1].lower().split()), Header(number, header[2]))
        elif layout.headers and (layout.body or _has_meaning(layout) or _might_be_moves(words)):
            layout.body.append((number, words))
        elif _might_be_moves(words):
            raise RecordError(
                "moves before the header: begin with 'game: knucklebones' or 'game: highdice'",
                number,
            )
    return layout


def _add_header(layout: Layout, name: str, header: Header) -> None:
    if layout.body:
        line, words = layout.body[0]
        if not _might_be_moves(words):
            raise RecordError(f"{quoted(' '.join(words))} is neither a header nor a move", line)
        raise RecordError(f"the header {quoted(name)} must stand above the moves", header.line)
    if name in _MEANINGFUL:
        if name in layout.headers:
            raise RecordError(f"a second {quoted(name)} header", header.line)
    elif _might_be_moves(_words(header.raw)) or _might_be_moves(_words(name)):
        raise RecordError(
            f"the line that begins {quoted(name + ':')} seems to hold moves: "
            "write moves with no label, or begin a comment with #",
            header.line,
        )
    layout.headers[name] = header


def _has_meaning(layout: Layout) -> bool:
    """Whether the title, which may itself have a colon, is behind us."""
    return any(name in layout.headers for name in _MEANINGFUL)


def _uncommented(text: str) -> str:
    return _INVISIBLE.sub("", text.partition("#")[0])


def _words(line: str) -> list[str]:
    text = _MOVE_NUMBER.sub(" ", _uncommented(line).lower())
    return text.replace(",", " ").replace(";", " ").split()


def _might_be_moves(words: list[str]) -> bool:
    forfeit = len(words) == 2 and words[0] in FORFEITS
    return forfeit or knucklebones.might_be_moves(words) or highdice.might_be_moves(words)
