"""The fixed phrases that two players far apart can say to each other. There is no free text."""

from dicearena.language import t
from dicearena.sides import Seat
from dicearena.tables.events import Event, Phrase, Said
from dicearena.tables.refusals import NotAllowedError
from dicearena.tables.table import Table

MOST_IN_A_ROW = 2
"""From one seat between two moves, and after the game."""
MOST_IN_PLAY = 10


def say(table: Table, seat: Seat, phrase: Phrase) -> list[Event]:
    """A phrase that is repeated before the next move is said once."""
    if not table.setup.policy.online or table.free_seats:
        raise NotAllowedError(
            t("phrases are for an online table with both seats taken"), code="no_phrases"
        )
    own = [remark for remark in table.remarks if remark.said.seat == seat]
    in_a_row = [remark.said.phrase for remark in own if remark.moved == table.moved]
    if phrase in in_a_row:
        return []
    if len(in_a_row) >= MOST_IN_A_ROW or (len(own) >= MOST_IN_PLAY and not table.over):
        raise NotAllowedError(t("you have said enough for now"), code="said_enough")
    return [Said(seat, phrase)]
