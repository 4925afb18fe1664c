"""From a record to its review."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from dicearena.errors import RecordError
from dicearena.highdice import review as highdice
from dicearena.highdice.odds.choices import is_exact
from dicearena.highdice.odds.skill import EVEN_SKILL, Skill
from dicearena.judging import JudgedMove, for_player
from dicearena.knucklebones import review as knucklebones
from dicearena.knucklebones.coach import describe_position
from dicearena.language import t, tn
from dicearena.records import HighDiceRecord, KnucklebonesRecord, Record, read_record
from dicearena.records.decoding import read_lines
from dicearena.records.reader import read_up_to_fault
from dicearena.reviews.decisions import highdice_decision, knucklebones_decision, total_decisions
from dicearena.reviews.shapes import GraphPoint, HighDiceReview, KnucklebonesReview, Ledger, Review
from dicearena.reviews.verdict import find_moments, give_verdict
from dicearena.wording import percent, sentences

MOST_MOVES = 2000
"""Far more than any game that was played, and few enough to bound the work."""
_FIRST_LOOK = 16_000


def check_length(record: Record) -> None:
    if len(record.moves) > MOST_MOVES:
        raise RecordError(
            tn(
                "too long to review: the limit is {count} move",
                "too long to review: the limit is {count} moves",
                MOST_MOVES,
            ),
            record.move_lines[MOST_MOVES] if record.move_lines else None,
            code="too_long_to_review",
        )


def read_for_review(data: bytes) -> Record:
    """Read a record. One with too many moves is refused by its beginning, with the rest unread."""
    size = _FIRST_LOOK
    text = "\n".join(read_lines(data)) if len(data) > size else ""
    while size < len(text):
        try:
            beginning = read_up_to_fault(text[:size])
        except RecordError:
            pass  # The cut may be the cause. If not, reading the whole names it.
        else:
            check_length(beginning)
        size *= 4
    return read_record(data)


def review_record(record: Record, skill: Skill = EVEN_SKILL) -> Review:
    """Judge every move. `skill` is that of the High Dice odds model."""
    check_length(record)
    if isinstance(record, KnucklebonesRecord):
        return _review_knucklebones(record)
    return _review_highdice(record, skill)


def _review_knucklebones(record: KnucklebonesRecord) -> KnucklebonesReview:
    opening = record.moves[0].before if record.moves else record.state
    start = knucklebones.start_chance(opening)
    moves = knucklebones.judge_moves(record.moves)
    exact = bool(moves) and all(move.advice.exact for move in moves)
    decisions = (
        knucklebones_decision(move, judged.advice.best, judged.lost)
        for move, judged in zip(record.moves, moves, strict=True)
    )
    return KnucklebonesReview(
        **_summarise(record, start, moves),
        exact=exact,
        note=_knucklebones_note(exact),
        game="knucklebones",
        opening=describe_position(opening),
        moves=moves,
        decisions=total_decisions(decisions),
    )


def _review_highdice(record: HighDiceRecord, skill: Skill) -> HighDiceReview:
    opening = record.moves[0].before if record.moves else record.state
    start = highdice.start_chance(opening, skill)
    moves = highdice.judge_moves(record.moves, skill)
    decisions = map(highdice_decision, moves)
    return HighDiceReview(
        **_summarise(record, start, moves),
        exact=is_exact(opening, quick=True),
        note=_highdice_note(skill, bool(record.house_rules)),
        game="highdice",
        skill=skill,
        opening=highdice.describe_position(opening),
        moves=moves,
        decisions=total_decisions(decisions),
    )


def _knucklebones_note(exact: bool) -> str:
    return sentences(
        t("Chances are exact, for best play by both from then on.")
        if exact
        else t("Chances are close estimates, for best play by both from then on."),
        t("A draw counts as half a win."),
    )


def _highdice_note(skill: Skill, house_rules: bool) -> str:
    first, second = map(percent, skill)
    return sentences(
        t("Mistakes are those of keep or gamble. A flick played in the app is judged apart."),
        t("Chances suppose that {percent} of flicks knock one die off.", percent=first)
        if skill[0] == skill[1]
        else t(
            "Chances suppose that {first} of the first player’s flicks knock one die off, "
            "and {second} of the other’s.",
            first=first,
            second=second,
        ),
        t("They are for a game with no house rules.") if house_rules else "",
        t("A draw counts as half a win."),
    )


def _summarise(record: Record, start: float, moves: Sequence[JudgedMove]) -> dict[str, Any]:
    """The fields that the reviews of both games fill alike."""
    ledger = _add_up(record, start, moves)
    swings = [(index, swing) for index, move in enumerate(moves) for swing in move.swings]
    return {
        **{field.name: getattr(ledger, field.name) for field in fields(ledger)},
        "players": record.players,
        "scores": record.scores,
        "over": record.over,
        "winner": record.winner,
        "forfeit": record.forfeit,
        "verdict": give_verdict(record, ledger),
        "moments": find_moments(record.players, moves),
        "graph": (
            GraphPoint(None, "start", start),
            *(GraphPoint(index, swing.cause, swing.chance) for index, swing in swings),
        ),
    }


def _add_up(record: Record, start: float, moves: Sequence[JudgedMove]) -> Ledger:
    luck, lost, flicks = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
    chance = start
    for move in moves:
        player, after = move.player, move.swings[-1].chance
        luck[player] += move.luck
        lost[player] += move.lost
        if isinstance(record, HighDiceRecord):
            # This also takes in the slight differences between one estimate and the next.
            change = for_player(player, after) - for_player(player, chance)
            flicks[player] += change - move.luck + move.lost
        chance = after
    result = float(record.forfeit.loser) if record.forfeit else chance
    return Ledger(
        start=start,
        luck=(luck[0], luck[1]),
        lost=(lost[0], lost[1]),
        flicks=(flicks[0], flicks[1]),
        unplayed=result - chance,
        result=result,
    )
