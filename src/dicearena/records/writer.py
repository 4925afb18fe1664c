"""Write a record in its clean form."""

from dicearena.highdice import notation as highdice
from dicearena.knucklebones import notation as knucklebones
from dicearena.records.names import write_players
from dicearena.records.record import KnucklebonesRecord, Record


def write_record(record: Record) -> str:
    """The text that `read_record` reads back to the same game."""
    headers = {"game": record.game, "players": write_players(record.players)}
    if isinstance(record, KnucklebonesRecord):
        body = knucklebones.write_moves(record.moves)
    else:
        body = highdice.write_moves(record.moves)
        if record.house_rules:
            headers["rules"] = ", ".join(sorted(record.house_rules, reverse=True))
    if record.forfeit:
        body.append(f"{record.forfeit.reason} {record.forfeit.loser}")
    head = [f"{name}: {value}" for name, value in {**headers, **record.headers}.items()]
    return "\n".join([*head, "", *body]) + "\n"
