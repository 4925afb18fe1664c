"""The rules and the review, as the terminal shows them."""

import asyncio
import re

from rich.console import Console
from rich.text import Text

from dicearena.cli.terminal.narration import shown_record
from dicearena.highdice import explained as highdice
from dicearena.highdice.faces import face_rule, face_title
from dicearena.highdice.rules import Face
from dicearena.knucklebones import explained as knucklebones
from dicearena.language import t
from dicearena.records import GameName
from dicearena.reviews import Review, review_record
from dicearena.tables.table import Table


def rules_of(game: GameName) -> list[Text]:
    rules = [*map(t, (knucklebones if game == "knucklebones" else highdice).RULES)]
    if game == "highdice":
        rules += [f"<b>{face_title(face)}:</b> {face_rule(face)}" for face in Face]
    return [
        Text.assemble(
            *((part, "bold" * (place % 2)) for place, part in enumerate(re.split("</?b>", rule)))
        )
        for rule in rules
    ]


async def review_of(table: Table) -> Review:
    return await asyncio.to_thread(review_record, shown_record(table))


async def review_page(table: Table, width: int) -> list[Text]:
    from dicearena.cli.review_page import print_review

    record, review = shown_record(table), await review_of(table)
    console = Console(width=width, force_terminal=True, color_system="truecolor", highlight=False)
    with console.capture() as page:
        print_review(t("Review"), record, review, every_move=False, console=console)
    return [Text.from_ansi(page.get())]
