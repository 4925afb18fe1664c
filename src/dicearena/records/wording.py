"""A record's result, in words."""

from dataclasses import replace

from dicearena.language import t
from dicearena.outcome import ForfeitReason
from dicearena.records.record import DEFAULT_PLAYERS, TITLES, YOU, Record
from dicearena.wording import sentences


def with_shown_names(record: Record) -> Record:
    """The record with `Player 1` and `Player 2` in the reader's language. Never save it."""
    first, second = (t(name) if name in DEFAULT_PLAYERS else name for name in record.players)
    return replace(record, players=(first, second))


def describe_result(record: Record) -> str:
    """For example `Knucklebones: Ada 56, Ben 37. Ada wins.`"""
    totals = t(
        "{game}: {first} {first_total}, {second} {second_total}.",
        game=t(TITLES[record.game]),
        first=record.players[0],
        first_total=record.scores[0],
        second=record.players[1],
        second_total=record.scores[1],
    )
    return sentences(totals, _outcome(record))


def _outcome(record: Record) -> str:
    names = record.players
    if not record.over:
        return t("Not finished: {name} to play.", name=names[record.state.turn])
    if record.winner is None:
        return t("A draw.")
    winner = names[record.winner]
    if record.forfeit:
        return _forfeit(record.forfeit.reason, winner, names[record.forfeit.loser])
    return t("You win.") if winner == YOU else t("{name} wins.", name=winner)


def _forfeit(reason: ForfeitReason, winner: str, loser: str) -> str:
    if reason == "resign":
        if winner == YOU:
            return t("You win: {loser} resigned.", loser=loser)
        if loser == YOU:
            return t("{winner} wins: you resigned.", winner=winner)
        return t("{winner} wins: {loser} resigned.", winner=winner, loser=loser)
    if winner == YOU:
        return t("You win: {loser} ran out of time.", loser=loser)
    if loser == YOU:
        return t("{winner} wins: you ran out of time.", winner=winner)
    return t("{winner} wins: {loser} ran out of time.", winner=winner, loser=loser)
