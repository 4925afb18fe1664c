"""Play a record's moves under the rules, and check all that it says of who made them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from dicearena.errors import NotationError, RecordError, quoted
from dicearena.highdice import notation as highdice
from dicearena.knucklebones import notation as knucklebones
from dicearena.language import t
from dicearena.outcome import Forfeit, ForfeitReason
from dicearena.records.entries import Entry, read_entries
from dicearena.records.headers import at_line
from dicearena.records.record import Record, second_game_error
from dicearena.records.roster import Roster
from dicearena.records.sheets import Cell
from dicearena.records.vocabulary import FORFEITS
from dicearena.sides import Player, Seat, by_player, other, player_in, seat_of

_MOVE_READERS: dict[str, Callable[[Any, Sequence[str]], Iterable[Any]]] = {
    "knucklebones": knucklebones.read_moves,
    "highdice": highdice.read_moves,
}


class Replay:
    """Names, columns and `resign 0` give a `Seat`: a place in the roster's list of names.

    The rules and the finished record count by `Player`. `first` is the seat of player 0, or None
    until a header or the first move says who started.
    """

    def __init__(self, empty: Record, roster: Roster, first: Seat | None) -> None:
        self._empty, self._roster, self._first = empty, roster, first
        self._state = empty.state
        self._moves: list[Any] = []
        self._lines: list[int] = []
        self._typed: list[tuple[int, list[str]]] = []
        self._forfeit: tuple[ForfeitReason, Seat] | None = None
        self._speakers: list[Seat] = []
        """Who stands alone on a line above, and so makes every move until the next name."""
        self._numbers: list[tuple[int, int]] = []
        """Each turn's number, with how many moves came before it."""
        self._entries: dict[tuple[str, int | None], list[Entry]] = {}
        """Lines repeat, so each is cut up once."""
        self._second = False
        self._opened_second = False

    def record(self) -> Record:
        """The game so far, with the player who started named first."""
        moves: Any = tuple(self._moves)
        forfeit = None
        if self._forfeit:
            reason, loser = self._forfeit
            forfeit = Forfeit(reason, player_in(loser, self._first))
        return replace(
            self._empty,
            players=by_player(self._roster.names, self._first),
            moves=moves,
            move_lines=tuple(self._lines),
            forfeit=forfeit,
        )

    def play(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            with at_line(cell.line):
                self._play_cell(cell)
        if self._empty.game == "knucklebones":
            index = knucklebones.doubtful_centre(words for _, words in self._typed)
            if index is not None:
                # Translators: 'c', M and R are notation, and stay as they are.
                message = t(
                    "beside left and right, 'c' could be the centre or column c: write M or R"
                )
                raise RecordError(message, self._typed[index][0], code="ambiguous_column")

    def _play_cell(self, cell: Cell) -> None:
        next_number = self._numbers[-1][0] + 1 if self._numbers else None if self._moves else 1
        if (cell.text, next_number) not in self._entries:
            self._entries[cell.text, next_number] = read_entries(
                cell.text, self._roster, next_number
            )
        for entry in self._entries[cell.text, next_number]:
            if entry.number is not None:
                self._count(entry.number, entry.second, cell.line)
            if entry.seats:
                self._speakers = [] if entry.words else entry.seats
            seats = {*(entry.seats or self._speakers), *([] if cell.seat is None else [cell.seat])}
            if entry.words:
                self._play_entry(entry, seats, cell.line)

    def _count(self, number: int, second: bool, line: int) -> None:
        numbers, played = self._numbers, len(self._moves)
        if number == 1 and numbers and numbers[-1][0] > 1:
            raise second_game_error(line)
        self._second = second
        if second or (numbers and numbers[-1][0] == number):
            return
        numbers.append((number, played))
        in_pairs = len(numbers) > 2 and numbers[1][1] - numbers[0][1] == 2
        if in_pairs and self._empty.game == "knucklebones" and (played - numbers[0][1]) % 2:
            message = t(
                "turn {previous} has a move too few or too many: it is not clear who moves "
                "first in turn {turn}",
                previous=numbers[-2][0],
                turn=number,
            )
            raise NotationError(message, code="uneven_turn")

    def _play_entry(self, entry: Entry, seats: set[Seat], line: int) -> None:
        if self._forfeit:
            raise _after_forfeit_error(self._forfeit[0])
        words = entry.words
        end = next((index for index, word in enumerate(words) if word in FORFEITS), len(words))
        if end:
            if self._state.over:
                message = t(
                    "the game is already over: if a second game begins here, put it in its own file"
                )
                raise NotationError(message, code="game_over")
            self._typed.append((line, words[:end]))
            for move in _MOVE_READERS[self._empty.game](self._state, words[:end]):
                self._check_mover(seats)
                self._state = move.after
                self._moves.append(move)
                self._lines.append(line)
        if words[end:]:
            self._read_forfeit(words[end], words[end + 1 :], set(entry.loser) or seats)

    def _check_mover(self, seats: set[Seat]) -> None:
        if self._second:
            self._opened_second |= not self._moves
            seats = {*seats, Seat(1) if self._opened_second else seat_of(Player(1), self._first)}
            self._second = False
        if self._first is None:
            self._first = min(seats, default=Seat(0))
        on_turn = seat_of(Player(self._state.turn), self._first)
        if seats - {on_turn}:
            said, due = (quoted(self._roster.names[seat]) for seat in (other(on_turn), on_turn))
            message = t(
                "a move is given to {name}, but it is the turn of {on_turn}: a move is "
                "missing, or is in the wrong place",
                name=said,
                on_turn=due,
            )
            raise NotationError(message, code="out_of_turn")

    def _read_forfeit(self, word: str, rest: list[str], seats: set[Seat]) -> None:
        reason = FORFEITS[word]
        if rest[:1] in (["0"], ["1"]):
            seats, rest = {*seats, Seat(int(rest[0]))}, rest[1:]
        elif rest and " ".join(rest) in self._roster:
            seats, rest = {*seats, self._roster.seat(" ".join(rest))}, []
        elif rest:
            seats = set()
        if len(seats) != 1:
            message = t(
                "name the one player who loses, or write '{word} 0' or '{word} 1'", word=reason
            )
            raise NotationError(message, code="forfeit_without_loser")
        if self._state.over:
            message = t("'{word}' comes too late: the game is already over", word=reason)
            raise NotationError(message, code="game_over")
        if rest:
            raise _after_forfeit_error(reason)
        self._forfeit = reason, min(seats)


def _after_forfeit_error(reason: ForfeitReason) -> NotationError:
    message = t("the game is already over: nothing may follow '{word}'", word=reason)
    return NotationError(message, code="game_over")
