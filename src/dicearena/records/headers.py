"""The headers that say what is played and by whom: `game`, `players` and `rules`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from dicearena.errors import IllegalMoveError, NotationError, RecordError, quoted
from dicearena.highdice.notation import read_house_rule
from dicearena.language import t
from dicearena.records.labels import Labelled
from dicearena.records.names import is_blank, read_players, read_typed_players
from dicearena.records.record import (
    DEFAULT_PLAYERS,
    GameName,
    HighDiceRecord,
    KnucklebonesRecord,
    Record,
    read_game_name,
)
from dicearena.records.spelling import plain, uncommented, words
from dicearena.records.vocabulary import Vocabulary

_NO_RULES = ("", "none", "no", "standard", "default", "normal", "-", "n/a")


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except (NotationError, IllegalMoveError) as error:
        raise RecordError(str(error), line, code=error.code) from None


def written_lines(lines: list[str]) -> int:
    """How many lines at the top are headers just as `write_record` lays them out, or 0.

    These are taken to the letter, since any name may stand there: `Ben 4a`, or one in curly quotes.
    """
    if lines[0] not in ("game: knucklebones", "game: highdice") or "" not in lines[:-1]:
        return 0
    head = lines[: lines.index("")]
    if not head[1:] or not head[1].startswith("players: "):
        return 0
    try:
        read_players(head[1].removeprefix("players:"))
    except NotationError:
        return 0
    labels = (line.partition(": ") for line in head)
    return len(head) * all(colon and label == label.lower() for label, colon, _ in labels)


def read_game(header: Labelled | None) -> GameName:
    if header is None:
        # Translators: what stands in single quotes is notation, and stays in English.
        message = t("no 'game: knucklebones' or 'game: highdice' header")
        raise RecordError(message, 1, code="no_game_header")
    with at_line(header.line):
        return read_game_name(plain(header.value).strip(".!*_`\"'“”。 "))


def read_names(header: Labelled | None, vocabulary: Vocabulary, written: bool) -> tuple[str, ...]:
    """Both names, or none."""
    if header is None or (not written and not header.value):
        return ()
    with at_line(header.line):
        if written:
            return read_players(header.raw)
        names = read_typed_players(header.raw)
        bare = uncommented(header.raw).rstrip(",; \t")[-1:] not in '"”»'
        after_name = words(names[1].partition(" ")[2])
        if bare and _ends_in_move(after_name, vocabulary):
            message = t(
                "the name {name} seems to hold moves: put moves on a line of their own, or "
                'the name in "double quotes"',
                name=quoted(names[1]),
            )
            raise NotationError(message, code="moves_in_name")
    return tuple(
        default if is_blank(name) else name
        for name, default in zip(names, DEFAULT_PLAYERS, strict=True)
    )


def empty_record(game: GameName, rules: Labelled | None) -> Record:
    """The record before its first move."""
    listed = (
        [rule.strip(". ") for rule in re.split("[,;&+]| and ", plain(rules.value))] if rules else []
    )
    listed = [rule for rule in listed if rule not in _NO_RULES]
    with at_line(rules.line if rules else 1):
        if game == "highdice":
            return HighDiceRecord(house_rules=frozenset(map(read_house_rule, listed)))
        if listed:
            message = t("unknown house rule {name}: Knucklebones has none", name=quoted(listed[0]))
            raise NotationError(message, code="unknown_house_rule")
    return KnucklebonesRecord()


def _ends_in_move(after_name: list[str], vocabulary: Vocabulary) -> bool:
    return (
        bool(after_name)
        and vocabulary.is_term(after_name[-1])
        and vocabulary.might_be_moves(after_name)
    )
