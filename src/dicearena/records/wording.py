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
        winner = names[record.winner]
        outcome = "You win" if winner == "You" else f"{winner} wins"
    if record.forfeit:
        loser = names[record.forfeit.loser]
        outcome += f": {'you' if loser == 'You' else loser} {record.forfeit.deed}"
    return f"{TITLES[record.game]}: {totals}. {outcome}."
