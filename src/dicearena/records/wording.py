"""A record's result, in words."""

from dicearena.records.record import TITLES, Record


def describe_result(record: Record) -> str:
    """For example `Knucklebones: Ada 56, Ben 37. Ada wins.`"""
    names = record.players
    totals = ", ".join(f"{name} {score}" for name, score in zip(names, record.scores, strict=True))
    if not record.over:
        outcome = f"Not finished: {names[record.state.turn]} to play"
    elif record.winner is None:
        outcome = "A draw"
    else:
        outcome = f"{names[record.winner]} wins"
    if record.forfeit:
        outcome += f": {names[record.forfeit.loser]} {record.forfeit.deed}"
    return f"{TITLES[record.game]}: {totals}. {outcome}."
