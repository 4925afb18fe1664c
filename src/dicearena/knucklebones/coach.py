"""The chance to win after each column, and why in a few short sentences.

The engine's figures decide which column the coach favours. The reason is then the weightiest fact
that sets the two columns apart in that direction, so the words cannot contradict the figures.
"""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from dicearena.judging import TOO_CLOSE
from dicearena.knucklebones.display import ColumnView, Preview, preview, view_board
from dicearena.knucklebones.fact_sentences import word_fact
from dicearena.knucklebones.facts import BETTER_CHANCES, Fact, facts
from dicearena.knucklebones.notation import write_position
from dicearena.knucklebones.rules import COLUMN_NAMES, Move, State, column_score
from dicearena.language import t
from dicearena.sides import Player
from dicearena.wording import sentences

if TYPE_CHECKING:
    from dicearena.knucklebones.engine import Analysis


@dataclass(frozen=True, slots=True)
class KnucklebonesPosition:
    """A position, ready to draw. Every pair is by player."""

    boards: tuple[tuple[tuple[int, ...], ...], tuple[tuple[int, ...], ...]]
    column_scores: tuple[tuple[int, ...], tuple[int, ...]]
    scores: tuple[int, int]
    turn: Player
    over: bool
    winner: Player | None
    text: str
    """As `mover:opponent`, so with the board of `turn` first."""
    columns: tuple[tuple[ColumnView, ...], tuple[ColumnView, ...]]


@dataclass(frozen=True, slots=True)
class ColumnAdvice:
    column: int
    chance: float
    """The mover's chance to win after this column, a draw counting half."""
    lost: float
    """How much lower that is than after the best column."""
    gained: int
    destroyed: int
    """How many of the opponent's dice it destroys."""
    taken: int
    """The points that the opponent loses."""
    sentence: str
    after: KnucklebonesPosition
    preview: Preview


@dataclass(frozen=True, slots=True)
class KnucklebonesAdvice:
    game: Literal["knucklebones"]
    die: int
    columns: tuple[ColumnAdvice | None, ...]
    """None where the column is full."""
    best: int
    chance: float
    """The mover's chance to win after the best column."""
    exact: bool
    sentence: str


def describe_position(state: State) -> KnucklebonesPosition:
    first, second = (tuple(map(column_score, board)) for board in state.boards)
    return KnucklebonesPosition(
        boards=state.boards,
        column_scores=(first, second),
        scores=state.scores,
        turn=state.turn,
        over=state.over,
        winner=state.winner,
        text=write_position(state),
        columns=(view_board(state.boards[0]), view_board(state.boards[1])),
    )


def advise(state: State, die: int) -> KnucklebonesAdvice:
    """Where the player on turn should put this die."""
    from dicearena.knucklebones import engine

    return explain(state, die, engine.analyse(state, die))


def explain(state: State, die: int, analysis: "Analysis") -> KnucklebonesAdvice:
    """The advice that follows from an analysis of this die."""
    chances = {
        column: chance for column, chance in enumerate(analysis.columns) if chance is not None
    }
    moves = {column: state.place(die, column) for column in chances}
    best = analysis.best
    losses = {column: max(chances[best] - chance, 0) for column, chance in chances.items()}
    texts = {
        column: _compare(move, moves[best], losses[column])
        for column, move in moves.items()
        if column != best
    }
    others = [(losses[column], moves[column]) for column in texts]
    texts[best] = _recommend(moves[best], sorted(others, key=lambda other: other[0]))
    columns = {
        column: ColumnAdvice(
            column=column,
            chance=chances[column],
            lost=losses[column],
            gained=move.gained,
            destroyed=move.destroyed,
            taken=move.taken,
            sentence=texts[column],
            after=describe_position(move.after),
            preview=preview(move),
        )
        for column, move in moves.items()
    }
    return KnucklebonesAdvice(
        game="knucklebones",
        die=die,
        columns=tuple(columns.get(column) for column in range(len(COLUMN_NAMES))),
        best=best,
        chance=chances[best],
        exact=analysis.exact,
        sentence=texts[best],
    )


def _recommend(best: Move, others: list[tuple[float, Move]]) -> str:
    """What to say of the best column. `others` are the rest with their losses, least first."""
    name = _name(best)
    if not others:
        return sentences(t("Column {column} is the only one with room.", column=name), _aside(best))
    worse = [move for lost, move in others if lost >= TOO_CLOSE]
    if not worse:
        return sentences(
            t("It hardly matters: the chance to win is about the same in each column."),
            word_fact(facts(best)[0], name) if best.after.over else "",
        )
    if len(worse) == len(others):
        return sentences(t("Column {column} is best.", column=name), _why(best, worse[0], it=best))
    first, second = sorted([name, _name(others[0][1])])
    return sentences(
        t("Columns {first} and {second} are about equally good.", first=first, second=second),
        _why(best, worse[0]),
    )


def _compare(move: Move, best: Move, lost: float) -> str:
    """What to say of any other column."""
    names = {"column": _name(move), "best": _name(best)}
    if lost < TOO_CLOSE:
        return sentences(
            t("Column {column} is about as good as column {best}.", **names), _aside(move)
        )
    lures = [fact for fact in _apart(move, best, 1) if fact.topic in ("destroy", "combo")]
    if lures:
        return sentences(
            word_fact(lures[0], _name(move)),
            # Translators: follows a sentence on what is tempting about another column.
            t("But column {best} is better.", best=_name(best)),
            _why(best, move, it=best),
        )
    return sentences(
        t("Column {column} is worse than column {best}.", **names), _why(best, move, it=move)
    )


def _why(better: Move, worse: Move, it: Move | None = None) -> str:
    """Say why one column beats another. `it` is the subject of the sentence before."""
    move, fact = main_reason(better, worse)
    return word_fact(fact, None if move is it else _name(move))


def main_reason(better: Move, worse: Move) -> tuple[Move, Fact]:
    """The fact that sets two moves apart most, and the move that it is true of."""
    merits, faults = _apart(better, worse, 1), _apart(worse, better, -1)
    if merits and (not faults or merits[0].weight >= -faults[0].weight):
        return better, merits[0]
    return (worse, faults[0]) if faults else (better, BETTER_CHANCES)


def _apart(move: Move, other: Move, sign: int) -> list[Fact]:
    """The merits (1) or faults (-1) of a move, weighed by how far they exceed the other's."""
    others = {fact.topic: fact for fact in facts(other)}
    found = []
    for fact in facts(move):
        alike = others.get(fact.topic)
        excess = sign * fact.weight - (max(sign * alike.weight, 0) if alike else 0)
        if excess > 0 and fact != alike:
            found.append(replace(fact, weight=sign * excess))
    return sorted(found, key=lambda fact: -abs(fact.weight))


def _aside(move: Move) -> str:
    """A sentence on what the move plainly does, if it ends the game, destroys or makes a combo."""
    plain = [fact for fact in facts(move) if fact.topic in ("end", "destroy", "combo")]
    return word_fact(plain[0]) if plain else ""


def _name(move: Move) -> str:
    return COLUMN_NAMES[move.column].upper()
