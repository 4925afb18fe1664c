"""The chance to win after each column, and why in one sentence.

The engine's figures decide which column a sentence favours. The reason is then the weightiest fact
that sets the two columns apart in that direction, so the words cannot contradict the figures.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from dicearena.judging import TOO_CLOSE
from dicearena.knucklebones.facts import Fact, facts
from dicearena.knucklebones.notation import write_position
from dicearena.knucklebones.rules import COLUMN_NAMES, Move, State, column_score

if TYPE_CHECKING:
    from dicearena.knucklebones.engine import Analysis


@dataclass(frozen=True, slots=True)
class KnucklebonesPosition:
    """A position, ready to draw. Every pair is by player."""

    boards: tuple[tuple[tuple[int, ...], ...], tuple[tuple[int, ...], ...]]
    column_scores: tuple[tuple[int, ...], tuple[int, ...]]
    scores: tuple[int, int]
    turn: int
    over: bool
    winner: int | None
    text: str
    """As `mover:opponent`, so with the board of `turn` first."""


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
    sentences = {
        column: _compare(move, moves[best], losses[column])
        for column, move in moves.items()
        if column != best
    }
    rivals = [(losses[column], moves[column]) for column in sentences]
    sentences[best] = _recommend(moves[best], sorted(rivals, key=lambda rival: rival[0]))
    columns = {
        column: ColumnAdvice(
            column=column,
            chance=chances[column],
            lost=losses[column],
            gained=move.gained,
            destroyed=move.destroyed,
            taken=move.taken,
            sentence=sentences[column],
            after=describe_position(move.after),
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
        sentence=sentences[best],
    )


def _recommend(best: Move, rivals: list[tuple[float, Move]]) -> str:
    """The sentence for the best column. `rivals` are the others with their losses, least first."""
    name = _name(best)
    if not rivals:
        return f"Column {name} is the only one with room{_aside(best)}."
    worse = [move for lost, move in rivals if lost >= TOO_CLOSE]
    if not worse:
        return f"It hardly matters: the chance to win is about the same in each column{_end(best)}."
    head = f"Column {name} is best"
    if len(worse) < len(rivals):
        first, second = sorted([name, _name(rivals[0][1])])
        head = f"Columns {first} and {second} are about equally good"
    reason = _reason(best, worse[0], "it" if len(worse) == len(rivals) else None, None)
    return f"{head}: {reason}."


def _compare(move: Move, best: Move, lost: float) -> str:
    """The sentence for any other column."""
    name = _name(move)
    if lost < TOO_CLOSE:
        return f"Column {name} is about as good as column {_name(best)}{_aside(move)}."
    lures = [fact for fact in _apart(move, best, 1) if fact.topic in ("destroy", "combo")]
    if lures:
        reason = _reason(best, move, "it", None)
        return f"Column {name} {lures[0].phrase}, but column {_name(best)} is better: {reason}."
    return f"Column {name} is worse than column {_name(best)}: {_reason(best, move, None, 'it')}."


def _reason(better: Move, worse: Move, better_as: str | None, worse_as: str | None) -> str:
    """Why one column beats another. Each is called by its name, unless a pronoun is given."""
    good = better_as or f"column {_name(better)}"
    bad = worse_as or f"column {_name(worse)}"
    merits, faults = _apart(better, worse, 1), _apart(worse, better, -1)
    if merits and (not faults or merits[0].weight >= -faults[0].weight):
        return f"{good} {merits[0].phrase}"
    if faults:
        return f"{bad} {faults[0].phrase}"
    return f"{good} leaves better chances for the rolls to come"


def _apart(move: Move, other: Move, sign: int) -> list[Fact]:
    """The merits (1) or faults (-1) of a move, weighed by how far they exceed the other's."""
    others = {fact.topic: fact for fact in facts(other)}
    found = []
    for fact in facts(move):
        rival = others.get(fact.topic, Fact(fact.topic, 0, ""))
        excess = sign * fact.weight - max(sign * rival.weight, 0)
        if excess > 0 and fact.phrase != rival.phrase:
            found.append(fact._replace(weight=sign * excess))
    return sorted(found, key=lambda fact: -abs(fact.weight))


def _aside(move: Move) -> str:
    plain = [fact for fact in facts(move) if fact.topic in ("end", "destroy", "combo")]
    return f": it {plain[0].phrase}" if plain else ""


def _end(move: Move) -> str:
    return f", and column {_name(move)} {facts(move)[0].phrase}" if move.after.over else ""


def _name(move: Move) -> str:
    return COLUMN_NAMES[move.column].upper()
