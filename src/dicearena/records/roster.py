"""Which player a name in the moves means."""

import re
from functools import cached_property

from dicearena.errors import NotationError, quoted
from dicearena.language import t
from dicearena.records.labels import is_known
from dicearena.records.record import DEFAULT_PLAYERS
from dicearena.records.spelling import is_typo_of, key, words
from dicearena.records.vocabulary import Vocabulary
from dicearena.sides import SEATS, Seat

_LONGEST_LABEL = 200


class Roster:
    """The two names of a record. A name's `Seat` is its place in the list, whoever moves first.

    That need not be the seat that its owner had at the table where the game was played.
    """

    def __init__(self, names: tuple[str, ...], vocabulary: Vocabulary) -> None:
        self.known = names
        self.vocabulary = vocabulary
        spare = [name for name in DEFAULT_PLAYERS[::-1] if key(name) not in map(key, names)]
        first, second, *_ = (*names, *spare) if names else DEFAULT_PLAYERS
        self.names = first, second
        short: dict[str, set[Seat]] = {}
        full: dict[str, set[Seat]] = {}
        for seat, name in zip(SEATS, map(key, self.names), strict=True):
            full.setdefault(name, set()).add(seat)
            forms = [name[:1], name.partition(" ")[0]] if seat < len(names) else []
            for form in (*forms, f"player {seat + 1}", f"player{seat + 1}", f"p{seat + 1}"):
                if form[:1].isalpha() and not is_known(form):
                    short.setdefault(form, set()).add(seat)
        self._seats = {form: seats for form, seats in (short | full).items() if form}

    def __contains__(self, label: str) -> bool:
        return key(label) in self._seats

    def is_misspelt_name(self, label: str) -> bool:
        """Names under three letters do not count: too many labels are one letter away."""
        forms = {form for name in map(key, self.known) for form in (name, name.partition(" ")[0])}
        return any(len(form) > 2 and is_typo_of(key(label), form) for form in forms)

    def seats(self, label: str) -> set[Seat]:
        return self._seats.get(key(label), set())

    def seat(self, label: str) -> Seat:
        seats = self.seats(label)
        if not seats:
            first, second = map(quoted, self.names)
            message = t(
                "{name} is not a player: the players are {first} and {second}",
                name=quoted(label),
                first=first,
                second=second,
            )
            raise NotationError(message, code="unknown_player")
        if len(seats) > 1:
            message = t(
                "{name} could be either player: give them distinct names", name=quoted(label)
            )
            raise NotationError(message, code="ambiguous_player")
        return min(seats)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Finds names in plain text. One that could be part of a move needs its colon."""
        choices = []
        for form in sorted(self._seats, key=len, reverse=True):
            if len(form) > _LONGEST_LABEL:
                continue
            bare = len(form) > 1 or not form.isascii()
            bare = bare and not all(map(self.vocabulary.is_term, words(form)))
            spaced = r"\s+".join(map(re.escape, form.split()))
            choices.append(spaced + (r"(?![^\W_])" if bare else r"(?=[*_\"]*+\s*+:)"))
        return re.compile(rf"(?<![^\W_])@?({'|'.join(choices)})")
